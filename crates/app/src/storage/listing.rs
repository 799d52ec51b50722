//! What the list of games needs of a save, read without replaying it so that a long list is quick.

use super::format::{Unreadable, part};
use super::record::{GAME, Played, Record, move_number};
use crate::family::Family;
use crate::settings::Setup;

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: String,
    pub setup: Setup,
    pub seed: u64,
    pub family: Option<Family>,
    /// As the move list numbers them.
    pub moves: usize,
    pub finished: bool,
    pub saved_at: u64,
}

impl Listing {
    pub(super) fn read(id: String, json: &str) -> Result<Listing, Unreadable> {
        let saved = GAME.read(json)?;
        let (setup, played): (Setup, Played) = (part(&saved)?, part(&saved)?);
        let Record { seed, saved_at, family, .. } = part(&saved)?;
        let start = played.start(setup.variant).ok_or(Unreadable::Damaged)?;
        let moves = move_number(&start, played.moves.split_ascii_whitespace().count());
        let finished = match played.finished {
            Some(finished) => finished,
            None => Record::from_json(json)?.is_over(),
        };
        Ok(Listing { id, setup, seed, family, moves, finished, saved_at })
    }
}
