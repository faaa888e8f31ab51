// `npm run notices` writes target/NOTICES.txt: the licences of the crates in a release of the command.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output, run } from "./run.js";
import { cargoAbout } from "./toolchain.js";

/** For a crate whose file cargo-about did not recognise, and so would give a template with no holder. */
function ownText({ manifest_path, authors, repository }, id) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const holders = authors.join(", ") || "its authors";
  if (!files.length) return `${id}, by ${holders}. The crate has no licence file: see ${repository}`;
  return files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
}

run("cargo", ["fetch", "--locked", "--quiet"]);
const flags = ["--frozen", "--config=scripts/about.toml", "--format=json"];
const { licenses } = JSON.parse(output(cargoAbout(), ["generate", ...flags]));

const cratesByText = new Map();
for (const { id, text, source_path, used_by } of licenses) {
  for (const { crate } of used_by) {
    const own = source_path ? text : ownText(crate, id);
    cratesByText.set(own, [...(cratesByText.get(own) ?? []), `${crate.name} ${crate.version}`]);
  }
}
cratesByText.set(readFileSync("runtimes/licences/clang/musl.txt", "utf8"), ["musl, in the build for Linux"]);

const sections = [...cratesByText].map(([text, crates]) => `## ${crates.join(", ")}\n\n${text.trim()}\n`);
mkdirSync("target", { recursive: true });
writeFileSync("target/NOTICES.txt", sections.join("\n").replaceAll("\r", ""));
