// Runs the manual's examples. A block with a title is saved as that file; each `$` line of a
// console block is run, and must print the lines under it, where … stands for anything. It must
// also end with the exit status that those lines call for.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { inProject, REROOT } from "../support.js";

const pages = [
  "README.md",
  ...readdirSync(inProject("docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const pattern = (text) =>
  new RegExp(
    `^${text
      .trim()
      .replace(/[^\w\s…]/g, "\\$&")
      .replaceAll("…", ".*")}$`,
    "s",
  );

const anchorsOf = (path) =>
  Array.from(readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function statusFor(printed) {
  if (/^error: /m.test(printed)) return 2;
  return /^(presentation|malformed|no such hanging|not minimal|wrong): /m.test(printed) ? 1 : 0;
}

for (const page of pages) {
  test(`the links and examples of ${page} hold`, (t) => {
    const text = readFileSync(inProject(page), "utf8");
    for (const [, target, anchor] of text.matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?/g)) {
      const path = target ? join(dirname(inProject(page)), target) : inProject(page);
      assert.ok(existsSync(path), target);
      if (anchor) assert.ok(anchorsOf(path).includes(anchor), `${target}#${anchor}`);
    }

    const cwd = mkdtempSync(join(tmpdir(), "reroot-docs-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(inProject(""), join(cwd, "node_modules/reroot"));
    const env = { ...process.env, TMPDIR: cwd, PATH: dirname(REROOT) + delimiter + process.env.PATH };

    for (const [, language, title, body] of text.matchAll(/^```(\w+)(?: title="(.*?)")?\n(.*?)^```/gms)) {
      if (title) writeFileSync(join(cwd, title), body);
      for (const example of language === "console" ? body.split(/^\$ /m).slice(1) : []) {
        const [command, ...expected] = example.split("\n");
        const printed = expected.join("\n");
        const script = `set -o pipefail; exec 2>&1; ${command}`;
        const { stdout, status } = spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8" });
        assert.match(stdout.trim(), pattern(printed), command);
        assert.equal(status, statusFor(printed), `the exit status of ${command}`);
      }
    }
  });
}

test("every path that the architecture page names exists", () => {
  const text = readFileSync(inProject("docs/architecture.md"), "utf8");
  const paths = Array.from(
    text.matchAll(/`((?:src|www|tests|scripts|protocol|runtimes\/src)\/[\w./-]*)`/g),
    ([, path]) => path,
  );
  assert.ok(paths.length > 20);
  assert.deepEqual(
    paths.filter((path) => !existsSync(inProject(path))),
    [],
  );
});
