// Makes the page's own copy of the module, which every visitor downloads: without what the page never runs, and as xz.
import binaryen from "binaryen";
import { xz } from "./xz.js";

const UNUSED_EXPORTS = ["min_inorder_with_root", "vote_winners", "check_tree", "check_vote", "count_sheet"];
/** These only word a panic, and never return. A trap in their place stops the worker just the same. */
const PANICS =
  /^(core|std|alloc)\[\w+\]::(.*::)?(panic\w*|\w+_fail(ed)?|handle_(alloc_)?error|capacity_overflow)(::<.*>)?$/;

/** `named` still has the names of its functions. */
export function pageWasm(named) {
  const module = binaryen.readBinary(named);
  for (const name of UNUSED_EXPORTS) module.removeExport(name);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const own = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(own).name)) binaryen.Function.setBody(own, module.unreachable());
  }
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  // A function that is inlined into a long loop is not optimised until that loop ends.
  binaryen.setOneCallerInlineMaxSize(0);
  module.optimize();
  module.optimize();
  module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  const input = module.emitBinary();
  module.dispose();
  return xz(input);
}
