// Runs library.py inside Pyodide, because bytecode must come from the interpreter that will run it.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { loadPyodide } from "pyodide";

const { ours, borrowed, target } = JSON.parse(process.argv[2]);
/** @param {string} name */
const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
/** @param {string[]} paths */
const names = (paths) => paths.map((path) => basename(path));

const env = {
  PYTHONDONTWRITEBYTECODE: "1",
  // Keeps the bytecode, and so the release's name, the same from one build to the next.
  PYTHONHASHSEED: "0",
  // Tracebacks keep their lines, but not their columns.
  PYTHONNODEBUGRANGES: "1",
};

/** @param {import("pyodide").PyodideConfig} [options] */
async function python(options) {
  const pyodide = await loadPyodide({ env: { ...env }, ...options });
  pyodide.runPython(read("library.py"));
  return {
    pyodide,
    /** @param {string} name @param {unknown[]} args */
    call: (name, ...args) => pyodide.globals.get(name)(...args.map((arg) => pyodide.toPy(arg))),
  };
}

try {
  const whole = await python();
  for (const path of [...ours, ...borrowed]) whole.pyodide.mountNodeFS(`/source/${basename(path)}`, path);
  for (const name of ["bytecode.py", "sitecustomize.py"])
    whole.pyodide.FS.writeFile(`/source/${name}`, read(name));
  const { main, ...extras } = whole
    .call("libraries", names(ours))
    .toJs({ dict_converter: Object.fromEntries });
  const modules = whole.call("modules_of", names(ours)).toJs();
  writeFileSync(target, main);

  const trimmed = await python({ stdLibURL: target });
  trimmed.call("import_all", trimmed.pyodide.globals.get("START").toJs());
  for (const [name, bundle] of Object.entries(extras)) {
    // Named as static/js/extras.js expects.
    writeFileSync(join(dirname(target), `extra-${name}.xz`), bundle);
    trimmed.pyodide.pyimport("sitecustomize").add_bundle(trimmed.pyodide.toPy(bundle));
    trimmed.call("import_all", modules, name);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
