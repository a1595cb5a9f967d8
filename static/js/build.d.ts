/** What table_stakes/builder/site.py writes into a bundle. */
declare const BUILD: {
  // In runtime.js.
  lockFile: import("pyodide").Lockfile;
  library: string;
  extras: Record<string, number>;
  sizes: Record<string, { whole: number; sent: number }>;
  // In sw.js.
  files: { url: string; revision: string | null; integrity?: string }[];
  release: string;
};
