//! The hand-written evaluation: Easy's and Normal's, and Hard's until its data has loaded.

use super::measures::{king_value, row_sum};
use crate::rules::{Bitboard, Color, Position, Rules, Square, Variant, with_rules};

/// Judges `position` for the side to move, without looking at captures.
pub fn built_in(position: &Position) -> i32 {
    let (own, other) = (position.turn, !position.turn);
    let lead = material(position, own) - material(position, other);
    let gone = 2 * i32::from(position.variant.pieces_per_side()) - position.occupied().len() as i32;
    // A lead counts for more as the board empties, so the leader exchanges.
    let mut score = lead + lead * gone.max(0) / 64;
    score += placement(position, own) - placement(position, other);
    let leader = if lead > 0 { own } else { other };
    if !position.variant.kings_fly() && lead.abs() >= 50 {
        score -= lead.signum() * chase_distance(position, leader);
    }
    if position.variant.kings_fly() && !position.kings(!leader).is_empty() {
        // A flying king usually holds the draw against fewer than four pieces.
        score /= if position.pieces(leader).len() < 4 { 8 } else { 2 };
    }
    score
}

fn material(position: &Position, side: Color) -> i32 {
    100 * position.men(side).len() as i32
        + king_value(position.variant) * position.kings(side).len() as i32
}

const fn central(variant: Variant) -> Bitboard {
    let (mut bits, mut index) = (0, 0);
    while index < 64 {
        let (square, far) = (Square(index), variant.size() - 2);
        if square.row() >= 2 && square.row() < far && square.column() >= 2 && square.column() < far
        {
            bits |= 1 << index;
        }
        index += 1;
    }
    Bitboard(bits)
}

fn placement(position: &Position, side: Color) -> i32 {
    let variant = position.variant;
    let centre = with_rules!(variant, R => const { central(R::VARIANT) });
    let men = position.men(side);
    let advance = match side {
        Color::Black => row_sum(men.0),
        Color::White => i32::from(variant.size() - 1) * men.len() as i32 - row_sum(men.0),
    };
    let late = position.occupied().len() <= variant.pieces_per_side().into();
    let guards = (men & variant.crowning_row(!side)).len() as i32;
    let central = (position.pieces(side) & centre).len() as i32;
    4 * central + if late { 3 * advance } else { advance + 9 * guards }
}

/// How far the leader's short-stepping kings are from their nearest prey, on average.
fn chase_distance(position: &Position, leader: Color) -> i32 {
    let kings = position.kings(leader);
    let nearest = |king: Square| {
        let steps =
            |prey: Square| king.row().abs_diff(prey.row()) + king.column().abs_diff(prey.column());
        position.pieces(!leader).squares().map(steps).min().map_or(0, i32::from)
    };
    3 * kings.squares().map(nearest).sum::<i32>() / kings.len().max(1) as i32
}
