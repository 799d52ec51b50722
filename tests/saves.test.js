import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame } from "./support/browser.js";
import {
  START,
  changeSetting,
  fenOf,
  fromMenu,
  listed,
  messageOf,
  moveList,
  play,
  press,
  query,
  reload,
  selected,
  visit,
  waitForFen,
  waitForMessage,
} from "./support/controls.js";
import { button, centreOf, playTurn, tapRoute, waitForState } from "./support/game.js";
import { CHAIN, LAST_COIN } from "./support/positions.js";
import { openWatched, takeSpeech, watchSpeech } from "./support/probes.js";

function savedGames(page) {
  return page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("draughts::game:")));
}

async function newTab(page, address) {
  const tab = await page.context().newPage();
  await visit(tab, address);
  return tab;
}

test("a reload keeps the history, the draw count, the board's way up and the settings", async (t) => {
  const { page } = await openGame(t, query({ fen: "B:WK32:BK1" }));
  const moves = "1-5 32-28 5-9 28-24 9-13 24-20 13-17 20-16 17-21 16-12";
  const before = await play(page, moves);
  const fen = await play(page, "21-25");
  await fromMenu(page, "Flip board");
  await changeSetting(page, "Contrast");
  const corner = await centreOf(page, 4);
  const resumed = await reload(page);
  assert.deepEqual([resumed.fen, resumed.look], [fen, "contrast"]);
  assert.deepEqual(await moveList(page), [...moves.split(" "), "21-25"]);
  assert.equal(await page.locator(".counters").textContent(), "Quiet moves 11/60");
  assert.deepEqual(await centreOf(page, 4), corner);
  await press(page, "Undo");
  assert.equal(await fenOf(page), before);
});

test("a reload keeps the result and the score", async (t) => {
  const { page } = await openGame(t, query({ opponent: "easy", fen: LAST_COIN }));
  await play(page, "14x21");
  await press(page, "Rematch");
  await reload(page);
  await play(page, "14x21");
  assert.equal((await reload(page)).result, "first");
  assert.equal(await page.locator(".score").textContent(), "You 2–0 Computer");
});

test("a closed tab's game goes on in the next", async (t) => {
  const { page, site } = await openGame(t);
  await press(page, "Play");
  const { fen } = await playTurn(page);
  await page.close();
  const tab = await newTab(page, site.url);
  assert.equal((await waitForState(tab, "human")).fen, fen);
  await playTurn(tab);
});

test("a reload in mid-chain comes back to the start of that move", async (t) => {
  const { page } = await openGame(t, query({ fen: "W:W17,22,32:B1,9" }));
  assert.equal(await play(page, "17-14"), CHAIN);
  await tapRoute(page, [9, 18]);
  assert.deepEqual(await selected(page), [18]);
  assert.equal((await reload(page)).fen, CHAIN);
  assert.equal(await play(page, "9x18x25"), "W:W32:B1,25");
});

test("a reload while the computer thinks keeps the player's move", async (t) => {
  const { page } = await openGame(t, query({ opponent: "hard", think: 60_000 }));
  await tapRoute(page, [11, 15]);
  const { fen } = await waitForState(page, "thinking");
  const resumed = await reload(page);
  assert.deepEqual([resumed.fen, resumed.state], [fen, "thinking"]);
});

test("each of the two games keeps its own game in progress", async (t) => {
  const { page } = await openGame(t);
  await press(page, "Two players", "Play");
  const english = await play(page, "11-15");
  await press(page, "New game", "Leave game", "International", "Play");
  const international = await play(page, "32-28");
  await reload(page);
  await press(page, "New game", "Leave game", "5 vs 10", "Continue");
  await waitForFen(page, english);
  await press(page, "New game", "Leave game", "International", "Continue");
  await waitForFen(page, international);
});

