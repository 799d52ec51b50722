//! Counting move sequences, to check the move generator against published figures.

use super::movegen::{add_captures, step};
use super::{Color, MoveList, Position, Variant};

/// The number of sequences of `depth` moves from `position`. Draw rules play no part.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match (position.variant, position.turn) {
        _ if depth == 0 => 1,
        (Variant::English, Color::White) => count::<false, true>(position, depth),
        (Variant::English, Color::Black) => count::<false, false>(position, depth),
        (Variant::International, Color::White) => count::<true, true>(position, depth),
        (Variant::International, Color::Black) => count::<true, false>(position, depth),
    }
}

#[inline(never)]
fn count<const BIG: bool, const WHITE: bool>(position: &Position, depth: u32) -> u64 {
    let turn = if WHITE { Color::White } else { Color::Black };
    let position = position.specialised::<BIG>().with_turn(turn);
    if depth == 1 {
        return move_count::<BIG>(&position);
    }
    let mut leaves = 0;
    if position.can_capture(turn) {
        let mut captures = MoveList::new();
        add_captures::<BIG>(&position, &mut captures);
        for &capture in &captures {
            leaves += count_replies::<BIG, WHITE>(&position.play(capture), depth - 1);
        }
    } else {
        position.each_step(
            #[inline(always)]
            |from, to| {
                leaves += count_replies::<BIG, WHITE>(&position.play(step(from, to)), depth - 1);
            },
        );
    }
    leaves
}

#[inline(always)]
fn count_replies<const BIG: bool, const WHITE: bool>(position: &Position, depth: u32) -> u64 {
    match (depth, WHITE) {
        (1, _) => move_count::<BIG>(position),
        (_, true) => count::<BIG, false>(position, depth),
        (_, false) => count::<BIG, true>(position, depth),
    }
}

#[inline(always)]
fn move_count<const BIG: bool>(position: &Position) -> u64 {
    if !position.can_capture(position.turn) {
        return position.step_count().into();
    }
    position.single_jump_count().map_or_else(|| capture_count::<BIG>(*position), u64::from)
}

#[inline(never)]
fn capture_count<const BIG: bool>(position: Position) -> u64 {
    let mut captures = MoveList::new();
    add_captures::<BIG>(&position, &mut captures);
    captures.len() as u64
}
