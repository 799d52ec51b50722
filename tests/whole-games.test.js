import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { PHONE, openGame } from "./support/browser.js";
import { changeSetting, messageOf, moveList, query } from "./support/controls.js";
import { button, playGame } from "./support/game.js";
import { legalMoves } from "./support/rules.js";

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

// Most of a game is spent waiting for its animations, so several run at once.
describe("a whole game", { concurrency: 4 }, () => {
  for (const { variant, input, opponent, side = "first", seed } of GAMES) {
    test(`of ${variant} by ${input} against ${opponent}`, async (t) => {
      const { page } = await openGame(t, query({ variant, opponent, side }), input === "touch" ? PHONE : {});
      await changeSetting(page, "Fast");
      const { fen, result, turns } = await playGame(page, { variant, input, seed });
      assert.equal(result, resultOf(variant, fen));
      assert.match(
        await messageOf(page),
        result === "draw" ? /^It’s a draw\. \w/ : /wins?[!.] .*(left|no legal move)\./,
      );
      assert.ok(turns > 10 && (await moveList(page)).length >= turns);
      assert.ok(await button(page, "Rematch").isVisible());
    });
  }
});
