//! All that is saved besides the games themselves.

use draughts_core::Variant;
use draughts_core::coach::Rung;
use serde::{Deserialize, Serialize};

use super::FORMAT_VERSION;
use crate::settings::{Settings, Setup};

/// Addresses whose game is remembered; older ones start afresh, and their games stay in the list.
const ADDRESSES_KEPT: usize = 32;

/// What the player has done in one of the two games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The game that the start screen offers to continue.
    pub latest_game: Option<String>,
    /// The strength at which "Match me" plays next, once it has been played.
    pub rung: Option<u8>,
    pub solved_puzzles: Vec<String>,
}

impl Progress {
    pub fn rung_number(&self) -> u8 {
        self.rung.map_or_else(Rung::default, Rung::from).number()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    version: u32,
    pub settings: Settings,
    /// The start screen's last choices.
    pub setup: Setup,
    english: Progress,
    international: Progress,
    /// The surprising rules that have been explained.
    pub explained: Vec<String>,
    /// The keys of unreadable saves that the player has been told about.
    pub set_aside: Vec<String>,
    /// Pairs of an address and the game open at it, oldest first.
    open_games: Vec<Vec<String>>,
}

impl Default for Profile {
    fn default() -> Profile {
        Profile {
            version: FORMAT_VERSION,
            settings: Settings::default(),
            setup: Setup::default(),
            english: Progress::default(),
            international: Progress::default(),
            explained: Vec::new(),
            set_aside: Vec::new(),
            open_games: Vec::new(),
        }
    }
}

impl Profile {
    pub fn progress(&self, variant: Variant) -> &Progress {
        match variant {
            Variant::English => &self.english,
            Variant::International => &self.international,
        }
    }

    pub fn progress_mut(&mut self, variant: Variant) -> &mut Progress {
        match variant {
            Variant::English => &mut self.english,
            Variant::International => &mut self.international,
        }
    }

    /// The game that was last on screen at this address.
    pub fn open_game(&self, address: &str) -> Option<&str> {
        self.open_games.iter().find_map(|pair| match &pair[..] {
            [at, id] if at == address => Some(id.as_str()),
            _ => None,
        })
    }

    pub fn set_open_game(&mut self, address: &str, id: Option<&str>) {
        self.open_games.retain(|pair| pair.first().is_some_and(|at| at != address));
        self.open_games.extend(id.map(|id| vec![address.to_owned(), id.to_owned()]));
        if self.open_games.len() > ADDRESSES_KEPT {
            self.open_games.remove(0);
        }
    }
}
