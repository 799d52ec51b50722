// The browser's own Back button.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, newSite } from "./support/browser.js";
import { dialog, fromMenu, navigateFromInside, play, press, query, reload, visit, waitForFen } from "./support/controls.js";
import { openHost, pressPlay } from "./support/element.js";
import { hostPage } from "./support/embedding.js";
import { button, waitForState } from "./support/game.js";

/** Comes to the game from another page. */
async function arrive(t, address = "") {
  const site = await newSite(t, { pages: { "/before": hostPage("Before") } });
  const page = await newPage(t);
  await page.goto(`${site.origin}/before`);
  await visit(page, site.url + address);
  return page;
}

async function assertBackLeaves(page) {
  await navigateFromInside(page, () => history.back());
  await page.waitForURL("**/before");
}

test("Back closes one dialog or screen at a time, and then leaves", async (t) => {
  const page = await arrive(t);
  await press(page, "Two players", "Play");
  const fen = await play(page, "11-15");
  await fromMenu(page, "Set up a position", "Clear");
  await fromMenu(page, "Your games", "Delete this game");
  await page.goBack();
  await dialog(page, "Your games").waitFor();
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.ok(await button(page, "Switch turn").isVisible());
  await page.goBack();
  await waitForFen(page, fen);
  await page.goBack();
  await button(page, "Continue").waitFor();
  await assertBackLeaves(page);
});

test("after a reload, Back still returns from a game to the start screen", async (t) => {
  const page = await arrive(t);
  await press(page, "Two players", "Play");
  const fen = await play(page, "11-15");
  await fromMenu(page, "Settings");
  assert.equal((await reload(page)).fen, fen);
  await page.goBack();
  await waitForState(page, "menu");
  await assertBackLeaves(page);
});

test("what was closed by its own button costs no press of Back", async (t) => {
  const page = await arrive(t, query());
  await fromMenu(page, "Set up a position");
  await press(page, "Menu", "Close", "Back", "Menu");
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.ok(await button(page, "Undo").isVisible());
  await assertBackLeaves(page);
});

test("an embedded game adds nothing to its host's history", async (t) => {
  const { page } = await openHost(t, "<draughts-game></draughts-game>");
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  const game = await pressPlay(page);
  await press(game, "Play");
  await fromMenu(game, "Settings");
  await dialog(game, "Settings").waitFor();
  assert.equal(await entries(), before);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});
