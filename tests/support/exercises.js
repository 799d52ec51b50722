// The lessons and puzzles that ship with the game.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findMove, play } from "./controls.js";
import { waitForGame } from "./game.js";
import { ROOT } from "./paths.js";

/** Each of "lessons" or "puzzles" as `{ label, fen, moves }`, with the moves of its first solution. */
export function exercises(kind, variant) {
  const lines = readFileSync(join(ROOT, `web/data/${kind}-${variant}.txt`), "utf8").split(/\r?\n/);
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const [label, fen, ...moves] = line.split("|")[0].trim().split(" ");
      return { label, fen, moves };
    });
}

/** Plays the learner's moves. Returns the position in which the whole solution should end. */
export async function solve(page, variant, { fen, moves }) {
  await play(page, moves.filter((_, ply) => ply % 2 === 0).join(" "));
  return moves.reduce((position, text) => findMove(variant, position, text).fen, fen);
}

/** Solves the puzzle that is on the board, or about to be. Returns its FEN. */
export async function solveShown(page) {
  const { fen, variant } = await waitForGame(page, '#game[data-state="human"]:not(:has(dialog))');
  await solve(page, variant, exercises("puzzles", variant).find((puzzle) => puzzle.fen === fen));
  return fen;
}
