import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, newSite, openGame } from "./support/browser.js";
import { openFile, press, waitForMessage } from "./support/controls.js";
import { assertOpensFile, awaitedByFirstMove, DOWNLOAD_CEILING, total } from "./support/download.js";
import { playTurn } from "./support/game.js";

const NO_OFFLINE_COPY = { serviceWorkers: "block" };
const wasmLoaded = (site) => site.requests.flatMap(({ path }) => path.match(/(\w+)-\w+\.wasm$/)?.[1] ?? []);

test("the first move waits for at most 330 KB gzipped", async (t) => {
  const sizes = await awaitedByFirstMove(await newPage(t, NO_OFFLINE_COPY), await newSite(t));
  assert.ok([...sizes.keys()].some((path) => path.endsWith(".wasm")));
  assert.ok(total(sizes) <= DOWNLOAD_CEILING, `${total(sizes)} bytes:\n${[...sizes].join("\n")}`);
});

test("the engine and the decoder are each fetched when first wanted, and once", async (t) => {
  const { page, site } = await openGame(t, "?opponent=human", NO_OFFLINE_COPY);
  await playTurn(page);
  assert.deepEqual(wasmLoaded(site), ["game"]);
  await press(page, "Hint");
  await waitForMessage(page, "Look at the ringed coin");
  assert.deepEqual(wasmLoaded(site), ["game", "engine"]);
  for (const fen of ["B:W21:B1", "B:W22:B2"]) await assertOpensFile(page, fen);
  assert.deepEqual(wasmLoaded(site), ["game", "engine", "decoder"]);
});

test("a file opened while the decoder cannot be had gets a message, and opens at the next try", async (t) => {
  const { page, site } = await openGame(t, "?opponent=human", NO_OFFLINE_COPY);
  site.intercept = (_, response) => response.destroy();
  await openFile(page, "1. 11-15 *");
  await page.getByText("That could not be loaded").first().waitFor();
  site.intercept = null;
  await assertOpensFile(page);
});
