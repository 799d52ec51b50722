//! Games as PDN: a lenient reader and a strict PDN 3.0 writer.
//!
//! A file is read in three steps, none of which blocks for long: [`Decoder`] turns bytes into text,
//! [`Lister`] finds the games without replaying them, and [`read_game`] replays one.
//!
//! ```
//! use draughts_core::{Variant, notation::pdn};
//!
//! let text = pdn::decode(b"[White \"Ann\"] 1. 32-28 {usual} 19-23 2-0")?;
//! let games = pdn::list(&text)?;
//! let record = pdn::read_game(&text, &games[0], Variant::English)?;
//! assert_eq!(record.game.variant(), Variant::International);
//!
//! let strict = pdn::write(&record.tags, &record.game, &record.comments, record.result);
//! assert!(strict.ends_with("1. 32-28 {usual} 19-23 *\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod comment;
mod decode;
mod error;
mod kind;
mod list;
mod main_line;
mod read;
mod replay;
mod scan;
mod tag;
mod token;
mod write;

pub use comment::Comment;
pub use decode::{Decoder, decode};
pub use error::{Cause, FileError, GameError};
pub use kind::OtherKind;
pub use list::{Lister, Summary, list};
pub use read::{GameResult, Note, Record, read_game, read_position};
pub use tag::Tag;
pub use write::write;

/// The largest file, in bytes.
pub const MAX_FILE_BYTES: usize = 32 << 20;
/// The most games in one file.
pub const MAX_GAMES: usize = 250_000;
/// The longest text of one game, in bytes of UTF-8.
pub const MAX_GAME_BYTES: usize = 1 << 20;
/// The most moves, by both sides together, in one game's main line.
pub const MAX_MOVES: usize = 10_000;
/// The most tags in one game.
pub const MAX_TAGS: usize = 500;
/// The deepest nesting of variations.
pub const MAX_DEPTH: u32 = 100;
