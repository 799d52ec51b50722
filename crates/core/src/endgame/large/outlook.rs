//! What an entry of the large tables means under a game's draw counts.

use super::super::known::Known;
use super::super::tables::score_of;
use super::grid::Entry;
use crate::rules::{DrawClock, DrawRule, Position, Variant};

/// Less its distance, the score of a win that may or may not come in time.
const DOUBTFUL: i32 = 500;
/// A draw keeps this much of the evaluation at most, so that the better side goes on pressing.
const PRESSURE: i32 = 15;

/// The longest distance in each band. They are even, and a search can see across any but the last.
pub(super) const fn band_ends(variant: Variant) -> [u8; 8] {
    match variant {
        Variant::English => [0, 10, 20, 30, 40, 50, 60, u8::MAX],
        Variant::International => [0, 6, 12, 18, 24, 32, 40, u8::MAX],
    }
}

/// A position's result for the side to move. A distance is the longest that it may be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    pub known: Known,
    /// Otherwise a count may run out first.
    pub is_certain: bool,
}

impl Outlook {
    pub(super) fn of(entry: Entry, position: &Position, clock: DrawClock) -> Outlook {
        let ends = band_ends(position.variant);
        let Some(&beyond) = ends.get(entry.band.wrapping_sub(1)) else {
            return Outlook { known: Known::Draw, is_certain: true };
        };
        // A man's move restarts the kings-only count, which the distances do not show.
        let has_men = position.kings != position.occupied();
        let mut counts = clock.countdowns();
        if counts
            .any(|it| it.left() <= beyond.into() && !(has_men && it.rule == DrawRule::KingsOnly))
        {
            return Outlook { known: Known::Draw, is_certain: true };
        }
        let (within, mut left) = (ends[entry.band], clock.moves_left());
        if position.black.len().min(position.white.len()) == 1 {
            // This count may start on the way.
            left = left.min(DrawRule::ThreeAgainstKing.limit());
        }
        let known = if entry.loses { Known::Loss(within) } else { Known::Win(within) };
        Outlook { known, is_certain: u16::from(within) <= left }
    }

    /// The search's score `ply` moves from the root, where the evaluation is `standing`.
    pub fn score(self, position: &Position, ply: usize, standing: i32) -> i32 {
        let pressure = (standing / 4).clamp(-PRESSURE, PRESSURE);
        match self.known {
            Known::Draw => pressure,
            Known::Win(within) if !self.is_certain => DOUBTFUL - i32::from(within) + standing / 4,
            Known::Loss(within) if !self.is_certain => i32::from(within) - DOUBTFUL + standing / 4,
            proven => score_of(proven, position, ply),
        }
    }
}
