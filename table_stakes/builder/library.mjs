// Runs library.py inside Pyodide, because bytecode must come from the interpreter that will run it.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { loadPyodide } from "pyodide";

const { ours, borrowed, target } = JSON.parse(process.argv[2]);
const source = readFileSync(new URL("library.py", import.meta.url), "utf8");
const names = (paths) => paths.map((path) => basename(path));

const env = {
  PYTHONDONTWRITEBYTECODE: "1",
  // Keeps the bytecode, and so the release's name, the same from one build to the next.
  PYTHONHASHSEED: "0",
  // Tracebacks keep their lines, but not their columns.
  PYTHONNODEBUGRANGES: "1",
};

async function python(options) {
  const pyodide = await loadPyodide({ env: { ...env }, ...options });
  pyodide.runPython(source);
  return { pyodide, call: (name, ...args) => pyodide.globals.get(name)(...args.map((arg) => pyodide.toPy(arg))) };
}

try {
  const whole = await python();
  for (const path of [...ours, ...borrowed]) whole.pyodide.mountNodeFS(`/source/${basename(path)}`, path);
  const zips = whole.call("trimmed_libraries", names(ours));
  const { main, ...extras } = zips.toJs({ dict_converter: Object.fromEntries });
  writeFileSync(target, main);

  const trimmed = await python({ stdLibURL: target });
  trimmed.call("import_all", names(ours));
  for (const [name, zip] of Object.entries(extras)) {
    // Named as static/js/extras.js expects, and for the same reason as the main one.
    writeFileSync(join(dirname(target), `extra-${name}.wasm`), zip);
    trimmed.pyodide.FS.writeFile(`/${name}.zip`, zip);
    trimmed.pyodide.runPython(`sys.path.append("/${name}.zip")`);
    trimmed.call("import_all", names(ours), name);
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
