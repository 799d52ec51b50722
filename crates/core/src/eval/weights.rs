//! The learned evaluation and the file that holds it.

use super::features::{Features, SCALES, UNITS_PER_POINT, extract, feature_count};
use crate::envelope::Format;
use crate::rules::{Position, Rules, Variant, with_rules};

/// The drawishness factor that leaves a score as it is.
#[doc(hidden)]
pub const FULL_SCALE: i32 = 64;

pub(super) const FORMAT: Format = Format { magic: *b"DREV", version: 1 };
/// Room for either game and for any 13-bit window index, so that look-ups need no bounds check.
pub(super) const CAPACITY: usize = feature_count(Variant::English) + (1 << 13);
const _: () = assert!(feature_count(Variant::International) <= feature_count(Variant::English));
const LIMIT: i32 = 5000;

/// One game's learned evaluation.
#[derive(Clone)]
pub struct Weights {
    pub(crate) variant: Variant,
    /// The opening weight plus the ending weight times 2¹⁶, so that one addition sums both.
    pub(super) pairs: Box<[i32; CAPACITY]>,
    pub(super) scales: [u8; SCALES],
}

impl Weights {
    /// The file for these opening and ending weights, one pair for each of [`feature_count`]
    /// features, and these drawishness factors out of [`FULL_SCALE`].
    #[doc(hidden)]
    pub fn encode(variant: Variant, weights: &[[i16; 2]], scales: &[u8; SCALES]) -> Vec<u8> {
        // Low bytes apart from high ones, which are nearly all zero, deflate best.
        let mut bytes = scales.to_vec();
        for (shift, phase) in [(0, 0), (0, 1), (8, 0), (8, 1)] {
            let zigzag = |weight: i16| (weight << 1) ^ (weight >> 15);
            bytes.extend(weights.iter().map(|pair| (zigzag(pair[phase]) >> shift) as u8));
        }
        FORMAT.seal(variant, &miniz_oxide::deflate::compress_to_vec(&bytes, 9))
    }

    /// Judges a position of this game for the side to move, without looking at captures.
    pub fn evaluate(&self, position: &Position) -> i32 {
        with_rules!(self.variant, R => self.score::<R>(position))
    }

    pub(crate) fn score<R: Rules>(&self, position: &Position) -> i32 {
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
        (units * scale / (FULL_SCALE * UNITS_PER_POINT)).clamp(-LIMIT, LIMIT)
    }
}
