// Starts Pyodide at once, without waiting for PyScript, which then takes this module as its interpreter.

import createPyodideModule from "../pyodide/pyodide.asm.js";
import { loadPyodide as loadOrHang, version } from "../pyodide/pyodide.js";
import { openDatabase } from "./database.js";
import { watchDownloads } from "./downloads.js";
import { extrasAsked } from "./extras.js";
import { fail } from "./failure.js";
import "./glue.js";
import { forgetSnapshot, keepSnapshot, recallSnapshot } from "./snapshot.js";
import { withoutIndexedDB } from "./without-indexeddb.js";

const restoreIndexedDB = withoutIndexedDB();
const indexURL = new URL("../pyodide/", import.meta.url).href;
const options = {
  indexURL,
  stdLibURL: indexURL + BUILD.library,
  lockFileContents: BUILD.lockFile,
  createPyodideModule,
};

/**
 * Pyodide swallows a failed instantiation, and its promise then never settles.
 * @param {import("pyodide").PyodideConfig} extra
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
function load(extra) {
  const plain = WebAssembly.instantiateStreaming;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = (async () => plain(...args))();
      instance.catch(reject);
      return instance;
    };
    loadOrHang({ ...options, ...extra }).then(resolve, reject);
  }).finally(() => (WebAssembly.instantiateStreaming = plain));
}

async function start() {
  const snapshot = await recallSnapshot();
  if (snapshot) {
    try {
      const pyodide = await load({
        _loadSnapshot: snapshot.bytes,
        async createPyodideModule(settings) {
          const [module] = await Promise.all([createPyodideModule(settings), snapshot.filled]);
          // Pyodide copies a snapshot in without making room for it.
          // @ts-expect-error: its types leave this out.
          if (module.HEAP8.length < snapshot.bytes.length) module.growMemory(snapshot.bytes.length);
          return module;
        },
      });
      performance.mark("table-stakes:from-snapshot");
      return pyodide;
    } catch (error) {
      console.warn("The snapshot would not load, so Python starts afresh.", error);
    }
  }
  const pyodide = await load({ _makeSnapshot: true });
  pyodide.runPython("import ui.main; ui.main.warm()");
  const ready = new Promise((done) => addEventListener("py:done", () => setTimeout(done, 100)));
  keepSnapshot(() => pyodide.makeMemorySnapshot(), ready);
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
/** @type {ReturnType<typeof start>} */
const started = failure ? new Promise(() => {}) : start().finally(stopWatching);
started.catch(giveUp);
const databaseRead = openDatabase(started);
addEventListener("py:done", checkReady);

export { version };
export async function loadPyodide() {
  restoreIndexedDB();
  await databaseRead;
  return started;
}
