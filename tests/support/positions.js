// Small 5 vs 10 positions that several tests use.

/** The Fives must play 9x18x25, and the game then goes on. */
export const CHAIN = "B:W14,22,32:B1,9";

/** The Fives win with 14x21. */
export const LAST_COIN = "B:W17:B14";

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
