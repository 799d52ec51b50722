import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { quickenClock } from "./support/clock.js";
import { START, messageOf, moveList, query } from "./support/controls.js";
import { button, playGame } from "./support/game.js";
import { openWatched } from "./support/probes.js";
import { legalMoves, replay } from "./support/rules.js";

// Between two players, these seeds give short games.
const GAMES = [
  { variant: "international", input: "mouse", opponent: "human", seed: 1 },
  { variant: "international", input: "touch", opponent: "human", seed: 6 },
  { variant: "international", input: "mouse", opponent: "easy" },
  { variant: "international", input: "touch", opponent: "normal", side: "second" },
  { variant: "english", input: "mouse", opponent: "normal" },
  { variant: "english", input: "touch", opponent: "easy", side: "second" },
  { variant: "english", input: "mouse", opponent: "human", seed: 1 },
  { variant: "english", input: "touch", opponent: "human", seed: 3 },
];

/** The result that the rules give a finished game: a side that can still move has drawn. */
function resultOf(variant, fen) {
  if (legalMoves(variant, fen).length > 0) return "draw";
  return fen[0] === (variant === "english" ? "B" : "W") ? "second" : "first";
}

for (const { variant, input, opponent, side = "first", seed } of GAMES) {
  test(`a whole game of ${variant} by ${input} against ${opponent}`, async (t) => {
    const device = input === "touch" ? PHONE : {};
    const { page } = await openWatched(t, [quickenClock], query({ variant, opponent, side }), device);
    const { fen, result, turns } = await playGame(page, { variant, input, seed });
    assert.equal(result, resultOf(variant, fen));
    assert.match(await messageOf(page), result === "draw" ? /^It’s a draw\. \w/ : /wins?[!.] .*(left|no legal move)\./);
    assert.ok(turns > 10);
    const moves = await moveList(page);
    const isOwn = (_, ply) => opponent === "human" || ply % 2 === (side === "first" ? 0 : 1);
    assert.equal(moves.filter(isOwn).length, turns, "the player made every move of their side, and no other");
    assert.deepEqual(replay(t, [{ variant, fen: START[variant], moves }]), [fen]);
    assert.ok(await button(page, "Rematch").isVisible());
  });
}
