// Sets Pyodide compiling before anything else is loaded. The service worker has it unpacked, and V8 keeps
// its compiled code only for what is fetched by address, as here.

/** @param {string} folder */
export function headStart(folder) {
  const wasm = WebAssembly.compileStreaming(fetch(`${folder}pyodide.asm.wasm`));
  const script = new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("script"), { src: `${folder}pyodide.asm.js`, onload, onerror }),
    );
  });
  // runtime.js unpacks it afresh if this fails.
  globalThis.compiling = Promise.all([wasm, script]).then(
    ([module]) => module,
    () => null,
  );
}
