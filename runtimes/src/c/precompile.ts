// Reading headers is most of a compilation, so each set of them is read once.
import { compiler, languageOf, type Standard } from "./flags";
import { INCLUDE, including } from "./headers";
import { runTool, type ToolResult } from "./toolchain";

export const headerText = (headers: string[]): string => including([...headers, "prelude.h"]);

export function precompile(standard: Standard, headers: string[]): Promise<ToolResult> {
  const flags = ["-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"];
  return runTool([...compiler(standard), ...flags, "-x", `${languageOf(standard)}-header`, "all.h"], {
    include: INCLUDE,
    "all.h": headerText(headers),
  });
}
