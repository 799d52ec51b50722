//! What a Hub session asks of the thing that thinks.

use anyhow::Result;
use draughts_core::search::{Analysis, Clock, Level, Limits};
use draughts_core::{Game, Move, Variant};

pub struct Search {
    pub game: Game,
    pub limits: Limits,
    /// The level and seed with which to choose a move. Without them it is an analysis.
    pub play: Option<(Level, u64)>,
    /// The moves to choose from, if not all.
    pub among: Option<Vec<Move>>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Tables {
    None,
    Small,
    Large,
}

pub trait Thinker {
    /// For the `id` line: one word.
    const NAME: &str;
    const LEVELS: &[Level];
    const PONDERS: bool;

    /// Loads the shipped weights unless it has some, and builds the endgame tables that are wanted.
    /// It comes before [`Thinker::load_weights`] and [`Thinker::think`].
    fn prepare(&mut self, variant: Variant, tables: Tables) -> Result<()>;

    fn load_weights(&mut self, variant: Variant, file: &[u8]) -> Result<()>;

    fn drop_weights(&mut self);

    /// Forgets earlier searches.
    fn new_game(&mut self) -> Result<()>;

    /// Searches until a limit or until `clock` asks it to stop, and now and then calls `show` with
    /// the best move so far. `None` when there is no legal move.
    fn think(
        &mut self,
        search: Search,
        clock: &dyn Clock,
        show: &mut dyn FnMut(&Analysis) -> Result<()>,
    ) -> Result<Option<Analysis>>;
}
