// Starts Pyodide at once, without waiting for PyScript, which then takes this module as its interpreter.
import { loadPyodide as load, version } from "../pyodide/pyodide.mjs";
import createPyodideModule from "../pyodide/pyodide.asm.mjs";
import { watchDownloads } from "./downloads.js";
import "./glue.js";
import { forgetSnapshot, keepSnapshot, recallSnapshot } from "./snapshot.js";
import { withoutIndexedDB } from "./without-indexeddb.js";

const restoreIndexedDB = withoutIndexedDB();
const options = {
  indexURL: new URL("../pyodide/", import.meta.url).href,
  lockFileContents: BUILD.lockFile,
  createPyodideModule,
};

async function start() {
  const snapshot = await recallSnapshot();
  if (snapshot) {
    try {
      const pyodide = await load({ ...options, _loadSnapshot: snapshot.bytes });
      performance.mark("table-stakes:from-snapshot");
      return pyodide;
    } catch (error) {
      console.warn("The snapshot would not load, so Python starts afresh.", error);
    }
  }
  const pyodide = await load({ ...options, _makeSnapshot: true });
  const memory = pyodide._module.HEAP8.length;
  pyodide.runPython("import ui.warm");
  // Pyodide cannot restore a snapshot once its memory has grown.
  if (pyodide._module.HEAP8.length === memory) keepSnapshot(() => pyodide.makeMemorySnapshot());
  // To make snapshots possible, Pyodide hid the real globals behind a recording proxy.
  pyodide.runPython("import sys; sys.modules.pop('js', None)");
  pyodide.registerJsModule("js", globalThis);
  return pyodide;
}

function fail(error) {
  console.error(error);
  forgetSnapshot();
  tableStakes.fail("start");
}

const stopWatching = watchDownloads(options.indexURL);
const started = start().finally(stopWatching);
started.catch(fail);
addEventListener("py:done", () => {
  if (document.documentElement.dataset.state !== "ready") fail("The app did not draw its first screen.");
});

export { version };
export async function loadPyodide() {
  restoreIndexedDB();
  const pyodide = await started;
  // PyScript writes its own source to the working folder. Without that on the path, the precompiled copy wins.
  pyodide.runPython("import sys; sys.path[:] = filter(None, sys.path)");
  return pyodide;
}
