import { START } from "./controls.js";
import { GAME_TYPES, legalMoves, seededPicker } from "./rules.js";

/** A seeded game of exactly `length` random moves that can still go on, as `{ pdn, fen }`. */
export function randomGame(variant, length, seed = 1) {
  const pick = seededPicker(seed);
  for (;;) {
    const texts = [];
    let fen = START[variant];
    for (let moves; (moves = legalMoves(variant, fen)).length > 0;) {
      if (texts.length === length) {
        return { pdn: `[GameType "${GAME_TYPES[variant]}"]\n${texts.join(" ")} *\n`, fen };
      }
      const move = pick(moves);
      texts.push(texts.length % 2 ? move.text : `${texts.length / 2 + 1}. ${move.text}`);
      fen = move.fen;
    }
  }
}
