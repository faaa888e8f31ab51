// The core's types. Its functions run only in the worker.
export type * from "../../../pkg/reroot.js";
