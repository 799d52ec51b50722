import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, newSite } from "./support/browser.js";
import { DOWNLOAD_BUDGET, loadedBeforeFirstMove, total } from "./support/download.js";

test("at most 250 KB gzipped loads before the first move", async (t) => {
  const sizes = await loadedBeforeFirstMove(await newPage(t), await newSite(t));
  assert.ok([...sizes.keys()].some((path) => path.endsWith(".wasm")));
  assert.ok(total(sizes) <= DOWNLOAD_BUDGET, `${total(sizes)} bytes:\n${[...sizes].join("\n")}`);
});
