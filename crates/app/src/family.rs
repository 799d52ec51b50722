//! Two people at one device: their names, their help and the odds that one gives.

use draughts_core::{Position, Variant};
use serde::{Deserialize, Serialize};

use crate::settings::Side;

pub const LONGEST_NAME: usize = 24;
pub const MOST_HANDICAP: u8 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// Empty until one is given.
    pub name: String,
    pub hints: bool,
    /// `None` follows the setting.
    pub warnings: Option<bool>,
    /// How many pieces this player starts without.
    pub handicap: u8,
}

impl Default for Player {
    fn default() -> Player {
        Player { name: String::new(), hints: true, warnings: None, handicap: 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Family {
    /// The first sits at the bottom of the board.
    pub players: [Player; 2],
    /// The second player has the side that moves first.
    pub swapped: bool,
}

pub fn is_name(text: &str) -> bool {
    text.chars().nth(LONGEST_NAME).is_none()
}

impl Family {
    /// Until something is chosen, two players go by their sides.
    pub fn is_set(&self) -> bool {
        self.players != <[Player; 2]>::default()
    }

    pub fn is_sound(&self) -> bool {
        self.players.iter().all(|it| is_name(&it.name) && it.handicap <= MOST_HANDICAP)
    }

    /// Which of the players has `side`.
    pub fn seat_of(&self, side: Side) -> usize {
        side as usize ^ usize::from(self.swapped)
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.players[self.seat_of(side)]
    }

    pub fn names(&self) -> [&str; 2] {
        [&self.players[0].name, &self.players[1].name]
    }

    /// What their results are kept under: a name, or for want of one the seat's number.
    pub fn labels(&self) -> [&str; 2] {
        let names = self.names();
        [0, 1].map(|seat| if names[seat].is_empty() { ["1", "2"][seat] } else { names[seat] })
    }

    pub fn gives_odds(&self) -> bool {
        self.players.iter().any(|player| player.handicap > 0)
    }

    pub fn start(&self, variant: Variant) -> Position {
        Side::ALL.into_iter().fold(Position::start(variant), |position, side| {
            position.with_handicap(side.color(variant), self.player(side).handicap.into())
        })
    }
}
