#![doc = include_str!("../README.md")]

mod checksum;
pub mod coach;
mod endgame;
pub mod eval;
pub mod notation;
pub mod rules;
pub mod search;

pub use checksum::checksum;
pub use rules::{
    Bitboard, Color, Game, Move, MoveList, Outcome, Piece, Position, Route, Square, Variant,
};
