declare module "*.c" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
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

/** The files in c/include, by their paths. */
declare const OWN_HEADERS: Record<string, string>;
/** The paths of the toolchain's headers that a program may include. */
declare const SYSTEM_HEADERS: string[];
