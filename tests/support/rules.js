import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { TARGET } from "./paths.js";

/** Runs the `draughts` command and returns what it prints. */
export function draughts(...args) {
  const built = ["debug", "release"].map((profile) => join(TARGET, profile, "draughts")).find(existsSync);
  const program = process.env.DRAUGHTS_CLI ?? built;
  if (!program) throw new Error("The draughts command is missing. Run `cargo build -p draughts-cli`.");
  return execFileSync(program, args, { encoding: "utf8" });
}

/** Each legal move as `{ text, route, fen }`: the squares it visits and the position after it. */
export function legalMoves(variant, fen) {
  const lines = draughts("moves", "--variant", variant, "--fen", fen).split(/\r?\n/).filter(Boolean);
  return lines.map((line) => {
    const [text, after] = line.split("\t");
    return { text, route: text.split(/[-x]/).map(Number), fen: after };
  });
}

/** A function that picks from a list, the same way for the same seed. */
export function seededPicker(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}
