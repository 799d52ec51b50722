//! Endgame tables: the exact result of every ending with up to four pieces on 8×8 and three on
//! 10×10, under the draw counts. [`Engine`](crate::search::Engine) builds and uses them.
//!
//! Each win or loss has a distance: the moves until the game ends or a capture restarts the
//! count. Shortening it always makes progress, and a win too long for the count is a draw.
//! `official` reads the same tables under the official English draws, and `large` adds a piece.

mod build;
mod index;
mod known;
mod large;
mod long;
mod official;
mod tables;
mod value;

pub use index::most_pieces;
pub use known::Known;
pub(crate) use large::{LargeTables, Outlook};
pub(crate) use tables::Tables;
