declare module "*.h" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs";

/** By its own name, each file that the build packed: where it is, and its size as packed. */
declare const PACKED: Record<string, { path: string; bytes: number }>;
