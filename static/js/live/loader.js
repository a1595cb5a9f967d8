// What ui/platform/wire.py calls. The MQTT client is fetched only once the GM has invited someone.
import { pack, unpack } from "../pictures/loader.js";

const RETRY_MS = 3000;
// A window that is covered gets no frames, and need not say that it is hidden.
const NO_FRAME_MS = 50;
/** @type {typeof import("./wire.js") | undefined} */
let wire;
/** @type {Parameters<typeof import("./wire.js").open> | null} */
let wanted = null;
let attempts = 0;

// A browser remembers a module that failed to load, so each new attempt needs an address of its own.
async function load() {
  const address = new URL(attempts ? `wire.js?${attempts}` : "wire.js", location.href).href;
  try {
    wire ??= await import(address);
    return wire;
  } catch {
    attempts++;
    return null;
  }
}

async function openWanted() {
  if (!wanted) return;
  if (!wire && !(await load())) setTimeout(openWanted, RETRY_MS);
  else if (wanted) wire?.open(...wanted);
}

/**
 * @param {string} line
 * @param {(secret: string, text: string) => void} heard
 * @param {(secret: string, text: string) => void} knocked
 * @param {(isUp: boolean) => void} connected
 */
export function open(line, heard, knocked, connected) {
  // Not at once: Python may be in the middle of a step.
  wanted = [JSON.parse(line), { heard, knocked, connected: (isUp) => queueMicrotask(() => connected(isUp)) }];
  openWanted();
}

export function close() {
  wanted = null;
  wire?.close();
}

/**
 * @param {string} secret
 * @param {string} text
 */
export const send = (secret, text) => void wire?.send(secret, text);
/** @param {string} seats */
export const turnAway = async (seats) => (await load())?.turnAway(JSON.parse(seats));
/** @param {string} broker */
export const test = async (broker) => (await load())?.test(broker) ?? "silent";
/** @type {(secret: string, text: string) => void} */
export const answerKnock = (secret, text) => void wire?.answerKnock(secret, text);
/** @type {(secret: string, files: string) => void} */
export const allow = (secret, files) => wire?.allow(secret, JSON.parse(files));
export const newKeys = async () => (await load())?.newKeys() ?? "";

/** @type {(news: string, text?: string) => void} */
let partnerHeard = () => {};
/** Each call waits for the one before, and for the library however long that takes. */
let calls = Promise.resolve();

/** @type {(news: object, parcel?: Blob) => Promise<void>} */
async function fromPartner(news, parcel) {
  const text = parcel && (await unpack(parcel).catch(() => ""));
  partnerHeard(JSON.stringify(news), text);
}

/** @param {typeof partnerHeard} heard */
export function listenToPartner(heard) {
  partnerHeard = heard;
}

/**
 * An offer's `json` is the ids of the pictures that go with its `text`.
 * @type {(name: "meet" | "confirm" | "join" | "say" | "offer", json: string, text: string) => void}
 */
export function toPartner(name, json, text) {
  calls = calls
    .then(async () => {
      while (!(await load())) await new Promise((done) => setTimeout(done, RETRY_MS));
      const given = JSON.parse(json);
      if (name !== "offer") return wire?.partner[name](given, fromPartner);
      wire?.partner.offer(given && new Uint8Array(await (await pack(text, given)).arrayBuffer()));
    })
    .catch(console.error);
}

export const look = () =>
  fetch("live.json", { cache: "no-store" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");

/**
 * A message, unlike a timer, is not slowed in a tab that is in the background.
 * @param {() => void} callback
 * @param {boolean} afterPaint
 */
export function soon(callback, afterPaint) {
  let isPosted = false;
  function post() {
    if (isPosted) return;
    isPosted = true;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      callback();
    };
    port2.postMessage(null);
  }
  if (!afterPaint || document.hidden) return post();
  requestAnimationFrame(post);
  setTimeout(post, NO_FRAME_MS);
}
