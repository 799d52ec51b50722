//! What can be wrong with a file, or with one of its games.

use std::fmt;

use super::{MAX_DEPTH, MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_GAMES, MAX_MOVES, MAX_TAGS, OtherKind};
use crate::notation::FenError;
use crate::rules::Refusal;

/// Why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    #[error("the file is larger than the limit of {} MB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the file is not text")]
    NotText,
    #[error("the file holds more than the limit of {MAX_GAMES} games")]
    TooManyGames,
    #[error("no game or position was found")]
    NoGames,
}

/// Where and why the reading of one game stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameError {
    /// The game's number in its file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    /// The move or word at fault as it was written, cut to 40 characters. Empty for other faults.
    pub text: String,
    pub cause: Cause,
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("illegal move: {0}")]
    Illegal(Refusal),
    #[error("square {0} is off the board")]
    OffBoard(u16),
    #[error(
        "several captures fit and the moves that follow do not settle it: give the whole route"
    )]
    Ambiguous,
    #[error("this is not a move: a move is square numbers joined by - or x, like 32-28")]
    Unreadable,
    #[error("a {0} is never closed")]
    Unclosed(char),
    #[error("a {0} closes nothing{hint}", hint = if *.0 == '}' { " (comments cannot be nested)" } else { "" })]
    Unopened(char),
    #[error("{0}")]
    Fen(FenError),
    #[error("this is another kind of draughts ({0}); only English and International can be read")]
    OtherKind(OtherKind),
    #[error("variations are nested deeper than the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("the game is longer than the limit of {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("the game has more than the limit of {MAX_TAGS} tags")]
    TooManyTags,
    #[error("the game's text is longer than the limit of {} MB", MAX_GAME_BYTES >> 20)]
    TooLarge,
}

impl fmt::Display for GameError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "game {}, line {}", self.game, self.line)?;
        if !self.text.is_empty() {
            write!(formatter, ", \"{}\"", self.text)?;
        }
        write!(formatter, ": {}", self.cause)
    }
}

impl std::error::Error for GameError {}

/// A [`GameError`] that knows only its place in the game's own text.
pub(super) struct Fault<'a> {
    pub at: usize,
    pub text: &'a str,
    pub cause: Cause,
}
