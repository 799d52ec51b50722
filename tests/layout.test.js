import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openGame } from "./support/browser.js";
import { VARIANTS, fromMenu, play, press, query, waitForMessage } from "./support/controls.js";
import { frames } from "./support/frames.js";
import { tap } from "./support/game.js";
import { canvasFaults } from "./support/geometry.js";
import { DIST } from "./support/paths.js";
import { LAST_SHOT } from "./support/positions.js";
import { atEachSize } from "./support/sizes.js";

for (const variant of VARIANTS) {
  test(`the board of ${variant} fills its frame, with each square's element over its paint`, async (t) => {
    const { page } = await openGame(t, query({ variant }));
    const faults = await atEachSize(page, async (width, height) => {
      const board = await page.locator("#board").boundingBox();
      // At 480×320 the panel's least width, not the height, limits the board.
      const share = width === 480 ? 0.75 : 0.8;
      const fills = width < height ? board.width === width : board.height > share * height;
      return [...(fills ? [] : [`the board is only ${board.width} wide`]), ...(await page.evaluate(canvasFaults))];
    });
    assert.deepEqual(faults, []);
  });
}

test("the canvases are sharp at any pixel ratio, also when it changes", async (t) => {
  const viewport = { width: 393, height: 781 };
  const { page } = await openGame(t, query(), { viewport, deviceScaleFactor: 2.625 });
  assert.deepEqual(await page.evaluate(canvasFaults), []);
  const session = await page.context().newCDPSession(page);
  // Zooming changes the ratio and the size together.
  for (const [deviceScaleFactor, width] of [
    [3, 344],
    [1.5, 688],
    [1, 1032],
  ]) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width,
      height: width * 2,
      deviceScaleFactor,
      mobile: false,
    });
    await page.waitForFunction((ratio) => devicePixelRatio === ratio, deviceScaleFactor);
    await frames(page);
    assert.deepEqual(await page.evaluate(canvasFaults), [], `at ratio ${deviceScaleFactor}`);
  }
});

test("nothing moves when a message appears", async (t) => {
  const { page } = await openGame(t, query({ variant: "international", fen: "W:W28,46:B4,33" }));
  const places = () =>
    page
      .locator("#board, .seat, .controls, .header-buttons")
      .evaluateAll((parts) => parts.map((part) => JSON.stringify(part.getBoundingClientRect())));
  const faults = await atEachSize(page, async () => {
    await tap(page, 28);
    await page.locator("#message:empty").waitFor({ state: "attached" });
    const silent = await places();
    assert.equal(silent.length, 5, "the parts that are watched");
    await tap(page, 46);
    await waitForMessage(page, "Men capture backwards too.");
    const speaking = await places();
    await page.keyboard.press("Escape");
    return speaking.filter((place, index) => place !== silent[index]);
  });
  assert.deepEqual(faults, []);
});

test("a long result makes the board smaller rather than covering it, and the board stays sharp", async (t) => {
  const { page } = await openGame(t, query({ fen: LAST_SHOT.fen }), { viewport: { width: 320, height: 480 } });
  await play(page, LAST_SHOT.moves);
  await tap(page, 21);
  await waitForMessage(page, "This game is over.");
  await frames(page);
  const [board, result] = [await page.locator("#board").boundingBox(), await page.locator(".bubble").boundingBox()];
  assert.ok(result.y + result.height <= board.y && board.width > 260, JSON.stringify({ board, result }));
  assert.deepEqual(await page.evaluate(canvasFaults), []);
  await press(page, "Rematch");
  await frames(page);
  assert.equal((await page.locator("#board").boundingBox()).width, 320);
  assert.deepEqual(await page.evaluate(canvasFaults), []);
});

test("the editor shows whose turn it is, at any size", async (t) => {
  const { page } = await openGame(t, query());
  await fromMenu(page, "Set up a position");
  for (const side of ["Fives", "Tens"]) {
    const told = page.locator(".who, .counters").filter({ hasText: new RegExp(`${side} to move`, "i"), visible: true });
    assert.deepEqual(await atEachSize(page, async () => ((await told.count()) > 0 ? [] : [side])), []);
    await press(page, "Switch turn");
  }
});

test("the built styles keep the spaces round each sum, which the minifier does only inside calc()", () => {
  const sheet = readdirSync(DIST).find((name) => /^style-.*\.css$/.test(name));
  assert.deepEqual(readFileSync(join(DIST, sheet), "utf8").match(/[^;{}]*[^ ]\+[^;{}]*[;}]/g), null);
});
