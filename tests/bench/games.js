// Sensible games to measure on: Normal against itself, after a random opening.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { START, routeOf } from "../support/controls.js";
import { legalMoves, seededPicker } from "../support/rules.js";

const RANDOM_MOVES = 4;

function hubPosition(variant, fen) {
  const [turn, ...sides] = fen.split(":");
  const squares = Array(variant === "english" ? 32 : 50).fill("e");
  for (const side of sides) {
    for (const piece of side.slice(1).split(",").filter(Boolean)) {
      squares[piece.replace("K", "") - 1] = piece.startsWith("K") ? side[0] : side[0].toLowerCase();
    }
  }
  return turn + squares.join("");
}

function startNormal(variant) {
  const engine = spawn(process.env.DRAUGHTS_CLI, ["hub"], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  const kind = variant === "english" ? "english" : "normal";
  engine.stdin.write(`hub\nset-param name=variant value=${kind}\nset-param name=level value=normal\ninit\n`);
  return {
    async choose(fen, moves) {
      engine.stdin.write(`pos pos=${hubPosition(variant, fen)}\ngo think\n`);
      for (let line; !(line = await lines.next()).done;) {
        const ends = line.value.match(/^done move=(\d+[-x]\d+)/)?.[1];
        if (ends) return moves.find(({ route }) => [route[0], route.at(-1)].join() === routeOf(ends).join());
      }
      throw new Error("The engine stopped without a move.");
    },
    stop: () => engine.stdin.end("quit\n"),
  };
}

/** A game of `length` moves as `{ pdn, fens }`, with the position after each. */
export async function sensibleGame(variant, length) {
  const [normal, pick] = [startNormal(variant), seededPicker(1)];
  let played = [];
  while (played.length < length) {
    const fen = played.at(-1)?.fen ?? START[variant];
    const moves = legalMoves(variant, fen);
    if (moves.length === 0) played = [];
    else played.push(played.length < RANDOM_MOVES ? pick(moves) : await normal.choose(fen, moves));
  }
  normal.stop();
  const texts = played.map(({ text }, ply) => (ply % 2 ? text : `${ply / 2 + 1}. ${text}`));
  return {
    pdn: `[GameType "${variant === "english" ? 21 : 20}"]\n${texts.join(" ")} *\n`,
    fens: played.map(({ fen }) => fen),
  };
}
