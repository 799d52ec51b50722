// From a game in a page to a tab of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, newSite } from "./support/browser.js";
import {
  dialog,
  fromMenu,
  messageOf,
  moveList,
  play,
  press,
  query,
  reload,
  visit,
  waitForFen,
  waitForMessage,
} from "./support/controls.js";
import { heard, openHost, pressPlay } from "./support/element.js";
import { gameIn, hostPage } from "./support/embedding.js";
import { button, waitForState } from "./support/game.js";

const ELEMENT = '<draughts-game opponent="human" slot="article"></draughts-game>';
const APART = "so the game goes on here.";

async function pressOwnTab(game) {
  await press(game, "Menu", "More");
  await dialog(game, "More").getByRole("link", { name: "Open on its own" }).click();
}

async function openOwnTab(game) {
  const [tab] = await Promise.all([game.page().context().waitForEvent("page"), pressOwnTab(game)]);
  await waitForState(tab);
  return tab;
}

test("with one store, the tab has the game and the settings, and its moves reach the article", async (t) => {
  const { page } = await openHost(t, ELEMENT);
  const game = await pressPlay(page);
  await play(game, "11-15");
  await press(game, "Mute");
  const tab = await openOwnTab(game);
  assert.ok(await button(tab, "Unmute").isVisible());
  assert.doesNotMatch(await messageOf(tab), new RegExp(APART));
  assert.equal(await tab.evaluate(() => opener), null);
  await waitForMessage(game, "The game goes on in its own tab.");
  await waitForFen(game, await play(tab, "24-20"));
  assert.deepEqual((await heard(page, 3)).map(({ detail }) => detail.move), [undefined, "11-15", "24-20"]);
});

test("from another site, the game and the settings travel, and the tab says that it goes on there", async (t) => {
  const { page } = await openHost(t, ELEMENT, { crossSite: true });
  const game = await pressPlay(page);
  await play(game, "11-15");
  await press(game, "Mute");
  const tab = await openOwnTab(game);
  await waitForMessage(tab, APART);
  await play(tab, "24-20");
  await reload(tab);
  assert.deepEqual(await moveList(tab), ["11-15", "24-20"]);
  assert.ok(await button(tab, "Unmute").isVisible());
});

test("from a puzzle, the tab shows that puzzle", async (t) => {
  const { page } = await openHost(t, ELEMENT);
  const game = await pressPlay(page);
  await fromMenu(game, "Puzzles");
  await game.getByRole("button", { name: "Today’s puzzle 1" }).click();
  await button(game, "Back").waitFor();
  const { fen } = await waitForState(game, "human");
  const tab = await openOwnTab(game);
  await waitForFen(tab, fen);
  assert.equal(await tab.locator("h1.name").textContent(), await game.locator("h1.name").textContent());
});

test("a sandbox without pop-ups shows an address that opens the game", async (t) => {
  const site = await newSite(t);
  site.pages["/"] = hostPage(
    `<iframe src="${site.url}single.html${query()}" sandbox="allow-scripts" width="900" height="600"></iframe>`,
  );
  const page = await newPage(t);
  await page.goto(site.origin);
  const game = await gameIn(page.locator("iframe"));
  const fen = await play(game, "11-15");
  await game.getByRole("link", { name: "Open on its own" }).click();
  await game.getByText("This page may not open a tab").waitFor();
  const address = await dialog(game, "Copy this").getByRole("textbox").inputValue();
  assert.equal((await visit(page, address)).fen, fen);
});
