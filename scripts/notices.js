// The licence notices of the crates that end up in the wasm module.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output } from "./run.js";

export function crateNotices(target, features) {
  // Only wasm-bindgen's macros reach unicode-ident.
  const tree = [
    "tree",
    "--no-default-features",
    "--edges=normal,no-proc-macro",
    "--prefix=none",
    "--prune=unicode-ident",
  ];
  const linked = output("cargo", [...tree, `--features=${features}`, `--target=${target}`]).split("\n");
  const { packages } = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--all-features"]));

  const cratesByText = new Map();
  for (const { name, version, source, license, manifest_path } of packages) {
    if (!source || !linked.some((line) => line.startsWith(`${name} v${version}`))) continue;
    const folder = dirname(manifest_path);
    // Where a crate offers a choice, the shortest.
    const licences = readdirSync(folder).filter((file) => /^(licen[cs]e(?!-3rd)|copying$)/i.test(file));
    const [licence] = ["mit", "boost", ""].flatMap((kind) =>
      licences.filter((file) => file.toLowerCase().includes(kind)),
    );
    const files = license?.includes(" AND ") ? licences.sort() : [licence];
    const text = files
      .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim())
      .join("\n\n");
    cratesByText.set(text, [...(cratesByText.get(text) ?? []), name]);
  }
  return [...cratesByText].map(([text, crates]) => `## ${crates.join(", ")}\n\n${text}\n`).join("\n");
}
