import assert from "node:assert/strict";
import test from "node:test";
import { newPage, newSite } from "./support/browser.js";
import { playTurn, waitForState } from "./support/game.js";

/** Visits the game three times. Returns how often it had asked the browser to keep the saves, before and after playing. */
async function requestsOverVisits(t, options) {
  const site = await newSite(t);
  const page = await newPage(t, options);
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => (window.requests++, false);
  });
  const counts = [];
  for (let visit = 0; visit < 3; visit++) {
    await page.goto(`${site.url}?opponent=easy&seed=1`);
    await waitForState(page, "human");
    const before = await page.evaluate(() => window.requests);
    for (let turn = 0; turn < 2; turn++) await playTurn(page);
    counts.push([before, await page.evaluate(() => window.requests)]);
  }
  return counts;
}

test("the browser is asked to keep the saves once a move has been played", async (t) => {
  assert.deepEqual(await requestsOverVisits(t), [[0, 1], [0, 1], [0, 1]]);
});

test("Firefox, which asks the player, is asked once and not on a first visit", async (t) => {
  const userAgent = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
  assert.deepEqual(await requestsOverVisits(t, { userAgent }), [[0, 0], [0, 1], [0, 0]]);
});
