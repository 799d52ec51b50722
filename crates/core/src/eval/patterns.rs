//! The learned evaluation of version 1 files: a weight for each of the [`Features`].

use super::FULL_SCALE;
use super::features::{Features, SCALES, UNITS_PER_POINT, extract, feature_count};
use super::packing::{numbers, planes};
use crate::envelope::Format;
use crate::rules::{Position, Rules, Variant};

pub(super) const FORMAT: Format = Format { magic: *b"DREV", version: 1 };
/// Room for either game and for any 13-bit window index, so that look-ups need no bounds check.
const CAPACITY: usize = feature_count(Variant::English) + (1 << 13);
const _: () = assert!(feature_count(Variant::International) <= feature_count(Variant::English));

#[derive(Clone)]
pub(super) struct Patterns {
    /// The opening weight plus the ending weight times 2¹⁶, so that one addition sums both.
    pairs: Box<[i32; CAPACITY]>,
    scales: [u8; SCALES],
}

impl Patterns {
    pub const fn byte_count(variant: Variant) -> usize {
        SCALES + 4 * feature_count(variant)
    }

    pub fn bytes(weights: &[[i16; 2]], scales: &[u8; SCALES]) -> Vec<u8> {
        let phases = [0, 1].into_iter().flat_map(|phase| weights.iter().map(move |it| it[phase]));
        scales.iter().copied().chain(planes(phases)).collect()
    }

    pub fn from_bytes(variant: Variant, bytes: &[u8]) -> Option<Patterns> {
        let (&scales, planes) = bytes.split_first_chunk()?;
        if bytes.len() != Patterns::byte_count(variant) {
            return None;
        }
        let (opening, ending) = (numbers(planes), numbers(planes).skip(feature_count(variant)));
        let pair = |(early, late)| i32::from(early).wrapping_add(i32::from(late) << 16);
        let mut pairs = Vec::with_capacity(CAPACITY);
        pairs.extend(opening.zip(ending).map(pair));
        pairs.resize(CAPACITY, 0);
        Some(Patterns { pairs: pairs.try_into().ok()?, scales })
    }

    #[inline(never)] // It would enlarge the frame of the search, which seldom calls it.
    pub fn score<R: Rules>(&self, position: &Position) -> i32 {
        let mut sum = 0i32;
        let features = extract::<R>(
            position,
            #[inline(always)]
            |feature| sum = sum.wrapping_add(self.pairs[feature]),
        );
        let (opening, ending) = (i32::from(sum as i16), sum.wrapping_add(0x8000) >> 16);
        let blend = opening * features.phase + ending * (Features::PHASES - features.phase);
        let units = features.material * UNITS_PER_POINT + blend / Features::PHASES;
        let scale = i32::from(self.scales[features.scales[usize::from(units < 0)] % SCALES]);
        units * scale / (FULL_SCALE * UNITS_PER_POINT)
    }
}
