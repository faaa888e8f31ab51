// Installs the package and the command outside the checkout, as users do.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { inProject, succeed, TREE_SAMPLE } from "../support.js";

const scratch = mkdtempSync(join(tmpdir(), "reroot-install-"));
const repository = join(scratch, "repository");
after(() => rmSync(scratch, { recursive: true }));

// A repository of the working tree, so that uncommitted changes are tested too.
before(() => {
  const files = succeed("git", ["ls-files", "--cached", "--others", "--exclude-standard"], {
    cwd: inProject(""),
  });
  for (const file of files
    .trim()
    .split("\n")
    .filter((file) => existsSync(inProject(file)))) {
    cpSync(inProject(file), join(repository, file));
  }
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "test"]])
    succeed("git", args, { cwd: repository });
});

function installInApp(name, ...args) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  const solve = `min_inorder_with_root(${JSON.stringify(TREE_SAMPLE)}).inorder`;
  const files = {
    "package.json": '{ "type": "module" }',
    "node.js": `import { min_inorder_with_root } from "reroot"; console.log(${solve}.join(" "));`,
    "index.html": '<body><script type="module" src="main.ts"></script>',
    "main.ts": `import init, { Decision, draw_tree, min_inorder_with_root } from "reroot";
      await init();
      const inorder: Uint32Array = ${solve};
      // @ts-expect-error The result is typed, so it has no such field.
      inorder.length || min_inorder_with_root("").nothing;
      const svg: string = draw_tree("1 0", 1);
      document.body.innerHTML = svg;
      document.body.append(inorder.join(" "), " ", Decision[Decision.Tie]);`,
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
  succeed("npm", ["install", ...args], { cwd });

  assert.equal(succeed(process.execPath, ["node.js"], { cwd }), "2 1 3 4\n");
  assert.ok(existsSync(join(cwd, "node_modules/reroot/pkg/index.html")));
  succeed(inProject("node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "main.ts"], {
    cwd,
  });
  return cwd;
}

test("npm installs it from a git URL", () => {
  // npm 12 refuses git URLs without this flag.
  installInApp("from-git", "--allow-git=root", `git+${pathToFileURL(repository)}`);
});

test("npm installs it from a tarball, and it runs in a Vite app, served and built", async (t) => {
  const tarball = succeed("npm", ["pack", "--silent"], { cwd: repository }).trim();
  const loopback = { host: "127.0.0.1", port: 0 };
  const config = {
    root: installInApp("from-tarball", join(repository, tarball)),
    logLevel: "error",
    server: loopback,
    preview: loopback,
  };
  await build(config);
  const servers = [await (await createServer(config)).listen(), await preview(config)];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  t.after(() => Promise.all([browser, ...servers].map((each) => each.close())));
  for (const server of servers) {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByText("2 1 3 4 Tie").waitFor();
    await page.locator("[data-node]").waitFor();
  }
});

for (const [name, source] of Object.entries({ path: repository, git: pathToFileURL(repository).href })) {
  test(`cargo installs the command with --${name}`, () => {
    const root = join(scratch, `cargo-${name}`);
    const quickly = ["--debug", "--target-dir", inProject("target/install")];
    succeed("cargo", ["install", "--locked", `--${name}`, source, "--root", root, ...quickly]);
    assert.equal(succeed(join(root, "bin/reroot"), ["solve", "tree"], { input: TREE_SAMPLE }), "2 1 3 4\n");
  });
}
