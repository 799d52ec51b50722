import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame } from "./support/browser.js";
import { VARIANTS, query, waitForMessage } from "./support/controls.js";
import { frames } from "./support/frames.js";
import { tap } from "./support/game.js";
import { canvasFaults, layoutFaults } from "./support/geometry.js";
import { TOUR } from "./support/tour.js";

const SIZES = [
  [320, 480],
  [360, 640],
  [390, 844],
  [480, 320],
  [568, 320],
  [844, 390],
  [768, 1024],
  [640, 480],
  [1920, 1080],
  [3840, 2160],
];

/** Gives the page each size in turn, and returns the faults that `look` finds, named by size. */
async function atEachSize(page, look) {
  const faults = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await frames(page);
    faults.push(...(await look(width, height)).map((fault) => `${width}×${height}: ${fault}`));
  }
  await page.setViewportSize({ width: 640, height: 480 });
  return faults;
}

for (const [leg, screens] of TOUR) {
  test(`nothing scrolls, overlaps, is clipped or is too small, at any size: ${leg}`, async (t) => {
    const { page, site } = await openGame(t);
    for await (const screen of screens(page, site)) {
      await t.test(screen, async () => {
        assert.deepEqual(await atEachSize(page, () => page.evaluate(layoutFaults)), []);
      });
    }
  });
}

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
    await tap(page, 46);
    await waitForMessage(page, "Men capture backwards too.");
    const speaking = await places();
    await page.keyboard.press("Escape");
    return speaking.filter((place, index) => place !== silent[index]);
  });
  assert.deepEqual(faults, []);
});
