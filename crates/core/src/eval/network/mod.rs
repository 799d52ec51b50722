//! The learned evaluation of version 2 files: a small network, or *expert*, for each stage of the game.
//!
//! Each side sees the board from its own end. Its *sums* are a bias plus one row of weights for
//! each piece. They are clamped between zero and one and multiplied in pairs, and the products
//! of both sides are weighed by one of the expert's *heads*.

mod inputs;
mod sums;

use super::packing::{numbers, planes};
use super::{FULL_SCALE, SCALES, built_in};
use crate::envelope::Format;
use crate::rules::{Position, Rules};
use inputs::FULL_ROUT;
pub use inputs::{EXPERTS, HEADS, Material, piece_rows};
pub(super) use sums::Sums;

pub(super) const FORMAT: Format = Format { magic: *b"DREV", version: 2 };

/// The sums in a block. Each of the first half is paired with one of the second.
pub const LANES: usize = 64;
pub const MOST_BLOCKS: usize = 8;
/// The rows before this are the pieces'.
pub const BIAS_ROW: usize = 256;
/// A head's row weighs the mover's products, then the opponent's.
pub const FIRST_HEAD_ROW: usize = BIAS_ROW + 1;
pub const ROWS: usize = FIRST_HEAD_ROW + HEADS;
/// A sum of one. It is the largest whose square fits in 16 bits.
pub const ONE: i16 = 181;
/// A head's weights are whole numbers of this fraction of a point.
pub const HEAD_UNITS: i32 = 4;

/// As much of the network as fits in the processor's registers while it is worked on.
#[derive(Clone)]
#[repr(align(64))]
pub struct Block(pub [[i16; LANES]; ROWS]);

#[derive(Clone)]
pub struct Expert {
    /// From one to [`MOST_BLOCKS`], and as many as the other experts have.
    pub blocks: Vec<Block>,
    /// The points to add for each kind of material.
    pub bonuses: [i16; SCALES],
    /// How drawish each kind is, as a factor out of [`FULL_SCALE`].
    pub scales: [i16; SCALES],
}

impl Expert {
    fn numbers(&self) -> impl Iterator<Item = i16> + Clone {
        let rows = self.blocks.iter().flat_map(|block| block.0.as_flattened());
        self.bonuses.iter().chain(&self.scales).chain(rows).copied()
    }

    fn from_numbers(numbers: &[i16]) -> Option<Expert> {
        let (&bonuses, rest) = numbers.split_first_chunk()?;
        let (&scales, rest) = rest.split_first_chunk()?;
        let (rows, []) = rest.as_chunks() else { return None };
        let (blocks @ [_, ..], []) = rows.as_chunks() else { return None };
        let is_sound = scales.iter().all(|&scale| (0..=FULL_SCALE).contains(&scale.into()));
        let blocks = blocks.iter().copied().map(Block).collect();
        is_sound.then_some(Expert { blocks, bonuses, scales })
    }
}

#[derive(Clone)]
pub struct Network(pub Box<[Expert; EXPERTS]>);

impl Network {
    pub(super) const MOST_BYTES: usize = 2 * EXPERTS * (2 * SCALES + MOST_BLOCKS * ROWS * LANES);

    pub(super) fn bytes(&self) -> Vec<u8> {
        planes(self.0.iter().flat_map(Expert::numbers)).collect()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let numbers = Vec::from_iter(numbers(bytes));
        let shares = numbers.chunks(numbers.len().div_ceil(EXPERTS).max(1));
        let experts = shares.map(Expert::from_numbers).collect::<Option<Vec<_>>>()?;
        experts.try_into().ok().map(Network)
    }

    #[inline(never)] // Its registers would enlarge the frame of the search.
    pub(super) fn score<R: Rules>(&self, sums: &mut [Sums; EXPERTS], position: &Position) -> i32 {
        let position = position.specialised::<R>();
        let Material { lead, kinds, expert, head, rout } = Material::of(&position);
        let Expert { blocks, bonuses, scales } = &self.0[expert];
        let weighed = sums[expert].weigh(blocks, &position, head);
        let learned = weighed / (i32::from(ONE).pow(2) * HEAD_UNITS);
        let points = lead + i32::from(bonuses[kinds[0]]) + learned;
        let score = points * i32::from(scales[kinds[usize::from(points < 0)]]) / FULL_SCALE;
        if rout == 0 { score } else { score + (built_in(&position) - score) * rout / FULL_ROUT }
    }
}
