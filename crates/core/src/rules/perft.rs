//! Counting move sequences, to check the move generator against published figures.

use super::movegen::add_captures;
use super::{Color, MoveList, Position, Rules, step, with_rules};

/// The number of sequences of `depth` moves from `position`. Draw rules play no part.
pub fn perft(position: &Position, depth: u32) -> u64 {
    with_rules!(position.variant, R => match position.turn {
        _ if depth == 0 => 1,
        Color::White => count::<R, true>(position, depth),
        Color::Black => count::<R, false>(position, depth),
    })
}

fn count<R: Rules, const WHITE: bool>(position: &Position, depth: u32) -> u64 {
    let turn = if WHITE { Color::White } else { Color::Black };
    let position = position.specialised::<R>().with_turn(turn);
    if depth == 1 {
        return move_count::<R>(&position);
    }
    let mut leaves = 0;
    if position.can_capture(turn) {
        let mut captures = MoveList::default();
        add_captures::<R>(&position, &mut captures);
        for &capture in &captures {
            leaves += count_replies::<R, WHITE>(&position.play(capture), depth - 1);
        }
    } else {
        position.each_step(
            #[inline(always)]
            |from, to| {
                leaves += count_replies::<R, WHITE>(&position.play(step(from, to)), depth - 1);
            },
        );
    }
    leaves
}

#[inline(always)]
fn count_replies<R: Rules, const WHITE: bool>(position: &Position, depth: u32) -> u64 {
    match (depth, WHITE) {
        (1, _) => move_count::<R>(position),
        (_, true) => count::<R, false>(position, depth),
        (_, false) => count::<R, true>(position, depth),
    }
}

#[inline(always)]
fn move_count<R: Rules>(position: &Position) -> u64 {
    if !position.can_capture(position.turn) {
        return position.step_count().into();
    }
    position.single_jump_count().map_or_else(|| capture_count::<R>(*position), u64::from)
}

#[inline(never)] // Keeps the list out of the frame that counts steps.
fn capture_count<R: Rules>(position: Position) -> u64 {
    let mut captures = MoveList::default();
    add_captures::<R>(&position, &mut captures);
    captures.len() as u64
}
