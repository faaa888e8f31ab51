// The headers that a program may include: the toolchain's, those in ./include, and other names for those.
import type { Tree } from "@yowasp/clang";

const PB_DS = "#include <ext/pb_ds/assoc_container.hpp>\n";
const TR1 = "#include <tr1/unordered_map>\n";
const named = (names: string, text: string): [string, string][] =>
  names.split(" ").map((name) => [name, text]);

const OTHER_NAMES = [
  ...named("ext/rope ext/numeric ext/algorithm bits/extc++.h", PB_DS),
  ...named("tree_policy hash_policy trie_policy exception tag_and_trait detail/standard_policies", PB_DS).map(
    ([name, text]): [string, string] => [`ext/pb_ds/${name}.hpp`, text],
  ),
  ...named("tr1/unordered_set tr1/array tr1/tuple tr1/functional bits/stdtr1c++.h", TR1),
  ...named("csetjmp", "#include <setjmp.h>\n"),
  ...named("immintrin.h x86intrin.h", ""),
];

function treeOf(files: [path: string, text: string][]): Tree {
  const root: Tree = {};
  for (const [path, text] of files) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[names[names.length - 1]] = text;
  }
  return root;
}

const OWN = [...Object.entries(OWN_HEADERS), ...OTHER_NAMES];

export const INCLUDE = treeOf(OWN);

/** The same names with nothing in them, so that preprocessing leaves only the program's own lines. */
export const HOLLOW = treeOf(
  [...SYSTEM_HEADERS, ...OWN.map(([path]) => path)].map((path) => [
    path,
    "#ifdef NDEBUG\n#define assert(...) ((void)0)\n#endif\n",
  ]),
);

export const ALL_CPP = ["bits/stdc++.h", "instances.h"];
export const ALL_C = ["ctype.h", "math.h", "stdio.h", "stdlib.h", "string.h"];

export const BROUGHT_ALONG = ["cctype", "cstdio", "cstdlib", "utility"];

export const bringsAll = (header: string): boolean => /^bits\/(std|ext|stdtr1)c\+\+\.h$/.test(header);

export const including = (headers: string[]): string =>
  headers.map((name) => `#include <${name}>\n`).join("");
