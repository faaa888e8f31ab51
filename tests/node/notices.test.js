import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject } from "../support.js";

const read = (path) => readFileSync(inProject(path), "utf8");

test("the runtimes' notices give each package's own text, and no template", () => {
  const notices = read("runtimes/dist/NOTICES.txt");
  const sections = notices.split(/^## /m);
  for (const name of Object.keys(JSON.parse(read("runtimes/package.json")).dependencies)) {
    const section = sections.find((text) => text.split("\n")[0].includes(`${name}@`));
    assert.ok(section?.length > 500, `${name} has no licence text`);
  }
  for (const holder of ["Marijn Haverbeke", "Rich Felker", "Emscripten authors", "Catherine"])
    assert.match(notices, new RegExp(`Copyright.*${holder}`));
  assert.doesNotMatch(notices, /<year>|<copyright holders>/i);
});

test("a build's notices have the crates of its own feature, and every licence that a crate adds", () => {
  assert.match(read("pkg/search/NOTICES.txt"), /^## .*wasmparser/m);
  assert.match(read("pkg/workbook/NOTICES.txt"), /Copyright © WHATWG/);
});
