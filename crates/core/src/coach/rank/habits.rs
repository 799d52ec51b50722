//! What every rank below the top does alike.

use fastrand::Rng;

use super::style::Style;
use crate::{Game, Move, Position};

/// More than a man.
const CLEAR_LEAD: i32 = 150;
/// With a clear lead, it lets this many quiet moves, by either side, go by before it gets on.
const PATIENCE: u16 = 8;
const LAST_PIECES: u32 = 3;

/// Of the few moves that catch its eye, the biggest capture or the one most in its style.
pub(super) fn impulse(
    position: &Position,
    style: Style,
    noticed: u8,
    random: &mut Rng,
) -> Option<Move> {
    let moves = position.legal_moves();
    let count = moves.len().max(1) as u32;
    let noticed = (0..noticed).filter_map(|_| moves.get(random.u32(..count) as usize).copied());
    noticed.max_by_key(|&next| (next.captured.len(), style(position, next)))
}

/// Whether lapses and style would now only drag out a game that the side to move has won.
pub(super) fn is_time_to_finish(game: &Game, score: i32) -> bool {
    let position = game.position();
    let dragging = game.draw_clock().quiet_moves() >= PATIENCE
        || position.pieces(!position.turn).len() <= LAST_PIECES;
    score >= CLEAR_LEAD && dragging && !position.kings(position.turn).is_empty()
}
