//! The rules of both games: what may be played, why the rest may not, and when a game ends.

mod bitboard;
mod draws;
mod game;
mod jumps;
pub(crate) mod movegen;
mod perft;
mod position;
mod refusal;
mod route;
mod square;
mod surprise;
mod variant;

pub use bitboard::Bitboard;
pub use draws::{DrawClock, DrawCount, DrawRule};
pub use game::{Game, IllegalMove, Outcome, WinReason};
pub use movegen::{Move, MoveList};
pub use perft::perft;
pub use position::{Piece, Position};
pub use refusal::Refusal;
pub use route::{Hop, Route};
pub use square::{Direction, Square};
pub use surprise::Surprise;
pub use variant::{Color, UnknownVariant, Variant};
