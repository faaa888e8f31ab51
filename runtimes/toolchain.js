// The files of the C and C++ toolchain, without the headers and libraries for other machines.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createTar, parseTar } from "nanotar";

const CLANG = "node_modules/@yowasp/clang/gen";
const INCLUDE = "src/c/include";
const RESOURCES = "llvm-resources.tar";
/** Captures the name by which a header is included. */
const HEADER =
  /^include\/(?:c\+\+\/v1\/(?!__cxx03)(.*)|wasm32-wasip1\/(.*)|((?:_*std|_*float|limits|iso646|inttypes|tgmath)\w*\.h))$/;
const LIBRARY = /^lib\/.*\.[ao]$/;

const read = (name) => readFileSync(`${CLANG}/${name}`);
const kept = parseTar(read(RESOURCES)).filter(
  ({ name, type }) => type === "directory" || HEADER.test(name) || LIBRARY.test(name),
);

/** By name. */
export const TOOLCHAIN = {
  ...Object.fromEntries(
    readdirSync(CLANG).flatMap((name) => (name.endsWith(".wasm") ? [[name, read(name)]] : [])),
  ),
  [RESOURCES]: createTar(
    kept.map(({ name, type, data }) => ({
      name,
      data: type === "directory" ? undefined : (data ?? new Uint8Array()),
    })),
    { attrs: { mtime: 1 } },
  ),
};

export const SYSTEM_HEADERS = kept
  .flatMap(({ name, type }) => (type !== "directory" && name.match(HEADER)?.slice(1).join("")) || [])
  .filter((name) => !/(^|\/)_/.test(name));

export const OWN_HEADERS = Object.fromEntries(
  readdirSync(INCLUDE, { recursive: true })
    .filter((path) => statSync(`${INCLUDE}/${path}`).isFile())
    .sort()
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(`${INCLUDE}/${path}`, "utf8")]),
);
