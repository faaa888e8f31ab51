// The licence notices of the crates that end up in the wasm module.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output } from "./run.js";

export function crateNotices(target, features) {
  const tree = ["tree", "--no-default-features", "--edges=normal,no-proc-macro", "--prefix=none"];
  const linked = output("cargo", [...tree, `--features=${features}`, `--target=${target}`]).split("\n");
  const { packages } = JSON.parse(output("cargo", ["metadata", "--format-version=1"]));

  const cratesByText = new Map();
  for (const { name, version, source, manifest_path } of packages) {
    if (!source || !linked.some((line) => line.startsWith(`${name} v${version}`))) continue;
    const folder = dirname(manifest_path);
    // Where a crate offers several, the shortest.
    const licences = readdirSync(folder).filter((file) => /^(licen[cs]e(?!-3rd)|copying$)/i.test(file));
    const [licence] = ["mit", "boost", ""].flatMap((kind) =>
      licences.filter((file) => file.toLowerCase().includes(kind)),
    );
    const text = readFileSync(join(folder, licence), "utf8").replaceAll("\r", "").trim();
    cratesByText.set(text, [...(cratesByText.get(text) ?? []), name]);
  }
  return [...cratesByText].map(([text, crates]) => `## ${crates.join(", ")}\n\n${text}\n`).join("\n");
}
