//! What the list of games needs of a save, read without replaying it so that a long list is quick.

use serde::Deserialize;

use super::format::Unreadable;
use super::record::{GAME, Record};
use crate::settings::Setup;

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: String,
    pub setup: Setup,
    pub moves: usize,
    pub finished: bool,
    pub saved_at: u64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Heading {
    #[serde(flatten)]
    setup: Setup,
    moves: String,
    finished: Option<bool>,
    saved_at: u64,
}

impl Listing {
    pub(super) fn read(id: String, json: &str) -> Result<Listing, Unreadable> {
        let Heading { setup, moves, finished, saved_at } = GAME.read(json)?;
        let finished = match finished {
            Some(finished) => finished,
            None => Record::from_json(json)?.is_over(),
        };
        Ok(Listing { id, setup, moves: moves.split_ascii_whitespace().count(), finished, saved_at })
    }
}
