import { releaseUrl } from "./shelf.js";

/**
 * Each gets a worker of its own, which gives a photograph's memory back when it ends.
 * @param {{ file: Blob, side: number, bytes?: number }} asked
 * @returns {Promise<{ jpeg: ArrayBuffer, width: number, height: number, file: string } | { fault: string }>}
 */
export function scale(asked) {
  const worker = new Worker(releaseUrl("js/scaling.js"), { type: "module" });
  return new Promise((done) => {
    worker.onmessage = ({ data }) => done(data);
    worker.onerror = () =>
      done({ fault: "The part of the app that reads pictures is not on this device yet." });
    worker.postMessage(asked);
  }).finally(() => worker.terminate());
}
