// Everything round the board: the address, buttons, the menu, messages and lists.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button, readGame, tapRoute, waitForGame, waitForState, waitForTurnAfter } from "./game.js";
import { legalMoves } from "./rules.js";

const run = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index).join();

export const START = {
  english: `B:W${run(21, 32)}:B${run(1, 12)}`,
  international: `W:W${run(31, 50)}:B${run(1, 20)}`,
};
export const VARIANTS = Object.keys(START);

/** A query that starts a game at once: 5 vs 10 for two players, unless `parameters` say otherwise. */
export function query(parameters = {}) {
  return `?${new URLSearchParams({ variant: "english", opponent: "human", seed: 1, ...parameters })}`;
}

export async function visit(page, address) {
  await page.goto(address);
  return waitForState(page);
}

export async function reload(page) {
  await page.reload();
  return waitForState(page);
}

/** Runs `leave` in a page or frame, which may be gone before it can answer. */
export async function navigateFromInside(frame, leave) {
  await frame.evaluate(leave).catch((error) => {
    if (!error.message.includes("Execution context was destroyed")) throw error;
  });
}

export async function fenOf(page) {
  return (await readGame(page)).fen;
}

export function waitForFen(page, fen) {
  return waitForGame(page, `#game[data-fen="${fen}"]:not([data-state="moving"])`);
}

/** The open dialog, if it has this title. */
export function dialog(page, name) {
  return page.getByRole("dialog", { name, exact: true });
}

/** Clicks each button in turn, in the open dialog if there is one, and waits for the code of what it opens. */
export async function press(page, ...names) {
  for (const name of names) {
    const open = page.locator("dialog[open]");
    await button((await open.count()) ? open : page, name).click();
    await dialog(page, "One moment").waitFor({ state: "detached" });
  }
}

/** Presses the start screen's card, which leads to the ladder or to the players. */
export async function pressRival(page) {
  await page.locator(".rival button").click();
  await dialog(page, "One moment").waitFor({ state: "detached" });
}

const BOARD_MENU = /^(Offer a draw|Resign|Review|Face to face|Side by side|Flip board|Move list|Share|Embed|Export|Analyse|Names and result|Play on against…|Play on from here|Starting position)$/;
const MORE_MENU = /^(Your progress|Lesson|Import PDN or FEN|Set up a position|Games in the file|Open on its own)$/;

/** Opens the menu, and the list in it that has the entry `name`. */
export async function menuWith(page, name) {
  await press(page, "Menu");
  if (BOARD_MENU.test(name)) await page.getByRole("button", { name: /^This (game|position)$/ }).click();
  if (MORE_MENU.test(name)) await press(page, "More");
}

export async function fromMenu(page, ...names) {
  await menuWith(page, names[0]);
  await press(page, ...names);
}

/** Clicks a choice or a switch in the settings, and closes them. */
export async function changeSetting(page, label) {
  await fromMenu(page, "Settings");
  await dialog(page, "Settings").getByText(label, { exact: true }).click();
  await press(page, "Close");
}

export async function messageOf(page) {
  return (await page.locator("#message").textContent()).trim();
}

/** Waits until `#message` has some text or matches a pattern, and returns all of it. */
export async function waitForMessage(page, hasText) {
  await page
    .locator("#message", { hasText })
    .waitFor({ state: "attached" })
    .catch(async () => assert.fail(`expected the message ${hasText}, but it is "${await messageOf(page)}"`));
  return messageOf(page);
}

export function routeOf(move) {
  return move.split(/[-x]/).map(Number);
}

/** The legal move written `text`, in full or by its two ends. */
export function findMove(variant, fen, text) {
  const wanted = routeOf(text).join();
  const fits = ({ route }) => wanted === route.join() || wanted === [route[0], route.at(-1)].join();
  return legalMoves(variant, fen).find(fits) ?? assert.fail(`${text} is not legal in ${fen}`);
}

/** Taps out each of `moves`, such as "11-15 22-18", waiting for any reply. Returns the last FEN. */
export async function play(page, moves) {
  for (const text of moves.split(" ")) {
    const { fen, variant } = await waitForState(page, "human");
    await tapRoute(page, findMove(variant, fen, text).route);
    await waitForTurnAfter(page, fen);
  }
  return fenOf(page);
}

export async function moveList(page) {
  return (await page.locator(":is(.table, .notes) > .moves .move").allTextContents()).filter((text) => /\d/.test(text));
}

/** The numbers of the squares that match `selector`, such as "[data-lit]", in ascending order. */
export async function squaresWith(page, selector) {
  const numbers = (squares) => squares.map(({ dataset }) => Number(dataset.square)).sort((a, b) => a - b);
  return page.locator(`[data-square]${selector}`).evaluateAll(numbers);
}

export function selected(page) {
  return squaresWith(page, '[aria-selected="true"]');
}

/** The lines of the list in the open dialog. */
export function listed(page) {
  return page.locator("dialog .item").allTextContents();
}

/** Pastes PDN or a FEN into the import dialog and loads it. */
export async function importText(page, text) {
  if (!(await page.locator("#pasted").count())) await fromMenu(page, "Import PDN or FEN");
  await page.locator("#pasted").fill(text);
  await press(page, "Load");
}

/** A file that lasts as long as `page`. Playwright would decode a buffer slowly, on the page's own thread. */
export function fileOnDisk(page, contents) {
  const folder = mkdtempSync(join(tmpdir(), "draughts-"));
  page.once("close", () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "games.pdn"), contents);
  return join(folder, "games.pdn");
}

/** Presses Open a file, and returns Playwright's file chooser. */
export async function chooseFile(page) {
  if (!(await page.locator("#pasted").count())) await fromMenu(page, "Import PDN or FEN");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
  return chooser;
}

export async function openFile(page, contents) {
  await (await chooseFile(page)).setFiles(fileOnDisk(page, contents));
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export function clipboardOf(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}
