import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openGame } from "./support/browser.js";
import {
  START,
  dialog,
  fenOf,
  fromMenu,
  messageOf,
  moveList,
  play,
  press,
  query,
  selected,
  visit,
  waitForFen,
  waitForMessage,
} from "./support/controls.js";
import { button, centreOf, playTurn, readGame, tap, tapRoute, waitForState, waitForTurnAfter } from "./support/game.js";
import { CHAIN, LAST_COIN } from "./support/positions.js";

const seat = (page, side) => page.locator(`.seat[data-side="${side}"]`).textContent();

test("on a first visit, one tap on Play starts 5 vs 10 as the Fives against the first of the ladder", async (t) => {
  const { page } = await openGame(t, "", PHONE);
  assert.equal((await readGame(page)).state, "menu");
  await button(page, "Play").tap();
  assert.equal((await waitForState(page, "human")).fen, START.english);
  assert.match(await seat(page, "first"), /^You Your move.*12 coins left/);
  assert.match(await seat(page, "second"), /^Chick 1 of 12/);
  await playTurn(page, { input: "touch" });
});

test("the start screen's choices are played, and offered again on the next visit", async (t) => {
  const { page, site } = await openGame(t);
  await press(page, "International", "Play Black moves second", "Normal", "Play");
  assert.match((await waitForTurnAfter(page, START.international)).fen, /^B:/);
  assert.match(await seat(page, "first"), /^Computer Normal/);
  assert.ok((await centreOf(page, 1)).y > (await centreOf(page, 50)).y, "the player's side is at the bottom");
  await press(page, "New game", "Leave game");
  await visit(page, site.url);
  const chosen = await page.locator('[aria-pressed="true"]').allTextContents();
  assert.deepEqual(chosen, ["International", "Normal", "second"]);
});

test("Hard and Match me play legal moves, and the same seed gives the same Easy game", async (t) => {
  const { page, site } = await openGame(t);
  const games = [];
  for (const [slot, opponent] of ["easy", "easy", "hard", "match"].entries()) {
    await visit(page, site.url + query({ opponent, slot, seed: 7, think: 100 }));
    for (let turn = 0; turn < 3; turn++) await playTurn(page);
    games.push(await moveList(page));
  }
  assert.deepEqual(
    games.map((moves) => moves.length),
    [6, 6, 6, 6],
  );
  assert.deepEqual(games[0], games[1]);
});

test("Undo takes back the player's move with its reply, or one move between two players", async (t) => {
  const { page, site } = await openGame(t, query({ opponent: "easy" }));
  assert.ok(await button(page, "Undo").isDisabled());
  await play(page, "11-15");
  await press(page, "Undo");
  assert.deepEqual([await fenOf(page), await moveList(page)], [START.english, []]);
  await visit(page, site.url + query());
  const first = await play(page, "11-15");
  await play(page, "22-18");
  await press(page, "Undo");
  assert.equal(await fenOf(page), first);
});

test("Undo works in mid-chain, while the computer thinks, and after the end", async (t) => {
  const { page, site } = await openGame(t, query({ fen: CHAIN }));
  await tapRoute(page, [9, 18]);
  await press(page, "Undo");
  assert.deepEqual([await fenOf(page), await selected(page)], [CHAIN, []]);
  await play(page, "9x18x25");

  await visit(page, site.url + query({ opponent: "hard", think: 60_000 }));
  await tapRoute(page, [11, 15]);
  await waitForState(page, "thinking");
  await press(page, "Undo");
  assert.equal((await waitForState(page, "human")).fen, START.english);

  await visit(page, site.url + query({ opponent: "easy", fen: LAST_COIN }));
  await play(page, "14x21");
  await press(page, "Undo");
  const { fen, result } = await waitForState(page, "human");
  assert.deepEqual([fen, result], [LAST_COIN, undefined]);
});

test("the result says who won and why, and a rematch keeps the score", async (t) => {
  const { page } = await openGame(t, query({ opponent: "easy", fen: LAST_COIN }));
  await play(page, "14x21");
  assert.equal((await readGame(page)).result, "first");
  assert.equal(await messageOf(page), "You win! The Tens have no coins left.");
  assert.equal(await page.getByRole("dialog").count(), 0, "nothing covers the final board");
  assert.equal(await page.locator(".score").textContent(), "You 1–0 Computer");
  await press(page, "Rematch");
  assert.equal((await waitForState(page, "human")).fen, LAST_COIN);
  await fromMenu(page, "Resign", "Resign");
  await waitForState(page, "over");
  assert.equal(await page.locator(".score").textContent(), "You 1–1 Computer");
});

test("resigning asks first", async (t) => {
  const { page } = await openGame(t, query({ opponent: "easy" }));
  await fromMenu(page, "Resign", "Keep playing");
  assert.equal((await readGame(page)).state, "human");
  await fromMenu(page, "Resign", "Resign");
  assert.equal((await waitForState(page, "over")).result, "second");
  assert.equal(await messageOf(page), "The computer wins. You resigned.");
});

test("a draw offer goes to the other player", async (t) => {
  const { page } = await openGame(t, query());
  await fromMenu(page, "Offer a draw");
  await dialog(page, "The Fives offer a draw").waitFor();
  await press(page, "Decline");
  assert.equal((await readGame(page)).state, "human");
  await fromMenu(page, "Offer a draw", "Accept");
  assert.equal((await waitForState(page, "over")).result, "draw");
});

