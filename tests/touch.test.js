// Real touches, which pass through the browser's own scrolling and tap detection.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openGame } from "./support/browser.js";
import { withClockStopped } from "./support/clock.js";
import { START, dialog, fenOf, fromMenu, menuWith, moveList, play, press, query, waitForMessage } from "./support/controls.js";
import { button, centreOf, doubleTap, drag, swipe, tap, waitForTurnAfter } from "./support/game.js";

const phone = (width, height) => ({ ...PHONE, deviceScaleFactor: 1, viewport: { width, height } });

test("dragging a piece that may not move gets the same refusal as two taps", async (t) => {
  const fen = "W:W21,27,32:B1,2,14,23";
  const { page } = await openGame(t, query({ opponent: "hard", side: "second", fen }), PHONE);
  await drag(page, 32, 28, "touch");
  const refusal = await waitForMessage(page, "You must capture");
  await tap(page, 27, "touch");
  await page.locator("#message:empty").waitFor({ state: "attached" });
  await tap(page, 32, "touch");
  assert.equal(await waitForMessage(page, "You must capture"), refusal);
  assert.equal(await fenOf(page), fen);
});

test("on its own, the board loses no touch to the browser", async (t) => {
  const { page } = await openGame(t, query(), PHONE);
  await page.evaluate(() => {
    window.ends = [];
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => window.ends.push(type));
  });
  const [empty, theirs] = [await centreOf(page, 18), await centreOf(page, 22)];
  const light = { x: theirs.x, y: empty.y };
  for (const from of [empty, theirs, light]) await swipe(page, from, { x: from.x, y: from.y + 120 });
  await page.waitForFunction(() => window.ends.length === 3);
  assert.deepEqual(await page.evaluate(() => window.ends), ["pointerup", "pointerup", "pointerup"]);
});

test("a finger that slips 16 px on a lit square plays there, even on the smallest squares", async (t) => {
  const { page } = await openGame(t, query({ variant: "international" }), phone(320, 480));
  await tap(page, 32, "touch");
  const from = await centreOf(page, 28);
  await swipe(page, from, { x: from.x, y: from.y - 16 });
  await waitForTurnAfter(page, START.international);
  assert.deepEqual(await moveList(page), ["32-28"]);
});

for (const [width, height] of [
  [320, 480],
  [390, 780],
  [844, 390],
]) {
  test(`at ${width}×${height}, a double tap answers no question and skips no lesson`, async (t) => {
    const { page } = await openGame(t, query(), phone(width, height));
    await play(page, "11-15");
    await doubleTap(button(page, "New game"));
    assert.ok(await dialog(page, "Start a new game?").isVisible());
    await page.keyboard.press("Escape");
    await menuWith(page, "Resign");
    await doubleTap(button(page, "Resign"));
    assert.ok(await dialog(page, "Do the Tens resign?").isVisible());
    await page.keyboard.press("Escape");

    await fromMenu(page, "Lesson");
    await waitForMessage(page, "Moving");
    await play(page, "10-14");
    await withClockStopped(page, () => doubleTap(button(page, "Next")));
    assert.match(await page.locator(".counters").textContent(), /^Step 2 of/);
  });
}

test("a double click answers no question, and two quick single clicks both count", async (t) => {
  const { page } = await openGame(t, query(), { viewport: { width: 360, height: 640 } });
  await play(page, "11-15");
  await button(page, "New game").dblclick();
  assert.ok(await dialog(page, "Start a new game?").isVisible());
  await press(page, "Close", "Menu", "This game", "Back", "More");
  assert.ok(await dialog(page, "More").isVisible());
});
