// The licences of what dist/ holds, each from its owner's own file.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { getProjectLicenses } from "generate-license-file";

/** For the packages that come with no licence file, or with a choice. */
const replace = {
  "@yowasp/clang": "licences/clang/llvm.txt",
  pyodide: "licences/pyodide/pyodide.txt",
  "@bjorn3/browser_wasi_shim": "node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT",
};
/** Pyodide depends on these, and dist/ does not hold them. */
const exclude = ["ws", "@types/emscripten"];

const section = (title, text) => `## ${title}\n\n${text.trim()}\n`;

/** What is compiled into a package, and so is unknown to npm. */
const partsOf = (folder) =>
  readdirSync(`licences/${folder}`)
    .map((name) => `licences/${folder}/${name}`)
    .filter((path) => !Object.values(replace).includes(path))
    .map((path) => section(`${basename(path, ".txt")}, in ${folder}`, readFileSync(path, "utf8")));

export async function notices() {
  const packages = await getProjectLicenses("package.json", { replace, exclude });
  return [
    `# What these files hold

- Clang and LLD, from https://github.com/YoWASP/clang. They are unchanged but for bundling.
- Pyodide, unchanged but for bundling. Its source is at https://github.com/pyodide/pyodide, and the notices of
  CPython's smaller parts are at https://docs.python.org/3/license.html
- The other packages below, and Reroot's core, whose crates are listed last.
`,
    ...packages.map(({ dependencies, content, notices }) =>
      section(dependencies.join(", "), [content, ...notices].join("\n\n")),
    ),
    ...["clang", "pyodide"].flatMap(partsOf),
    readFileSync("../pkg/search/NOTICES.txt", "utf8"),
  ].join("\n");
}
