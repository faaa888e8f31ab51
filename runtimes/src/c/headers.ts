// What <bits/stdc++.h> brings. Reading headers is most of a compilation, so a program first gets only those it seems to use.

const ALWAYS =
  "algorithm cassert cctype cfloat climits cmath cstdarg cstdint cstdio cstdlib cstring ctime numeric utility";

/** Each of these is called for by its own name, or by the words given. */
const ON_DEMAND: Record<string, string> = {
  array: "",
  bit: "bit_width|popcount",
  bitset: "",
  chrono: "",
  cinttypes: "PRI\\w+|SCN\\w+",
  complex: "",
  deque: "",
  forward_list: "",
  fstream: "[io]fstream",
  functional: "function|greater|less|hash|bind|ref|plus|minus|multiplies",
  iomanip: "setw|setprecision|setfill",
  iostream: "cin|cout|cerr|ios|ios_base|[io]stream|endl",
  iterator: "\\w+_iterator|\\w*inserter",
  limits: "numeric_limits",
  list: "",
  map: "multimap",
  memory: "\\w+_ptr",
  optional: "",
  queue: "priority_queue",
  random: "mt19937\\w*|random_device",
  ranges: "views",
  set: "multiset",
  span: "",
  sstream: "[io]?stringstream",
  stack: "",
  stdexcept: "\\w+_error",
  string: "to_string|sto[il]+",
  tuple: "tie|make_tuple",
  unordered_map: "unordered_multimap",
  unordered_set: "unordered_multiset",
  valarray: "",
  variant: "",
  vector: "",
};

const including = (headers: string[]): string =>
  [...ALWAYS.split(" "), ...headers].map((header) => `#include <${header}>\n`).join("");

export const ALL_HEADERS = including(Object.keys(ON_DEMAND));

export const C_HEADERS = ["ctype", "math", "stdio", "stdlib", "string"]
  .map((name) => `#include <${name}.h>\n`)
  .join("");

export function headersFor(code: string): string {
  const isUsed = (header: string): boolean =>
    new RegExp(`\\b(${header}|${ON_DEMAND[header] || header})\\b`).test(code);
  return `#define _LIBCPP_REMOVE_TRANSITIVE_INCLUDES\n${including(Object.keys(ON_DEMAND).filter(isUsed))}`;
}
