// `npm test` installs what it lacks and runs every test.
import { readdirSync } from "node:fs";
import { findChromium, findFirefox, findWebKit } from "./browsers.js";
import { build, isStale } from "./build.js";
import { installPackages, run } from "./run.js";

installPackages();
if (isStale()) await build();
run(process.execPath, ["scripts/runtimes.js"]);
const env = { ...process.env, CHROMIUM: await findChromium(), FIREFOX: findFirefox(), WEBKIT: findWebKit() };

run("cargo", ["test", "--locked", "--features=search"]);
run("npx", ["vitest", "run"], { cwd: "www" });
run("npx", ["playwright", "test"], { env });
const nodeTests = readdirSync("tests/node").filter((name) => name.endsWith(".test.js"));
run(process.execPath, ["--test", "--test-reporter=spec", ...nodeTests.map((name) => `tests/node/${name}`)], {
  env,
});
