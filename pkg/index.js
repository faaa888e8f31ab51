export { draw_tree } from "./draw.js";
export * from "./reroot.js";
export { default } from "./reroot.js";
