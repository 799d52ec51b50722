//! Choosing moves.
//!
//! ```
//! use draughts_core::search::{Engine, Limits, NoClock};
//! use draughts_core::{Game, Position, Variant};
//!
//! let mut game = Game::new(Position::start(Variant::English));
//! let mut engine = Engine::new(Variant::English, 1);
//! let analysis = engine.search(&game, Limits::depth(6), &NoClock).unwrap();
//! game.play(analysis.best).unwrap();
//! ```

mod bench;
pub(crate) mod data;
mod engine;
mod levels;
mod limits;
mod negamax;
mod ordering;
mod pruning;
pub(crate) mod score;
mod table;
mod task;

pub use bench::bench;
pub use data::DataError;
pub use engine::Engine;
pub use levels::{Level, UnknownLevel};
pub use limits::{Clock, Limits, NoClock};
pub use score::{PROVEN, WIN, accepts_draw, is_loss, is_win, moves_to_end};
pub use task::Task;

use crate::rules::Move;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    pub best: Move,
    /// For the side to move, at about 100 to a man; see [`is_win`] and [`is_loss`].
    pub score: i32,
    /// Moves by either side looked ahead, not counting forced ones.
    pub depth: u8,
    pub nodes: u64,
    /// The play expected, starting with `best`.
    pub line: Vec<Move>,
}
