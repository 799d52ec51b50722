import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openGame } from "./support/browser.js";
import { withClockStopped } from "./support/clock.js";
import {
  START,
  changeSetting,
  fenOf,
  findMove,
  messageOf,
  moveList,
  play,
  query,
  selected,
  squaresWith,
  visit,
  waitForFen,
  waitForMessage,
} from "./support/controls.js";
import { drawingOver, frames, paintedSquares, repaintedSince, watchDrawing } from "./support/frames.js";
import { centreOf, drag, playTurn, tap, tapRoute, waitForState, waitForTurnAfter } from "./support/game.js";
import { CHAIN } from "./support/positions.js";
import { openWatched } from "./support/probes.js";

async function dragByPen(page, fromSquare, toSquare) {
  const [from, to] = [await centreOf(page, fromSquare), await centreOf(page, toSquare)];
  const session = await page.context().newCDPSession(page);
  const send = (type, point, buttons) =>
    session.send("Input.dispatchMouseEvent", {
      type,
      ...point,
      button: "left",
      buttons,
      clickCount: 1,
      pointerType: "pen",
    });
  await send("mousePressed", from, 1);
  await send("mouseMoved", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 1);
  await send("mouseMoved", to, 1);
  await send("mouseReleased", to, 0);
}

for (const input of ["mouse", "touch", "pen"]) {
  test(`a drag by ${input} plays a chain jump by jump, and a bad drop plays nothing`, async (t) => {
    const { page } = await openGame(t, query({ fen: CHAIN }), input === "touch" ? PHONE : {});
    await page.evaluate(() => addEventListener("pointerup", ({ pointerType }) => (window.lifted = pointerType)));
    const slide = (from, to) => (input === "pen" ? dragByPen(page, from, to) : drag(page, from, to, input));
    await slide(9, 13);
    await waitForMessage(page, "You must capture");
    assert.equal(await fenOf(page), CHAIN);
    await slide(9, 18);
    await page.locator('[data-square="25"][data-lit]').waitFor();
    await slide(18, 25);
    assert.equal((await waitForTurnAfter(page, CHAIN)).fen, "W:W32:B1,25");
    assert.equal(await page.evaluate(() => window.lifted), input);
  });
}

test("selecting lights a piece's squares; another piece switches, and the same one lets go", async (t) => {
  const { page } = await openGame(t, query());
  assert.deepEqual(await squaresWith(page, "[data-movable]"), [9, 10, 11, 12]);
  const untouched = await paintedSquares(page);
  await tap(page, 11);
  assert.deepEqual(await squaresWith(page, "[data-lit]"), [15, 16]);
  assert.deepEqual(await repaintedSince(page, untouched), [11, 15, 16]);
  await tap(page, 9);
  assert.deepEqual(await squaresWith(page, "[data-lit]"), [13, 14]);
  await tap(page, 9);
  assert.deepEqual(await selected(page), []);
  assert.deepEqual(await repaintedSince(page, untouched), []);
});

test("a tap on a light square snaps to the piece or lit square beside it", async (t) => {
  const { page } = await openGame(t, query(), PHONE);
  const tapBeside = async (square) => {
    const { x, y, width, height } = await page.locator(`[data-square="${square}"]`).boundingBox();
    await page.touchscreen.tap(x + width * 1.15, y + height / 2);
  };
  await tapBeside(11);
  await page.locator('[data-square="11"][aria-selected="true"]').waitFor();
  await tapBeside(15);
  await waitForFen(page, findMove("english", START.english, "11-15").fen);
});

