//! The large tables, as one search reads them.

use crate::endgame::{Known, LargeTables};
use crate::rules::Game;

#[derive(Clone, Copy)]
pub(super) struct Large<'a> {
    pub tables: &'a LargeTables,
    /// The band that the root is in. Only a search can tell the positions within it apart.
    pub band: Option<Known>,
    /// Joins the hash keys: scores that rest on these tables, or on another band, must not mix.
    pub salt: u64,
}

impl Large<'_> {
    pub fn for_game<'a>(tables: &'a LargeTables, game: &Game) -> Large<'a> {
        let band = tables.first_outlook(game.position(), game.draw_clock()).map(|it| it.known);
        let code = band.map_or(0, |band| 1 + u64::from(band.distance().unwrap_or(0)));
        let salt = (4 * code + tables.ready() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Large { tables, band, salt }
    }
}
