//! What the evaluations count.

use crate::rules::{Square, Variant};

pub(super) const fn king_value(variant: Variant) -> i32 {
    if variant.kings_fly() { 300 } else { 130 }
}

/// One side's kind of material, below 32.
#[inline(always)]
pub(super) fn force(men: u32, kings: u32) -> u32 {
    men.min(7) * 4 + kings.min(3)
}

pub(super) const fn last_square(variant: Variant) -> u32 {
    63 - variant.board().0.leading_zeros()
}

/// The squares whose row, or column, has the given binary digit set.
pub(super) const fn plane(digit: u8, of_row: bool) -> u64 {
    let (mut bits, mut index) = (0, 0);
    while index < 64 {
        let place = if of_row { Square(index).row() } else { Square(index).column() };
        bits |= ((place >> digit & 1) as u64) << index;
        index += 1;
    }
    bits
}

#[inline(always)]
fn weighted_count(set: u64, planes: [u64; 4]) -> i32 {
    let count = |digit: usize| ((set & planes[digit]).count_ones() << digit) as i32;
    count(0) + count(1) + count(2) + count(3)
}

#[inline(always)]
pub(super) fn row_sum(set: u64) -> i32 {
    weighted_count(set, const { [plane(0, true), plane(1, true), plane(2, true), plane(3, true)] })
}

#[inline(always)]
pub(super) fn column_sum(set: u64) -> i32 {
    let planes = const { [plane(0, false), plane(1, false), plane(2, false), plane(3, false)] };
    weighted_count(set, planes)
}
