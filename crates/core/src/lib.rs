#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod checksum;
pub mod coach;
mod endgame;
mod envelope;
pub mod eval;
pub mod notation;
pub mod rules;
mod score;
pub mod search;

pub use checksum::checksum;
pub use rules::{
    Bitboard, Color, Game, Move, MoveList, Outcome, Piece, Position, Route, Square, Variant,
};
