import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame } from "./support/browser.js";
import { quickenClock } from "./support/clock.js";
import { START, dialog, fenOf, moveList, press, query, selected, waitForFen, waitForMessage } from "./support/controls.js";
import { button, readGame, waitForState, waitForTurnAfter } from "./support/game.js";
import { CHAIN } from "./support/positions.js";
import { openWatched, takeSpeech, watchSpeech } from "./support/probes.js";
import { legalMoves, seededPicker } from "./support/rules.js";

/** The name of what has the focus, which must be visible. A square's name is its number. */
async function focused(page) {
  const { name, visible } = await page.evaluate(() => {
    const { activeElement } = document;
    const name = activeElement.dataset.square ?? activeElement.ariaLabel ?? activeElement.textContent;
    return { name, visible: getComputedStyle(activeElement).outlineStyle !== "none" };
  });
  assert.ok(visible, `the focus on "${name.slice(0, 40)}" is not visible`);
  return name;
}

/** Presses Tab until the focus is on something whose name fits. */
async function tabTo(page, name) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    const inPage = await page.evaluate(() => document.activeElement !== document.body);
    if (inPage && new RegExp(`^${name}$`).test(await focused(page))) return;
  }
  assert.fail(`Tab never reaches ${name}`);
}

const tabToBoard = (page) => tabTo(page, "\\d+");

async function activate(page, ...names) {
  for (const name of names) {
    await tabTo(page, name);
    await page.keyboard.press("Enter");
    await dialog(page, "One moment").waitFor({ state: "detached" });
  }
}

/** Walks the cursor to a square of 5 vs 10, whose rows of four run from right to left and upwards. */
async function arrowTo(page, square) {
  const [from, to] = [Number(await focused(page)) - 1, square - 1];
  const repeat = async (count, forwards, backwards) => {
    for (let press = 0; press < Math.abs(count); press++) await page.keyboard.press(count > 0 ? forwards : backwards);
  };
  await repeat(Math.floor(to / 4) - Math.floor(from / 4), "ArrowUp", "ArrowDown");
  await repeat((to % 4) - (from % 4), "ArrowLeft", "ArrowRight");
}

async function typeMove(page, text) {
  await page.keyboard.type(`${text}\n`);
}

function piecesIn(fen, colour) {
  return fen
    .split(":")
    .slice(1)
    .find((part) => part[0] === colour)
    .slice(1)
    .split(",")
    .filter(Boolean);
}

/** What a screen reader should hear of `move`, with the squares taken in ascending order. */
function spoken(fen, { route, fen: after }) {
  const [mover, other] = [fen[0], after[0]];
  const taken = piecesIn(fen, other).filter((piece) => !piecesIn(after, other).includes(piece));
  const crowned = piecesIn(fen, mover).includes(`${route[0]}`) && piecesIn(after, mover).includes(`K${route.at(-1)}`);
  const capturing = taken.length > 0 ? `, capturing ${taken.join(", ").replaceAll("K", "")}` : "";
  return `${mover === "B" ? "Fives" : "Tens"}: ${route[0]} to ${route.at(-1)}${capturing}${crowned ? ", and crowned" : ""}.`;
}

/** What is called out when `move` is a chain. */
function shouted({ route }) {
  return route.length > 2 ? [["Double!", "Triple!", "Quadruple!", "Quintuple!"][route.length - 3]] : [];
}

/** A line as `spoken` would write it, without the squares that the piece may go on to. */
function normalised(line) {
  const ascending = (squares) =>
    squares
      .split(", ")
      .sort((a, b) => a - b)
      .join(", ");
  return line.replace(/(?<=capturing )\d+(, \d+)*/, ascending).replace(/ (It can go|Go on) to \d.*/, "");
}

test("a whole game by keyboard alone, with everything announced exactly once", async (t) => {
  const { page } = await openWatched(t, [watchSpeech, quickenClock], "?seed=3");
  await activate(page, "Menu", "Settings", "Fast", "Close", "Easy", "Play");
  let game = await waitForState(page, "human");
  await takeSpeech(page);
  const pick = seededPicker(3);
  const [announced, messages] = [[], []];
  while (game.state !== "over") {
    const { fen } = game;
    const move = pick(legalMoves("english", fen));
    for (const [index, square] of move.route.entries()) {
      await arrowTo(page, square);
      await page.keyboard.press(index % 2 ? "Space" : "Enter");
    }
    game = await waitForTurnAfter(page, fen);
    const reply = legalMoves("english", move.fen).find((each) => each.fen === game.fen);
    const heard = await takeSpeech(page);
    assert.deepEqual(heard.announced.map(normalised), [
      `Selected ${move.route[0]}.`,
      ...move.route.slice(1, -1).map((square) => `Jumped to ${square}.`),
      spoken(fen, move),
      ...shouted(move),
      ...(reply ? [spoken(move.fen, reply), ...shouted(reply)] : []),
    ]);
    assert.deepEqual(heard.messages, [...new Set(heard.messages)], "a message was repeated");
    announced.push(...heard.announced);
    messages.push(...heard.messages);
  }
  assert.ok(["capturing", "crowned"].every((word) => announced.some((line) => line.includes(word))));
  assert.deepEqual(
    messages.filter((text) => /^(You win|The computer wins|It’s a draw)/.test(text)),
    [messages.at(-1)],
  );
  await activate(page, "Rematch");
  await waitForFen(page, START.english);
  assert.match(await focused(page), /^\d+$/, "the focus returns to the board");
});

