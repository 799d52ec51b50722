//! The hidden layer, carried from one position to the next by the pieces in which they differ.

use std::array::from_fn;

use wide::{i16x8, i32x4};

use super::inputs::{row, turned};
use super::{BIAS_ROW, Block, FIRST_HEAD_ROW, HEADS, LANES, MOST_BLOCKS, ONE};
use crate::rules::{Color, Position, Variant};

const VECTORS: usize = LANES / 8;
const PAIRS: usize = VECTORS / 2;
/// No square has this index. Its row evens out the pieces that came and went, and must be zero.
const NOWHERE: u64 = 1 << 63;

type Lanes = [i16x8; VECTORS];

pub(in crate::eval) struct Sums {
    /// For each block, Black's and White's.
    lanes: [[Lanes; 2]; MOST_BLOCKS],
    position: Position,
    /// Working space. Clearing it for each position would be a call out of the wasm.
    swaps: [[u8; 2]; 64],
}

#[inline(always)]
fn load(row: &[i16; LANES]) -> Lanes {
    from_fn(|vector| i16x8::from(row.as_chunks::<8>().0[vector]))
}

impl Sums {
    pub fn of_empty_board(blocks: &[Block]) -> Sums {
        let bias = |block: &Block| [load(&block.0[BIAS_ROW]); 2];
        Sums {
            lanes: from_fn(|block| blocks.get(block).map(bias).unwrap_or_default()),
            position: Position::empty(Variant::English, Color::Black),
            swaps: [[0; 2]; 64],
        }
    }

    /// Moves on to `position`, and weighs its products by `head`.
    #[inline(always)]
    pub(super) fn weigh(&mut self, blocks: &[Block], position: &Position, head: usize) -> i32 {
        let before = std::mem::replace(&mut self.position, *position);
        let count = list_swaps(&before, position, &mut self.swaps);
        let mut total = i32x4::ZERO;
        for (Block(rows), [black, white]) in blocks.iter().zip(&mut self.lanes) {
            let head = rows[FIRST_HEAD_ROW + head % HEADS].as_chunks::<8>().0;
            for (side, stored) in [(Color::Black, black), (Color::White, white)] {
                let seen =
                    |row| if side == Color::Black { row } else { turned(position.variant, row) };
                let mut sums = *stored;
                for &[came, went] in &self.swaps[..count] {
                    let came = load(&rows[usize::from(seen(came))]);
                    let went = load(&rows[usize::from(seen(went))]);
                    sums = from_fn(|vector| sums[vector] + came[vector] - went[vector]);
                }
                *stored = sums;
                let weights = &head[usize::from(side != position.turn) * PAIRS..][..PAIRS];
                let clamped = |vector: usize| sums[vector].max(i16x8::ZERO).min(i16x8::splat(ONE));
                for (pair, &weights) in weights.iter().enumerate() {
                    total += (clamped(pair) * clamped(pair + PAIRS)).dot(i16x8::from(weights));
                }
            }
        }
        total.reduce_add()
    }
}

/// Pairs the rows of the pieces that came with those of the pieces that went, and counts the pairs.
#[inline(always)]
fn list_swaps(before: &Position, after: &Position, swaps: &mut [[u8; 2]; 64]) -> usize {
    let changed =
        before.black ^ after.black | before.white ^ after.white | before.kings ^ after.kings;
    let [mut came, mut went] = [after, before].map(|it| (changed & it.occupied()).0);
    let first = |squares: u64| (squares | NOWHERE).trailing_zeros();
    let mut count = 0;
    while came | went != 0 {
        swaps[count % 64] = [row(after, first(came)), row(before, first(went))];
        (came, went) = (came & came.wrapping_sub(1), went & went.wrapping_sub(1));
        count += 1;
    }
    count
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    #[test]
    fn sums_that_were_carried_along_are_those_of_a_fresh_start() {
        let mut random = Rng::with_seed(1);
        for variant in Variant::ALL {
            let mut blocks = [(); 2].map(|()| Block(from_fn(|_| from_fn(|_| random.i16(-60..60)))));
            for Block(rows) in &mut blocks {
                rows[63].fill(0);
                rows[usize::from(turned(variant, 63))].fill(0);
            }
            let (mut carried, start) = (Sums::of_empty_board(&blocks), Position::start(variant));
            let mut position = start;
            for _ in 0..1000 {
                let fresh = Sums::of_empty_board(&blocks).weigh(&blocks, &position, 1);
                assert_eq!(carried.weigh(&blocks, &position, 1), fresh, "{}", position.to_fen());
                position =
                    random.choice(position.legal_moves()).map_or(start, |it| position.play(it));
            }
        }
    }
}
