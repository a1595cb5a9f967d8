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

/** What pyodide.asm.js defines, and what head-start.js has begun. */
declare var createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
declare var compiling: Promise<WebAssembly.Module | null> | undefined;
