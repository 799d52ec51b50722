//! The rules of both games: what may be played, why the rest may not, and when a game ends.

mod bitboard;
mod color;
mod direction;
mod draws;
mod game;
mod handicap;
mod jumps;
mod move_list;
pub(crate) mod movegen;
mod moves;
mod numbering;
mod perft;
mod position;
mod refusal;
mod route;
pub(crate) mod specialise;
mod square;
mod surprise;
mod variant;

pub use bitboard::Bitboard;
pub use color::Color;
pub use direction::Direction;
pub use draws::{DrawClock, DrawCount, DrawRule};
pub use game::{Game, IllegalMove, Outcome, WinReason};
pub use move_list::MoveList;
pub use moves::Move;
pub(crate) use moves::step;
pub use perft::perft;
pub use position::{Piece, Position};
pub use refusal::Refusal;
pub use route::{Hop, Route};
pub(crate) use specialise::{Rules, with_rules};
pub use square::Square;
pub use surprise::Surprise;
pub use variant::{UnknownVariant, Variant};
