// One walk through every screen and dialog, with each check of its look made on the way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "./support/axe.js";
import { newPage, newSite, openGame } from "./support/browser.js";
import { quickenClock } from "./support/clock.js";
import { query } from "./support/controls.js";
import { frames } from "./support/frames.js";
import { canvasFaults, layoutFaults } from "./support/geometry.js";
import { atEachSize } from "./support/sizes.js";
import { TOUR } from "./support/tour.js";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Each look with the system setting that brings it, at sizes that between them show both layouts. */
const LOOKS = [
  ["contrast", { colorScheme: "dark", contrast: "more" }, { width: 360, height: 640 }],
  ["dark", { colorScheme: "dark", contrast: "no-preference" }, { width: 390, height: 844 }],
  // Last, because the other checks are made in it.
  ["light", { colorScheme: "light", contrast: "no-preference" }, { width: 1100, height: 760 }],
];

const LARGE_TEXT_SIZES = [
  [390, 844],
  [1280, 720],
];

async function inEachLook(page) {
  const found = [];
  for (const [look, media, size] of LOOKS) {
    await page.emulateMedia(media);
    await page.setViewportSize(size);
    await page.locator(`#game[data-look="${look}"]`).waitFor();
    await frames(page);
    found.push(...(await violations(page, RULES)).map((violation) => `${look}: ${violation}`));
  }
  return found;
}

for (const [leg, screens] of TOUR) {
  test(`the screens of: ${leg}`, async (t) => {
    const page = await newPage(t);
    await quickenClock(page);
    const session = await page.context().newCDPSession(page);
    const setTextSize = (standard) => session.send("Page.setFontSizes", { fontSizes: { standard } });
    const textSize = () => page.evaluate(() => getComputedStyle(document.documentElement).fontSize);
    // The walk itself is made with large text, which shows that every control on the way can be reached.
    await setTextSize(32);
    for await (const screen of screens(page, await newSite(t))) {
      await setTextSize(16);
      await t.test(`${screen}: nothing scrolls, overlaps, is clipped or is too small, at any size`, async () => {
        assert.equal(await textSize(), "16px");
        assert.deepEqual(await atEachSize(page, () => page.evaluate(layoutFaults)), []);
      });
      await t.test(`${screen}: axe finds nothing in any look`, async () => {
        assert.deepEqual(await inEachLook(page), []);
      });
      await setTextSize(32);
      await t.test(`${screen}: text at 200% is never clipped or overlapped`, async () => {
        assert.equal(await page.locator("#game").evaluate((game) => getComputedStyle(game).fontSize), "32px");
        const faults = await atEachSize(page, () => page.evaluate(layoutFaults, { mayScroll: true }), LARGE_TEXT_SIZES);
        assert.deepEqual(faults, []);
      });
    }
  });
}

const PLANTED_FAULTS = [
  [".controls { min-width: 200vw }", layoutFaults, /is too wide/],
  [".controls { min-height: 200vh }", layoutFaults, /is too tall/],
  [".controls button { text-indent: 20em; white-space: nowrap }", layoutFaults, /the text "Hint" is clipped/],
  [".who { translate: 0 20em }", layoutFaults, /the text "Tens" is clipped/],
  [".controls button { scale: 0.5 }", layoutFaults, /"Undo" is only/],
  [".controls button { position: fixed; inset: 40% auto auto 30% }", layoutFaults, /board overlaps "Undo"/],
  ["#game > * { display: none !important }", layoutFaults, /no control is shown/],
  ["[data-square] { translate: 4px }", canvasFaults, /square 1 is off its paint/],
  ["#canvas { scale: 0.9 }", canvasFaults, /canvas.canvas has \d+ pixels/],
];

test("the checks notice faults that are planted in the page", async (t) => {
  const { page } = await openGame(t, query());
  await frames(page);
  for (const [content, check, fault] of PLANTED_FAULTS) {
    assert.deepEqual(await page.evaluate(check), []);
    const style = await page.addStyleTag({ content });
    assert.match((await page.evaluate(check)).join("\n"), fault, content);
    await style.evaluate((style) => style.remove());
    await frames(page);
  }
  await page.addStyleTag({ content: ".seat strong { color: #777; background: #888 }" });
  assert.match((await violations(page, RULES)).join("\n"), /^color-contrast/);
});