test("the computer declines a draw when ahead, and accepts one in a drawn ending", async (t) => {
  const { page, site } = await openGame(t, query({ opponent: "normal", fen: "B:W25-32:B1,2" }));
  await fromMenu(page, "Offer a draw");
  await waitForMessage(page, "The computer declines the draw.");
  await playTurn(page);
  await visit(page, site.url + query({ variant: "international", opponent: "normal", fen: "W:WK47:BK1" }));
  await waitForMessage(page, "This ending is a draw.");
  await press(page, "Offer a draw");
  assert.equal((await waitForState(page, "over")).result, "draw");
});

test("flipping turns the board round, and taps follow it", async (t) => {
  const { page } = await openGame(t, query());
  const [near, far] = [await centreOf(page, 4), await centreOf(page, 29)];
  assert.ok(near.y > far.y && near.x < far.x, "square 4 begins at the bottom left");
  await fromMenu(page, "Flip board");
  assert.deepEqual([await centreOf(page, 4), await centreOf(page, 29)], [far, near]);
  await play(page, "11-15");
  assert.deepEqual(await moveList(page), ["11-15"]);
});

test("two players are told whose turn it is, and can sit face to face", async (t) => {
  const { page } = await openGame(t, query(), { viewport: { width: 768, height: 1024 } });
  const active = page.locator(".seat[data-active]");
  assert.match(await active.textContent(), /^Fives to move/);
  await fromMenu(page, "Face to face");
  await play(page, "11-15");
  assert.match(await active.textContent(), /^Tens to move/);
  assert.equal(await active.evaluate((bar) => getComputedStyle(bar).rotate), "180deg");
});

test("New game asks only when a game is in progress", async (t) => {
  const { page } = await openGame(t, query());
  await press(page, "New game");
  await waitForState(page, "menu");
  await press(page, "Play");
  const fen = await play(page, "11-15");
  await press(page, "New game");
  await dialog(page, "Start a new game?").waitFor();
  await press(page, "Keep playing");
  assert.equal((await waitForState(page, "human")).fen, fen);
  await press(page, "New game", "Leave game", "Play");
  await waitForFen(page, START.english);
});

const BAD_ADDRESSES = [
  [{ variant: "chess" }, /bad “variant”.*“chess”/],
  [{ opponent: "<b>me</b>" }, /bad “opponent”.*“<b>me<\/b>”/],
  [{ side: "left" }, /bad “side”/],
  [{ seed: "-1" }, /bad “seed”/],
  [{ think: "0" }, /bad “think”/],
  [{ fen: "nonsense" }, /A FEN has three parts/],
  [{ fen: "B:W33:B1" }, /Square 33 is off the board/],
  [{ fen: "B:W21:B21" }, /Square 21 is given twice/],
  [{ fen: "B:W21:B29" }, /square 29 stands on its crowning row/],
  [{ fen: "B:W21:B1-13" }, /Too many pieces/],
];

test("a bad address gets a message that names it, and the start screen", async (t) => {
  const { page, site } = await openGame(t);
  for (const [parameters, pattern] of BAD_ADDRESSES) {
    assert.equal((await visit(page, site.url + query(parameters))).state, "menu");
    assert.match(await messageOf(page), pattern);
    assert.ok(await page.locator("#message").isVisible());
  }
  await press(page, "Play");
  assert.equal((await waitForState(page, "human")).fen, START.english);
});

test("the full-screen button goes there and back", async (t) => {
  const { page } = await openGame(t, query());
  await press(page, "Full screen");
  await button(page, "Leave full screen").waitFor();
  assert.ok(await page.evaluate(() => document.fullscreenElement !== null));
  await press(page, "Leave full screen");
  await button(page, "Full screen").waitFor();
  assert.ok(await page.evaluate(() => document.fullscreenElement === null));
});

test("where full screen is not allowed, a link opens the same game on its own", async (t) => {
  const { page, site } = await openGame(t);
  await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  await visit(page, site.url + query());
  const fen = await play(page, "11-15");
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Open on its own" }).click();
  assert.equal((await waitForState(await opened)).fen, fen);
});

const CRASHES = {
  "a panic": () => {
    document.createElement = document.createElementNS = () => {
      throw new Error("No more elements.");
    };
  },
  "a trap": () => {
    // A module whose one function, `trap`, is the instruction `unreachable`.
    const code = "AGFzbQEAAAABBAFgAAADAgEABwgBBHRyYXAAAAoFAQMAAAs=";
    const module = new WebAssembly.Module(Uint8Array.from(atob(code), (character) => character.charCodeAt(0)));
    CanvasRenderingContext2D.prototype.fillRect = new WebAssembly.Instance(module).exports.trap;
  },
};

for (const [name, sabotage] of Object.entries(CRASHES)) {
  test(`${name} shows a message, and Reload goes on from the last move`, async (t) => {
    const { page } = await openGame(t, query());
    const fen = await play(page, "11-15");
    await page.evaluate(sabotage);
    await tap(page, 22);
    await page.getByRole("alert").getByText("The game has stopped").waitFor();
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    assert.equal((await waitForState(page, "human")).fen, fen);
    assert.notDeepEqual(page.errors.splice(0), []);
  });
}
