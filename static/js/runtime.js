// Starts Pyodide at once, without waiting for PyScript, which then takes this module as its interpreter.

import { loadPyodide as loadOrHang, version } from "../pyodide/pyodide.js";
import { openDatabase } from "./database.js";
import { watchDownloads } from "./downloads.js";
import { notePicture } from "./early-tap.js";
import { extrasAsked } from "./extras.js";
import { fail } from "./failure.js";
import "./glue.js";
import { forgetSnapshot, keepSnapshot, recallSnapshot } from "./snapshot.js";
import { unpacked } from "./unpacking.js";
import { withoutIndexedDB } from "./without-indexeddb.js";

const restoreIndexedDB = withoutIndexedDB();
const indexURL = new URL("../pyodide/", import.meta.url).href;
const options = {
  indexURL,
  stdLibURL: indexURL + BUILD.library,
  lockFileContents: BUILD.lockFile,
};
let pristine = new ArrayBuffer(0);

/** From the service worker if it can be, or else unpacked as it comes. */
async function compile() {
  const early = await globalThis.compiling;
  if (early) return early;
  const [script, wasm] = ["pyodide.asm.js", "pyodide.asm.wasm"].map(async (name) =>
    unpacked(name, await fetch(`${indexURL}${name}.xz`)),
  );
  const [text, module] = await Promise.all([
    script.then((response) => response.text()),
    WebAssembly.compileStreaming(wasm),
  ]);
  new Function(text)();
  return module;
}

/**
 * Pyodide would compile its WebAssembly itself, and would never settle if that failed.
 * @param {import("pyodide").PyodideConfig} extra
 * @param {Awaited<ReturnType<typeof recallSnapshot>>} [snapshot]
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
function load(extra, snapshot) {
  const plain = WebAssembly.instantiateStreaming;
  /** @type {typeof createPyodideModule} */
  async function create(settings) {
    await compiled;
    const python = await createPyodideModule(settings);
    // @ts-expect-error: its types leave this out.
    if (snapshot && python.HEAPU8.length < snapshot.size) python.growMemory(snapshot.size);
    await snapshot?.restore(python.HEAPU8);
    return python;
  }
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = compiled.then(async (module) => {
        const instance = await WebAssembly.instantiate(module, imports);
        const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory ?? imports?.env.memory);
        if (!snapshot) pristine = memory.buffer.slice(0);
        return { module, instance };
      });
      made.catch(reject);
      return made;
    };
    loadOrHang({ ...options, ...extra, createPyodideModule: create }).then(resolve, reject);
  }).finally(() => (WebAssembly.instantiateStreaming = plain));
}

async function start() {
  const snapshot = await recallSnapshot();
  if (snapshot) {
    try {
      const pyodide = await load({ _loadSnapshot: snapshot.header }, snapshot);
      performance.mark("table-stakes:from-snapshot");
      return pyodide;
    } catch (error) {
      console.warn("The snapshot would not load, so Python starts afresh.", error);
    }
  }
  const pyodide = await load({ _makeSnapshot: true });
  pyodide.runPython("import ui.main; ui.main.warm()");
  const ready = new Promise((done) => addEventListener("py:done", () => setTimeout(done, 100)));
  keepSnapshot(() => pyodide.makeMemorySnapshot(), pristine, ready);
  pristine = new ArrayBuffer(0);
  // To make snapshots possible, Pyodide hid the real globals behind a recording proxy.
  pyodide.runPython("import sys; sys.modules.pop('js', None)");
  pyodide.registerJsModule("js", globalThis);
  return pyodide;
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  forgetSnapshot();
  fail("start", error);
}

/** PyScript only logs an exception, and reports that it is done. */
async function checkReady() {
  if (document.documentElement.dataset.state === "ready") return;
  const raised = (await started).runPython("import sys; repr(getattr(sys, 'last_exc', None))");
  if (raised !== "None") giveUp(raised);
  // A first screen that needs an extra is drawn when that comes, or fails to.
  else if (!extrasAsked.size) giveUp("The app did not draw its first screen.");
}

const stopWatching = watchDownloads(indexURL);
// If wake.js has found a reason not to start, PyScript is left waiting.
const { failure } = document.documentElement.dataset;
if (failure === "crash") forgetSnapshot();
/** @type {Promise<WebAssembly.Module>} */
const compiled = failure ? new Promise(() => {}) : compile();
/** @type {ReturnType<typeof start>} */
const started = failure ? new Promise(() => {}) : start().finally(stopWatching);
started.catch(giveUp);
const databaseRead = openDatabase(started);
addEventListener("py:done", checkReady);

export { version };
export async function loadPyodide() {
  restoreIndexedDB();
  await databaseRead;
  await started;
  notePicture();
  return started;
}
