//! All that is saved besides the games themselves.

use draughts_core::Variant;
use draughts_core::coach::Rung;

use super::Unreadable;
use super::fields::{Fields, Writer};
use super::record::{read_setup, write_setup};
use crate::settings::{LONGEST_THINK_MS, Look, Settings, Setup, Speed};

/// Addresses whose game is remembered; older ones start afresh, and their games stay in the list.
const ADDRESSES_KEPT: usize = 32;
const LOOKS: [&str; 4] = ["light", "dark", "contrast", "auto"];
const NUMBERS: [&str; 3] = ["hidden", "shown", "auto"];

/// What the player has done in one of the two games.
#[derive(Clone, Debug, Default, PartialEq)]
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub settings: Settings,
    /// The start screen's last choices.
    pub setup: Setup,
    progress: [Progress; 2],
    /// The surprising rules that have been explained.
    pub explained: Vec<String>,
    /// Marks for the unreadable saves that the player has been told about.
    pub(super) set_aside: Vec<String>,
    /// An address's mark and the game open at it, oldest first.
    open_games: Vec<String>,
}

/// A short word that stands for a text of any length and characters.
pub(super) fn mark(text: &str) -> String {
    format!("{}:", draughts_core::checksum(text.as_bytes()))
}

impl Profile {
    pub fn progress(&self, variant: Variant) -> &Progress {
        &self.progress[variant as usize]
    }

    pub fn progress_mut(&mut self, variant: Variant) -> &mut Progress {
        &mut self.progress[variant as usize]
    }

    /// The game that was last on screen at this address.
    pub fn open_game(&self, address: &str) -> Option<&str> {
        let mark = mark(address);
        self.open_games.iter().find_map(|entry| entry.strip_prefix(mark.as_str()))
    }

    pub fn set_open_game(&mut self, address: &str, id: Option<&str>) {
        let mark = mark(address);
        self.open_games.retain(|entry| !entry.starts_with(mark.as_str()));
        self.open_games.extend(id.map(|id| mark + id));
        if self.open_games.len() > ADDRESSES_KEPT {
            self.open_games.remove(0);
        }
    }

    pub fn to_json(&self) -> String {
        let (mut json, settings) = (Writer::new(), self.settings);
        write_setup(&mut json, self.setup);
        json.value("muted", &settings.muted);
        json.text("look", LOOKS[settings.look.map_or(3, |look| look as usize)]);
        json.text("numbers", NUMBERS[settings.numbers.map_or(2, usize::from)]);
        json.text("speed", settings.speed.name());
        json.value("think_ms", &settings.think_ms);
        json.value("whole_chains", &settings.whole_chains);
        json.value("warn_of_traps", &settings.warn_of_traps);
        json.value("face_to_face", &settings.face_to_face);
        for (variant, progress) in Variant::ALL.into_iter().zip(&self.progress) {
            json.text(&field(variant, "_latest"), progress.latest_game.as_deref().unwrap_or(""));
            json.value(&field(variant, "_rung"), &progress.rung.unwrap_or(0));
            json.text(&field(variant, "_solved"), &progress.solved_puzzles.join(" "));
        }
        json.text("explained", &self.explained.join(" "));
        json.text("set_aside", &self.set_aside.join(" "));
        json.text("open_games", &self.open_games.join(" "));
        json.finish()
    }

    pub fn from_json(json: &str) -> Result<Profile, Unreadable> {
        read(&Fields::parse(json)?).filter(|_| !json.contains('\\')).ok_or(Unreadable::Damaged)
    }
}

fn field(variant: Variant, suffix: &str) -> String {
    [variant.name(), suffix].concat()
}

fn read(fields: &Fields) -> Option<Profile> {
    let settings = Settings {
        muted: fields.get("muted")?,
        look: Look::ALL.get(fields.choice("look", &LOOKS)?).copied(),
        numbers: [false, true].get(fields.choice("numbers", &NUMBERS)?).copied(),
        speed: Speed::ALL[fields.choice("speed", &Speed::ALL.map(Speed::name))?],
        think_ms: fields.get("think_ms").filter(|ms| (1..=LONGEST_THINK_MS).contains(ms))?,
        whole_chains: fields.get("whole_chains")?,
        warn_of_traps: fields.get("warn_of_traps")?,
        face_to_face: fields.get("face_to_face")?,
    };
    let progress = |variant| {
        Some(Progress {
            latest_game: fields.list(&field(variant, "_latest"))?.pop(),
            rung: Some(fields.get(&field(variant, "_rung"))?).filter(|&rung| rung > 0),
            solved_puzzles: fields.list(&field(variant, "_solved"))?,
        })
    };
    Some(Profile {
        settings,
        setup: read_setup(fields)?,
        progress: [progress(Variant::English)?, progress(Variant::International)?],
        explained: fields.list("explained")?,
        set_aside: fields.list("set_aside")?,
        open_games: fields.list("open_games")?,
    })
}
