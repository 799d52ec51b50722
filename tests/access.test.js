import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openGame } from "./support/browser.js";
import { changeSetting, play, press, query, reload, visit, waitForMessage } from "./support/controls.js";
import { drawingOver, frames, paintedSquares, repaintedSince, watchDrawing } from "./support/frames.js";
import { button, readGame, tap, waitForState } from "./support/game.js";
import { canvasFaults } from "./support/geometry.js";
import { openWatched, watchSound } from "./support/probes.js";

test("the look follows the system, then the address, then the player", async (t) => {
  const { page, site } = await openGame(t, "", { colorScheme: "dark" });
  assert.equal((await readGame(page)).look, "dark");
  assert.equal((await visit(page, `${site.url}?theme=light`)).look, "light");
  await changeSetting(page, "Contrast");
  assert.equal((await reload(page)).look, "contrast");
});

/** Plays 11-15 on a clock that advances only here. Returns how many different pictures the board showed. */
function picturesOfAMove(page) {
  return page.evaluate(async () => {
    let now = performance.now();
    performance.now = () => now;
    for (const square of [11, 15]) document.querySelector(`[data-square="${square}"]`).click();
    const pictures = new Set();
    for (let frame = 0; frame < 16; frame++, now += 20) {
      await new Promise(requestAnimationFrame);
      pictures.add(document.getElementById("canvas").toDataURL());
    }
    return pictures.size;
  });
}

test("pieces glide, unless motion is reduced", async (t) => {
  const viewport = { width: 320, height: 480 };
  const gliding = await openGame(t, query(), { viewport, reducedMotion: "no-preference" });
  assert.ok((await picturesOfAMove(gliding.page)) >= 8);
  const still = await openGame(t, query(), { viewport });
  assert.ok((await picturesOfAMove(still.page)) <= 2);
});

test("with reduced motion, a refused piece gets a still mark and no shake", async (t) => {
  const { page } = await openWatched(t, [watchDrawing], query());
  const before = await paintedSquares(page);
  await tap(page, 1);
  await waitForMessage(page, "blocked");
  assert.deepEqual(await repaintedSince(page, before), [1]);
  assert.deepEqual(await drawingOver(page, 30), { frames: 0, strokes: 0 });
});

test("with forced colours, the board is whole and what is chosen or active has an outline", async (t) => {
  const { page } = await openGame(t, "", { forcedColors: "active", colorScheme: "dark" });
  const outlines = (selector) =>
    page.locator(selector).evaluateAll((all) => [...new Set(all.map((each) => getComputedStyle(each).outlineStyle))]);
  assert.deepEqual(await outlines('[aria-pressed="true"]'), ["solid"]);
  assert.deepEqual(await outlines('[aria-pressed="false"]'), ["none"]);
  await press(page, "Two players", "Play");
  await play(page, "11-15");
  await frames(page);
  assert.deepEqual(
    [await outlines(".seat[data-active]"), await outlines(".seat:not([data-active])")],
    [["solid"], ["none"]],
  );
  assert.deepEqual(await page.evaluate(canvasFaults), []);
  // Axe would judge contrast by the colours that the system has replaced.
  const inks = await page
    .locator(".seat strong, #message")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  assert.equal(inks.length, 3);
  assert.equal(new Set(inks).size, 1, "all text takes the system's colour");
});

const soundsMade = (page) =>
  page.evaluate(() => window.sounds.contexts.length + window.sounds.notes + window.sounds.buzzes);

test("nothing sounds before the first touch, and moves do after it", async (t) => {
  const { page } = await openWatched(t, [watchSound], query({ opponent: "easy", side: "second" }), PHONE);
  await waitForState(page, "human");
  assert.equal(await soundsMade(page), 0, "the computer's opening move was silent");
  await tap(page, 15, "touch");
  await page.waitForFunction(() => window.sounds.contexts[0]?.state === "running");
  await play(page, "21-17");
  assert.ok(await page.evaluate(() => window.sounds.notes > 1 && window.sounds.buzzes > 0));
});

test("mute is one tap away, and is remembered", async (t) => {
  const { page } = await openWatched(t, [watchSound], query());
  await press(page, "Mute");
  const before = await soundsMade(page);
  await play(page, "11-15");
  assert.equal(await soundsMade(page), before);
  await reload(page);
  await play(page, "22-17");
  assert.equal(await soundsMade(page), 0);
  await press(page, "Unmute");
  assert.ok(await button(page, "Mute").isVisible());
  await play(page, "9-13");
  await page.waitForFunction(() => window.sounds.notes > 0);
});