test("each refusal is heard once, even when it is the same as the last", async (t) => {
  const { page } = await openWatched(t, [watchSpeech], query());
  await tabToBoard(page);
  await arrowTo(page, 1);
  await takeSpeech(page);
  for (let attempt = 0; attempt < 2; attempt++) {
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowDown");
    assert.deepEqual(await takeSpeech(page), {
      announced: [],
      messages: ["That coin is blocked. It has no free square to go to."],
    });
  }
});

test("the warnings of a draw, and the draw, are each heard once", async (t) => {
  const { page } = await openWatched(t, [watchSpeech, quickenClock], query({ fen: "B:WK32:BK1" }));
  await tabToBoard(page);
  await takeSpeech(page);
  const heard = [];
  for (let ply = 1; ply <= 60; ply++) {
    const fen = await fenOf(page);
    await typeMove(page, ["1-5", "32-28", "5-1", "28-32"][(ply - 1) % 4]);
    await waitForTurnAfter(page, fen);
    heard.push(...(await takeSpeech(page)).messages.map((text) => `${ply}: ${text.split(".")[0]}`));
  }
  assert.deepEqual(heard, ["50: 10 moves left before a draw", "55: 5 moves left before a draw", "60: It’s a draw"]);
});

test("the board is one tab stop, and each square says what it holds and what it can do", async (t) => {
  const { page } = await openGame(t, query({ fen: "B:WK32:B1,5" }));
  await tabToBoard(page);
  const label = (square) => page.locator(`[data-square="${square}"]`).getAttribute("aria-label");
  await arrowTo(page, 5);
  await page.keyboard.press("Space");
  const labels = await Promise.all([5, 9, 32, 20].map(label));
  assert.deepEqual(labels, ["5, Five, can move", "9, empty, can move here", "32, Ten king", "20, empty"]);
  await page.keyboard.press("Escape");
  assert.deepEqual(await selected(page), []);
  await page.keyboard.press("Tab");
  assert.equal(await focused(page), "Undo");
  await page.keyboard.press("Shift+Tab");
  assert.equal(await focused(page), "5");
});

test("moves can be typed, and a bad one is explained", async (t) => {
  const { page } = await openGame(t, query({ fen: "B:W6,7,14,15,32:B2" }));
  await tabToBoard(page);
  const faults = [
    ["2-", "That is not a move."],
    ["2-44", "There is no square 44."],
    ["2x18", "More than one capture fits."],
  ];
  for (const [text, sentence] of faults) {
    await typeMove(page, text);
    await waitForMessage(page, sentence);
  }
  await typeMove(page, "2x9x18");
  await waitForState(page, "human");
  await page.keyboard.type("32 29");
  await page.keyboard.press("Backspace");
  assert.equal(await page.locator(".typed").textContent(), "Move: 32-2");
  await typeMove(page, "8");
  assert.deepEqual(await moveList(page), ["2x9x18", "32-28"]);
});

test("the shortcuts work on the board", async (t) => {
  const { page } = await openGame(t, query({ fen: CHAIN }));
  await tabToBoard(page);
  await page.keyboard.press("h");
  await waitForMessage(page, "Look at the ringed coin");
  await typeMove(page, "9x25");
  await waitForTurnAfter(page, CHAIN);
  await page.keyboard.press("u");
  assert.equal(await fenOf(page), CHAIN);
  await page.keyboard.press("f");
  assert.equal(await page.locator("[data-square]").first().getAttribute("data-square"), "1");
  await page.keyboard.press("m");
  assert.ok(await button(page, "Unmute").isVisible());
  await page.keyboard.press("?");
  await dialog(page, "How to play").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("n");
  assert.equal((await readGame(page)).state, "menu");
});

const FROM_MENU = [
  ...["Offer a draw", "Resign", "Move list", "Export"].map((name) => ["This game", name]),
  ...["Your progress", "Import PDN or FEN"].map((name) => ["More", name]),
  ...["This game", "More", "How to play", "Puzzles", "Your games", "Settings"].map((name) => [name]),
];

test("every dialog holds the focus, and Escape gives it back", async (t) => {
  const { page } = await openGame(t, query());
  await tabToBoard(page);
  await typeMove(page, "11-15");
  await waitForTurnAfter(page, START.english);
  // Past a dialog's last control the focus visits the browser's own, which the page sees as its body.
  const isHeld = () => page.evaluate(() => Boolean(document.activeElement.closest("dialog, body:not(:focus-within)")));
  for (const path of [["New game"], ["Menu"], ...FROM_MENU.map((names) => ["Menu", ...names])]) {
    await activate(page, ...path);
    assert.equal(await page.locator("dialog:modal :focus").count(), 1, `${path} takes the focus`);
    for (let presses = await page.locator("dialog :is(button, textarea)").count(); presses >= -1; presses--) {
      await page.keyboard.press("Tab");
      assert.ok(await isHeld(), `${path} lost the focus`);
    }
    if (!(await page.locator("dialog :focus").count())) await page.keyboard.press("Tab");
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.equal(await focused(page), path[0], `after ${path}`);
  }
});

test("Enter acts on the square that has the document's focus, as a screen reader moves it", async (t) => {
  const { page } = await openGame(t, query());
  await tabToBoard(page);
  for (const square of [12, 16]) {
    await page.locator(`[data-square="${square}"]`).focus();
    await page.keyboard.press("Enter");
  }
  await waitForTurnAfter(page, START.english);
  assert.deepEqual(await moveList(page), ["12-16"]);
  assert.equal(await focused(page), "16");
});

test("a stray typed digit hides no message", async (t) => {
  const { page } = await openGame(t, query());
  await tabToBoard(page);
  await page.keyboard.type("1");
  await press(page, "Hint");
  await waitForMessage(page, /\w/);
  assert.ok(await page.getByText("Move: 1").isVisible());
  assert.ok(await page.locator("#message").isVisible());
});
