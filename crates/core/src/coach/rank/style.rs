//! What each opponent likes in a move, whatever the move is worth.

use crate::{Color, Move, Position, Square};

/// More moves than a side has in play. It keeps a set-up board full of kings from taking long.
const MOST_MOVES: usize = 24;

/// How much a move appeals. Only the order among one position's moves matters.
pub(super) type Style = fn(&Position, Move) -> i32;

pub(super) fn huddles(before: &Position, played: Move) -> i32 {
    let friends = before.pieces(before.turn) ^ played.from.bit();
    let touches = |friend: &Square| {
        friend.row().abs_diff(played.to.row()) == 1
            && friend.column().abs_diff(played.to.column()) == 1
    };
    friends.squares().filter(touches).count() as i32
}

/// Only the foremost man matters.
pub(super) fn runs_for_a_crown(before: &Position, played: Move) -> i32 {
    let (men, reached) = (before.men(before.turn), rows_from_home(before, played.from));
    let leads = men.squares().all(|man| rows_from_home(before, man) <= reached);
    i32::from(leads && men.contains(played.from))
}

pub(super) fn holds_the_back_row(before: &Position, played: Move) -> i32 {
    -i32::from(rows_from_home(before, played.from) == 0 && !before.kings.contains(played.from))
}

/// Counts the replies that look safe and walk into a two-for-one.
pub(super) fn sets_traps(before: &Position, played: Move) -> i32 {
    let after = before.play(played);
    let springs = |next: &Position| !next.must_capture() && has_two_for_one(next);
    if after.must_capture() { 0 } else { successors(&after).filter(springs).count() as i32 }
}

pub(super) fn swaps(before: &Position, played: Move) -> i32 {
    let after = before.play(played);
    i32::from(after.must_capture() && successors(&after).all(|next| next.must_capture()))
}

pub(super) fn takes_the_centre(before: &Position, played: Move) -> i32 {
    let last = before.variant.size() - 1;
    let off_centre = |line: u8| i32::from((2 * line).abs_diff(last));
    -(2 * off_centre(played.to.column()) + off_centre(played.to.row()))
}

pub(super) fn keeps_to_the_sides(before: &Position, played: Move) -> i32 {
    i32::from((2 * played.to.column()).abs_diff(before.variant.size() - 1))
}

pub(super) fn attacks(before: &Position, played: Move) -> i32 {
    let after = before.play(played);
    i32::from(!after.must_capture() && after.can_capture(before.turn))
}

pub(super) fn charges_down_the_right(before: &Position, played: Move) -> i32 {
    let column = i32::from(played.to.column());
    if before.turn == Color::White { column } else { -column }
}

/// Leaves the fewest replies that offer no capture. Forcing a capture is no squeeze.
pub(super) fn squeezes(before: &Position, played: Move) -> i32 {
    let after = before.play(played);
    let safe = successors(&after).filter(|next| !next.must_capture()).count();
    -(if after.must_capture() { MOST_MOVES } else { safe } as i32)
}

/// The back row stays on guard, and the men just before it move first.
pub(super) fn brings_up_the_rear(before: &Position, played: Move) -> i32 {
    match rows_from_home(before, played.from) {
        0 => -i32::from(before.variant.size()),
        rows => -rows,
    }
}

fn rows_from_home(position: &Position, square: Square) -> i32 {
    let home = position.variant.crowning_row(!position.turn).first();
    home.map_or(0, |home| home.row().abs_diff(square.row()).into())
}

fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().take(MOST_MOVES).map(|next| position.play(next))
}

/// Whether the side to move can offer a capture and, however it is taken, take more back.
fn has_two_for_one(position: &Position) -> bool {
    successors(position).filter(Position::must_capture).any(|offered| {
        offered.legal_moves().iter().take(MOST_MOVES).all(|&taken| {
            let answers = offered.play(taken).legal_moves();
            answers.iter().any(|answer| answer.captured.len() > taken.captured.len())
        })
    })
}
