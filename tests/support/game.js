// Plays the game as a person does. A `view` is the Playwright Page or Frame that holds it.
import assert from "node:assert/strict";
import { legalMoves, seededPicker } from "./rules.js";

const pageOf = (view) => view.page?.() ?? view;

/** `{ fen, state, result }` as `#game` gives them. */
export function readGame(view) {
  return view.evaluate(() => ({ ...document.getElementById("game").dataset }));
}

/** Runs in the page. Gives the data of `#game` as soon as it matches `selector`, or null after a few seconds. */
function watchGame(selector) {
  return new Promise((resolve) => {
    const finish = (data) => {
      observer.disconnect();
      clearTimeout(timer);
      resolve(data);
    };
    const look = () => {
      const game = document.querySelector(selector);
      if (game) finish({ ...game.dataset });
    };
    const observer = new MutationObserver(look);
    const timer = setTimeout(finish, 5000, null);
    observer.observe(document, { subtree: true, attributeFilter: ["data-state", "data-fen"] });
    look();
  });
}

/** Waits until `#game` matches `selector`. Returns what `readGame` does. */
export async function waitForGame(view, selector) {
  const game = await view.evaluate(watchGame, selector).catch(() => null);
  if (game) return game;
  // Playwright's own wait outlasts a navigation and explains a failure, but it looks only twice a second.
  await view.locator(selector).waitFor({ state: "attached" });
  return readGame(view);
}

/** Waits for one of `states`, or for any state if none is given. Returns what `readGame` does. */
export function waitForState(view, ...states) {
  return waitForGame(view, states.map((state) => `#game[data-state="${state}"]`).join() || "#game[data-state]");
}

/** Waits until the position is no longer `fen` and the game waits for the player or is over. */
export function waitForTurnAfter(view, fen) {
  return waitForGame(view, `#game:not([data-fen="${fen}"]):is([data-state="human"], [data-state="over"])`);
}

export function button(view, name) {
  return view.getByRole("button", { name, exact: true });
}

/** The centre of a square in the top page's viewport. */
export async function centreOf(view, square) {
  const selector = `[data-square="${square}"]`;
  // Playwright allows for a frame's place in the page, at several times the cost of asking the page.
  const { x, y, width, height } = await (view === pageOf(view)
    ? view.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector)
    : view.locator(selector).boundingBox());
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps a square. `input` is "mouse", or "touch" in a context with `hasTouch`. */
export async function tap(view, square, input = "mouse") {
  const { x, y } = await centreOf(view, square);
  await (input === "touch" ? pageOf(view).touchscreen.tap(x, y) : pageOf(view).mouse.click(x, y));
}

export async function tapRoute(view, route, input) {
  for (const square of route) await tap(view, square, input);
}

/** Puts a finger down on one point, slides it to another and lifts it. */
export async function swipe(view, from, to) {
  const page = pageOf(view);
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [from]);
  for (let step = 1; step <= 8; step++) {
    await send("touchMove", [{ x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 }]);
  }
  await send("touchEnd", []);
  await session.detach();
}

/** Taps twice on the middle of `locator`. The touches carry their own times, so a busy machine cannot part them. */
export async function doubleTap(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  const session = await locator.page().context().newCDPSession(locator.page());
  const began = Date.now() / 1000;
  const send = (type, touchPoints, after) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + after });
  await locator.page().evaluate(() => {
    window.clicks = 0;
    window.onclick = () => void window.clicks++;
  });
  for (const [index, after] of [0, 0.15].entries()) {
    await send("touchStart", [point], after);
    await send("touchEnd", [], after + 0.04);
    await locator.page().waitForFunction((index) => window.clicks > index, index);
  }
  await session.detach();
}

/** Drags from one square to another. */
export async function drag(view, fromSquare, toSquare, input = "mouse") {
  const [from, to] = [await centreOf(view, fromSquare), await centreOf(view, toSquare)];
  if (input === "touch") return swipe(view, from, to);
  const { mouse } = pageOf(view);
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 6 });
  await mouse.up();
}

/** Fails unless `fen` is the position after `move`, or after one legal reply to it. */
export function assertFollows(variant, move, fen) {
  const follows = fen === move.fen || legalMoves(variant, move.fen).some((reply) => reply.fen === fen);
  assert.ok(follows, `${move.text} leads to ${move.fen}, but the page shows ${fen}`);
}

/** Plays one legal move, waits for any reply and checks both. Returns what `readGame` does. */
export async function playTurn(view, { variant = "english", input, pick = (moves) => moves[0] } = {}) {
  const { fen } = await waitForState(view, "human");
  const move = pick(legalMoves(variant, fen));
  await tapRoute(view, move.route, input);
  const game = await waitForTurnAfter(view, fen);
  assertFollows(variant, move, game.fen);
  return game;
}

/** Plays seeded random moves to the end of the game. Returns `{ fen, state, result, turns }`. */
export async function playGame(view, { variant = "english", input, seed = 1 } = {}) {
  const pick = seededPicker(seed);
  let game = await waitForState(view, "human", "over");
  let turns = 0;
  for (; game.state !== "over"; turns++) {
    assert.ok(turns < 600, "the game does not end");
    game = await playTurn(view, { variant, input, pick });
  }
  return { ...game, turns };
}
