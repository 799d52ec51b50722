//! What the player's choices are called.

use draughts_core::coach::Rank;
use draughts_core::{Color, Variant};

use super::catalogue::Words;
use super::key;
use crate::settings::{Look, Opponent, Speed};

pub fn opponent(words: Words, opponent: Opponent) -> String {
    words.get(match opponent {
        Opponent::Easy => key::OPPONENT_EASY,
        Opponent::Normal => key::OPPONENT_NORMAL,
        Opponent::Hard => key::OPPONENT_HARD,
        Opponent::Match => key::OPPONENT_MATCH,
        Opponent::Human => key::OPPONENT_HUMAN,
    })
}

pub fn animal(words: Words, rank: Rank) -> String {
    words.get(key::Animal { animal: &rank.name() })
}

pub fn side(words: Words, color: Color) -> String {
    words.get(key::Side { side: &color })
}

/// The number stamped on a side's coins.
pub fn numeral(color: Color) -> String {
    let numeral = if color == Color::White { key::NUMERAL_WHITE } else { key::NUMERAL_BLACK };
    Words::new(Variant::English).get(numeral)
}

pub fn look(words: Words, look: Option<Look>) -> String {
    words.get(match look {
        None => key::LOOK_AUTO,
        Some(Look::Light) => key::LOOK_LIGHT,
        Some(Look::Dark) => key::LOOK_DARK,
        Some(Look::Contrast) => key::LOOK_CONTRAST,
    })
}

pub fn speed(words: Words, speed: Speed) -> String {
    words.get(match speed {
        Speed::Slow => key::SPEED_SLOW,
        Speed::Normal => key::SPEED_NORMAL,
        Speed::Fast => key::SPEED_FAST,
    })
}

pub fn think(words: Words, ms: u32) -> String {
    words.get(key::Think { seconds: &(f64::from(ms) / 1000.0) })
}