test("the list holds displaced and finished games, and either kind can be deleted", async (t) => {
  const { page, site } = await openGame(t, query());
  const displaced = await play(page, "11-15 22-17");
  await visit(page, site.url + query({ opponent: "easy", fen: LAST_COIN }));
  await play(page, "14x21");
  await fromMenu(page, "Your games");
  const summaries = async () => (await listed(page)).map((line) => line.replace(/, [^,]*$/, "")).sort();
  assert.deepEqual(await summaries(), [
    "5 vs 10 · Easy You won, 1 move",
    "5 vs 10 · Two players In progress, 1 move",
  ]);
  assert.equal(await button(page, "Delete this game").count(), 2);
  await page.getByRole("button", { name: "In progress" }).click();
  await waitForFen(page, displaced);
  const askToDelete = (hasText) => button(page.locator(".item-row", { hasText }), "Delete this game").click();
  await fromMenu(page, "Your games");
  await askToDelete("You won");
  await press(page, "Cancel");
  assert.equal((await summaries()).length, 2, "Cancel returns to the list");
  await askToDelete("You won");
  await press(page, "Delete");
  assert.deepEqual(await summaries(), ["5 vs 10 · Two players In progress, 1 move"]);
  assert.equal((await savedGames(page)).length, 1);
  await askToDelete("In progress");
  await press(page, "Delete");
  await waitForState(page, "menu");
  assert.deepEqual(await savedGames(page), []);
});

const UNREADABLE = [
  ["cut off", (save) => save.slice(0, -20), "A save is damaged."],
  ["not a save at all", () => "\u0000<p>", "A save is damaged."],
  [
    "from a newer version",
    (save) => save.replace(/"version":\d+/, '"version":999'),
    "A save comes from a newer version.",
  ],
];

for (const [name, spoil, notice] of UNREADABLE) {
  test(`a save that is ${name} is set aside with a message, and never overwritten`, async (t) => {
    const { page } = await openGame(t, query());
    await play(page, "11-15");
    const [[key, save]] = await savedGames(page);
    const spoilt = spoil(save);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, spoilt]);
    assert.equal((await reload(page)).fen, START.english);
    await waitForMessage(page, notice);
    const fen = await play(page, "9-13");
    assert.equal((await reload(page)).fen, fen);
    assert.equal(await messageOf(page), "", "the player is not told again on loading");
    await fromMenu(page, "Your games");
    assert.equal((await listed(page)).length, 1);
    assert.equal(await messageOf(page), "", "the player is told once");
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), spoilt);
  });
}

const NO_STORAGE = {
  blocked: () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler ${count}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [name, script] of Object.entries(NO_STORAGE)) {
  test(`${name} storage costs only the saving, and the player is told once`, async (t) => {
    const { page } = await openWatched(t, [watchSpeech, (page) => page.addInitScript(script)]);
    await press(page, "Play");
    await waitForMessage(page, "This browser will not save your games.");
    await takeSpeech(page);
    await playTurn(page);
    const { fen } = await playTurn(page);
    await press(page, "New game", "Leave game", "Continue");
    await waitForFen(page, fen);
    assert.deepEqual(
      (await takeSpeech(page)).messages.filter((text) => text.includes("save")),
      [],
    );
  });
}

test("two tabs that go on with one game keep both lines, and say so", async (t) => {
  const { page, site } = await openGame(t, query());
  await play(page, "11-15");
  const tab = await newTab(page, site.url + query());
  const theirs = await play(tab, "22-17 9-13");
  await page.waitForFunction((save) => Object.values(localStorage).includes(save), (await savedGames(tab))[0][1]);
  await page.bringToFront();
  const ours = await play(page, "24-20");
  await waitForMessage(page, "This game also went on in another tab.");
  for (const [length, fen] of [
    ["2 moves", theirs],
    ["1 move,", ours],
  ]) {
    await fromMenu(page, "Your games");
    await page.getByRole("button", { name: length }).click();
    await waitForFen(page, fen);
  }
});

test("each of two tabs reloads into its own game", async (t) => {
  const { page, site } = await openGame(t);
  await press(page, "Two players", "Play");
  const first = await play(page, "11-15");
  const tab = await newTab(page, site.url);
  await press(tab, "New game", "Leave game", "Play");
  const second = await play(tab, "9-13");
  assert.equal((await reload(page)).fen, first);
  assert.equal((await reload(tab)).fen, second);
});

test("a setting changed in one tab survives a move in another", async (t) => {
  const { page, site } = await openGame(t, query());
  const tab = await newTab(page, site.url + query({ variant: "international" }));
  await press(tab, "Mute");
  const stored = await tab.evaluate(() => Object.values(localStorage));
  await page.waitForFunction((values) => values.every((value) => Object.values(localStorage).includes(value)), stored);
  await page.bringToFront();
  await play(page, "11-15");
  await reload(page);
  assert.ok(await button(page, "Unmute").isVisible());
});