const REFUSALS = [
  [{ fen: "B:W18,32:B5,15" }, [5], "You must capture. Capturing is compulsory"],
  [{ fen: CHAIN }, [9, 18, 1], "Keep jumping."],
  [{ fen: CHAIN }, [9, 25], "One jump at a time."],
  [{ variant: "international", fen: "W:W31,35:B19,27,30" }, [31], "That takes 1. You must take 2."],
  [{ variant: "international", fen: "W:W28,46:B4,33" }, [46], "Men capture backwards too."],
  [{ fen: START.english }, [1], "That coin is blocked."],
  [{ fen: START.english }, [22], "That coin is your opponent’s."],
  [{ fen: START.english }, [15], "There is no coin on that square."],
  [{ fen: START.english }, [11, 19], "That square is out of reach."],
  [{ fen: "B:W32:B14" }, [14, 10], "Coins cannot step backwards."],
  [{ fen: "B:W10:B14" }, [14, 7], "Coins cannot capture backwards."],
];

test("an illegal choice changes nothing, and its rule is named", async (t) => {
  const { page, site } = await openGame(t);
  for (const [parameters, taps, sentence] of REFUSALS) {
    await t.test(sentence, async () => {
      await visit(page, site.url + query(parameters));
      await tapRoute(page, taps);
      await waitForMessage(page, sentence);
      assert.equal(await fenOf(page), parameters.fen);
    });
  }
});

test("a chain shows its path, and either of two routes with the same ends can be chosen", async (t) => {
  const fen = "B:W6,7,14,15:B2";
  const { page } = await openGame(t, query({ fen }));
  await tapRoute(page, [2, 11]);
  assert.deepEqual(await squaresWith(page, '[aria-label$="jumped"]'), [7]);
  assert.deepEqual(await squaresWith(page, "[data-lit]"), [18]);
  assert.equal(await fenOf(page), fen);
  await tap(page, 18);
  await waitForFen(page, "W:W6,14:B18");
  assert.deepEqual(await moveList(page), ["2x11x18"]);
});

test("a setting plays a whole chain from one tap on its last square", async (t) => {
  const { page } = await openGame(t, query({ fen: CHAIN }));
  await changeSetting(page, "Play a chain with one tap on its last square");
  await tapRoute(page, [9, 25]);
  await waitForFen(page, "W:W32:B1,25");
});

test("a surprising rule is explained the first time only", async (t) => {
  const { page } = await openGame(t, query({ variant: "international", fen: "W:W28,46,47:B4,5,11,33,7" }));
  const fen = await fenOf(page);
  await play(page, "28x39");
  assert.match(await messageOf(page), /^A backward capture\./);
  await page.getByRole("button", { name: "Undo" }).click();
  await waitForFen(page, fen);
  await play(page, "28x39");
  assert.equal(await messageOf(page), "");
});

test("taps repeated during the animations play the move once", async (t) => {
  const { page } = await openGame(t, query({ opponent: "easy" }), { reducedMotion: "no-preference" });
  await withClockStopped(page, () => tapRoute(page, [9, 13, 13, 13, 9, 13]));
  await waitForTurnAfter(page, START.english);
  const moves = await moveList(page);
  assert.deepEqual([moves[0], moves.length], ["9-13", 2]);
});

test("an idle page asks for no frame and paints nothing", async (t) => {
  const { page, site } = await openWatched(t, [watchDrawing], "", { reducedMotion: "no-preference" });
  const assertIdle = async (when) => {
    await frames(page, 5);
    assert.deepEqual(await drawingOver(page, 45), { frames: 0, strokes: 0 }, when);
  };
  await page.waitForLoadState("networkidle");
  await assertIdle("on the start screen");
  await visit(page, site.url + query({ opponent: "easy" }));
  await assertIdle("before the first move");
  await tap(page, 12);
  await assertIdle("with a piece selected");
  await playTurn(page);
  assert.ok(await page.evaluate(() => window.drawing.frames > 0 && window.drawing.strokes > 0), "a move is drawn");
  await assertIdle("after a move and its reply");
  await visit(page, site.url + query({ opponent: "hard", side: "second", think: 60_000 }));
  await waitForState(page, "thinking");
  await assertIdle("while the computer thinks");
});
