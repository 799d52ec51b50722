//! The lowest ranks, which need no engine: they play on impulse, and only sometimes look again.
//!
//! They have a table of their own so that a page can link them and not the other styles.

use super::habits::{impulse, is_time_to_finish};
use super::style::{self, Style};
use crate::coach::ladder::Choice;
use crate::search::{Level, glance, random_for};
use crate::{Game, Variant};

/// How many impulses it thinks better of before it settles for the safest move.
const SECOND_THOUGHTS: usize = 3;
/// How far below the safest move an impulse may score. Less than a man.
const SLACK: i32 = 60;

pub(super) struct Beginner {
    style: Style,
    /// How many moves, drawn at random, an impulse picks from.
    noticed: u8,
    /// The percentage of moves on which it does not look at the reply, on 8×8 and on 10×10.
    lapses: (u8, u8),
}

pub(super) const QUICK: [Beginner; 3] = [
    Beginner { style: style::huddles, noticed: 2, lapses: (100, 100) },
    Beginner { style: style::runs_for_a_crown, noticed: 4, lapses: (72, 50) },
    Beginner { style: style::holds_the_back_row, noticed: 6, lapses: (50, 34) },
];

pub(super) fn choose(game: &Game, beginner: &Beginner, seed: u64) -> Option<Choice> {
    let lapses = match game.variant() {
        Variant::English => beginner.lapses.0,
        Variant::International => beginner.lapses.1,
    };
    let (moves, mut nodes) = (game.position().legal_moves(), 0);
    let mut safest = Choice { played: *moves.first()?, score: i32::MIN };
    for &played in &moves {
        let score = glance(game, played, &mut nodes);
        if score > safest.score {
            safest = Choice { played, score };
        }
    }
    let score = safest.score;
    // One that never looks at the reply stays as harmless as Easy to the end.
    if lapses < 100 && is_time_to_finish(game, score) {
        return Some(Choice { played: Level::Normal.quick_move(game, seed)?.best, score });
    }
    let mut random = random_for(game, seed);
    let lapse = random.u32(..100) < lapses.into();
    for _ in 0..SECOND_THOUGHTS {
        let played = impulse(game.position(), beginner.style, beginner.noticed, &mut random)?;
        if lapse || glance(game, played, &mut nodes) >= score - SLACK {
            return Some(Choice { played, score });
        }
    }
    Some(safest)
}
