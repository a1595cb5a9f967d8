type Timer = ReturnType<typeof setTimeout> | undefined;

/** What glue.js offers to Python. */
declare var tableStakes: Record<string, unknown>;

interface Navigator {
  /** Only on iOS. */
  standalone?: boolean;
}

// The build puts Pyodide beside our scripts.
declare module "*/pyodide/pyodide.js" {
  export * from "pyodide";
}

declare module "*/pyodide/pyodide.asm.js" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
