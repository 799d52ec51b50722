//! What the list of games needs of a save, read without replaying it so that a long list is quick.

use draughts_core::Position;
use serde::Deserialize;

use super::format::Unreadable;
use super::record::{GAME, Record, move_number};
use crate::settings::Setup;

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: String,
    pub setup: Setup,
    pub seed: u64,
    /// As the move list numbers them.
    pub moves: usize,
    pub finished: bool,
    pub saved_at: u64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Heading {
    #[serde(flatten)]
    setup: Setup,
    #[serde(with = "super::spelling::as_text")]
    seed: u64,
    start: Option<String>,
    moves: String,
    finished: Option<bool>,
    saved_at: u64,
}

impl Listing {
    pub(super) fn read(id: String, json: &str) -> Result<Listing, Unreadable> {
        let Heading { setup, seed, start, moves, finished, saved_at } = GAME.read(json)?;
        let finished = match finished {
            Some(finished) => finished,
            None => Record::from_json(json)?.is_over(),
        };
        let start = start.and_then(|fen| Position::from_fen_unchecked(setup.variant, &fen).ok());
        let start = start.unwrap_or(Position::start(setup.variant));
        let moves = move_number(&start, moves.split_ascii_whitespace().count());
        Ok(Listing { id, setup, seed, moves, finished, saved_at })
    }
}
