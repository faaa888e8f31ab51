// `npm run pkg` rebuilds pkg/. With --check, it only fails when pkg/ is stale.
import { build, isStale } from "./build.js";

if (!process.argv.includes("--check")) {
  await build();
} else if (isStale()) {
  console.error("pkg/ is stale: run `npm run pkg` and commit the result.");
  process.exit(1);
}
