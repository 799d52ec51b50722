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

mod analysis;
mod bench;
mod engine;
mod large;
mod levels;
mod limits;
mod negamax;
mod ordering;
mod pruning;
mod standings;
mod table;
mod task;

pub use crate::endgame::{Known, most_pieces as table_pieces};
pub use crate::envelope::DataError;
pub use crate::score::{PROVEN, WIN, accepts_draw, is_loss, is_win, moves_to_end};
pub use analysis::Analysis;
pub use bench::bench;
pub use engine::Engine;
pub use levels::{Level, UnknownLevel};
pub(crate) use levels::{glance, random_for};
pub use limits::{Clock, Limits, NoClock};
pub use task::Task;
