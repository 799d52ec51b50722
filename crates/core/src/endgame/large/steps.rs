//! The steps of one side alone, and what they give against 64 placings of the other at once.

use super::super::index::Layout;
use super::grid::Results;
use crate::rules::{Bitboard, Color, Position, Square, step};

/// For each square, which of 64 placings of a side have a piece on it.
pub(super) type Occupancy = [u64; 64];

pub(super) fn occupancy(placings: impl Iterator<Item = Option<Position>>) -> Occupancy {
    let mut occupancy = [0; 64];
    for (place, placing) in placings.enumerate() {
        for square in placing.map_or(Bitboard::EMPTY, |it| it.occupied()).squares() {
            occupancy[usize::from(square.index())] |= 1 << place;
        }
    }
    occupancy
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The rank of the placing that it leads to.
    pub target: u32,
    to: Square,
    /// Whether it goes one square further along the line of the step listed before it.
    goes_on: bool,
}

/// The steps of `side`, whose pieces are the only ones in `placing`.
pub(super) fn steps_of(layout: &Layout, placing: &Position, side: Color, steps: &mut Vec<Step>) {
    let placing = placing.with_turn(side);
    steps.clear();
    for from in placing.occupied().squares() {
        let is_king = placing.kings.contains(from);
        let reach = if is_king && placing.variant.kings_fly() { usize::MAX } else { 1 };
        let forwards: [u32; 2] = if side == Color::Black { [6, 7] } else { [58, 57] };
        let backwards = forwards.map(|turn| 64 - turn);
        for &turn in forwards.iter().chain(backwards.iter().filter(|_| is_king)) {
            let onwards = |at: &Square| {
                let next = if turn < 32 { at.bit().0 << turn } else { at.bit().0 >> (64 - turn) };
                (Bitboard(next) & placing.free()).first()
            };
            for (place, to) in
                std::iter::successors(onwards(&from), onwards).take(reach).enumerate()
            {
                let ranked = layout.rank(&placing.play(step(from, to)), side);
                let goes_on = place > 0;
                steps.extend(ranked.map(|(_, rank)| Step { target: rank as u32, to, goes_on }));
            }
        }
    }
}

/// Which of the `open` positions `steps` decide, given the other side's results after each.
#[inline(always)]
pub(super) fn decide(
    steps: &[Step],
    open: u64,
    others: &Occupancy,
    reply: impl Fn(usize) -> Results,
) -> Results {
    let (mut decided, mut legal) = (Results { won: 0, lost: open }, open);
    for step in steps {
        legal = if step.goes_on { legal } else { open } & !others[usize::from(step.to.index())];
        let Results { won, lost } = reply(step.target as usize);
        decided.won |= legal & lost & !won;
        decided.lost &= !legal | won & !lost;
    }
    decided
}
