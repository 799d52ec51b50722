//! Squares and moves, as a screen reader hears them.

use draughts_core::{Bitboard, Piece, Position, Route, Square};

use super::Words;

pub fn piece(words: Words, piece: Piece) -> String {
    words.of_side(if piece.king { "king" } else { "man" }, piece.color)
}

/// A square's number and what stands on it.
pub fn square(words: Words, square: Square, holds: Option<Piece>) -> String {
    let holds = holds.map_or_else(|| words.get("square.empty"), |holds| piece(words, holds));
    words.fill("square", &[("number", &square.number(words.variant)), ("holds", &holds)])
}

fn numbers(words: Words, squares: &mut dyn Iterator<Item = Square>) -> String {
    words.list(&squares.map(|square| square.number(words.variant).to_string()).collect::<Vec<_>>())
}

/// The piece on `square` and where it may go.
pub fn options(words: Words, key: &str, square: Square, lit: Bitboard) -> String {
    words.fill(
        key,
        &[
            ("square", &square.number(words.variant)),
            ("targets", &numbers(words, &mut lit.squares())),
        ],
    )
}

/// A whole move, with its captures and any crowning.
pub fn spoken(before: &Position, route: &Route) -> String {
    let words = Words::new(before.variant());
    let played = route.to_move();
    let key = match (played.is_capture(), before.crowns(played)) {
        (false, false) => "heard.step",
        (false, true) => "heard.step-crowned",
        (true, false) => "heard.capture",
        (true, true) => "heard.capture-crowned",
    };
    words.fill(
        key,
        &[
            ("side", &words.of_side("side", before.turn())),
            ("from", &played.from.number(words.variant)),
            ("to", &played.to.number(words.variant)),
            ("taken", &numbers(words, &mut route.hops.iter().filter_map(|hop| hop.jumped))),
        ],
    )
}
