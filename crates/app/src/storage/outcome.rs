//! How a game ends, and a count of such ends.

use draughts_core::{Color, Variant};
use serde::{Deserialize, Serialize};

use crate::settings::Side;

/// An end that did not come from a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Concession {
    FirstResigned,
    SecondResigned,
    DrawAgreed,
    FirstOutOfTime,
    SecondOutOfTime,
}

impl Concession {
    pub fn resignation(variant: Variant, loser: Color) -> Concession {
        match Side::of(variant, loser) {
            Side::First => Concession::FirstResigned,
            Side::Second => Concession::SecondResigned,
        }
    }

    pub fn out_of_time(loser: Side) -> Concession {
        [Concession::FirstOutOfTime, Concession::SecondOutOfTime][loser as usize]
    }

    pub fn is_on_time(self) -> bool {
        matches!(self, Concession::FirstOutOfTime | Concession::SecondOutOfTime)
    }

    pub(super) fn winner(self) -> Option<Side> {
        match self {
            Concession::FirstResigned | Concession::FirstOutOfTime => Some(Side::Second),
            Concession::SecondResigned | Concession::SecondOutOfTime => Some(Side::First),
            Concession::DrawAgreed => None,
        }
    }
}

/// Who won, by the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    First,
    Second,
    Draw,
}

impl Finish {
    pub fn name(self) -> &'static str {
        ["first", "second", "draw"][self as usize]
    }
}

/// Games won by each side, and drawn, over a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    #[serde(rename = "first_wins")]
    pub first: u16,
    #[serde(rename = "second_wins")]
    pub second: u16,
    pub draws: u16,
}

impl Score {
    pub fn turned_if(self, turned: bool) -> Score {
        if turned { Score { first: self.second, second: self.first, ..self } } else { self }
    }

    pub(super) fn plus(self, other: Score) -> Score {
        Score {
            first: self.first.saturating_add(other.first),
            second: self.second.saturating_add(other.second),
            draws: self.draws.saturating_add(other.draws),
        }
    }

    pub(super) fn of_mut(&mut self, finish: Finish) -> &mut u16 {
        match finish {
            Finish::First => &mut self.first,
            Finish::Second => &mut self.second,
            Finish::Draw => &mut self.draws,
        }
    }
}
