// Small positions that several tests use, of 5 vs 10 unless they say otherwise.

/** The Fives must play 9x18x25, and the game then goes on. */
export const CHAIN = "B:W14,22,32:B1,9";

/** The Fives win with 14x21. */
export const LAST_COIN = "B:W17:B14";

/** For each game, few enough pieces for Hard to build its large tables, and no capture in sight. */
export const LATE = { english: "B:W29,30,31,32:B1,2,3,4", international: "W:W46,47,48,49:B2,3,4,5" };

/** The Tens' `mistake` walks into a two-for-one, which `line` plays out. */
export const TRAP = {
  fen: "W:W17,23,29,32:B1,3,7,10",
  mistake: "23-19",
  set: "B:W17,19,29,32:B1,3,7,10",
  line: "10-15 19x10 7x21",
  sprung: "W:W29,32:B1,3,21",
};

/** Played from `fen`, `moves` end the game with a shot. */
export const LAST_SHOT = { fen: "W:W19,21:B3,7,10", moves: "21-17 10-15 19x10 7x21" };

export const TRAP_PDN = `[GameType "21"]\n[FEN "${TRAP.fen}"]\n1... ${TRAP.mistake} ${TRAP.line} *`;

/** With marks, comments and a variation within a variation. */
export const ANNOTATED_PDN = `[Event "Club night, board 2"] [White "Ann de Wit"] [Black "Bo Zwart"] [Result "2-0"]
1. 32-28 19-23 (1... 18-23 {The classical answer.} 2. 33-29 (2. 38-32 12-18) 23x32 3. 37x28) 2. 28x19 14x23
3. 37-32 10-14 4. 41-37 14-19?! {Too soon: the wing is left behind.} (4... 5-10! 5. 46-41) 5. 46-41 5-10
6. 35-30 20-25 7. 33-29 17-22 8. 40-35 11-17 *`;

/** Two kings that shuffle for so many moves, each with a variation if `branching`. */
export function longGame(moves, branching = false) {
  const cycle = ["1-5 (1-6)", "32-28 (32-27)", "5-1 (5-9)", "28-32 (28-24)"];
  const written = Array.from({ length: moves }, (_, ply) => cycle[ply % 4].split(" ", branching ? 2 : 1).join(" "));
  return `[GameType "21"] [FEN "B:WK32:BK1"] ${written.join(" ")} *`;
}
