//! What can be wrong with a file, or with one of its games.

use std::fmt;

use super::{MAX_DEPTH, MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_GAMES, MAX_MOVES, MAX_TAGS, OtherKind};
use crate::notation::FenError;
use crate::rules::Refusal;

/// Why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It is past [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of {} MB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// It is a binary file, such as a picture.
    #[error("the file is not text")]
    NotText,
    /// It is past [`MAX_GAMES`].
    #[error("the file holds more than the limit of {MAX_GAMES} games")]
    TooManyGames,
    /// It is empty, or only prose.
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
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The move breaks this rule.
    #[error("illegal move: {0}")]
    Illegal(Refusal),
    /// The move names a square that this board does not have.
    #[error("square {0} is off the board")]
    OffBoard(u16),
    /// The move fits more than one capture.
    #[error(
        "several captures fit and the moves that follow do not settle it: give the whole route"
    )]
    Ambiguous,
    /// It looks like a move, but is none.
    #[error("this is not a move: a move is square numbers joined by - or x, like 32-28")]
    Unreadable,
    /// This bracket opens and never closes.
    #[error("a {0} is never closed")]
    Unclosed(char),
    /// This bracket closes what was never opened.
    #[error("a {0} closes nothing{hint}", hint = if *.0 == '}' { " (comments cannot be nested)" } else { "" })]
    Unopened(char),
    /// The start position is at fault.
    #[error("{0}")]
    Fen(FenError),
    /// It is neither English nor International draughts.
    #[error("this is another kind of draughts ({0}); only English and International can be read")]
    OtherKind(OtherKind),
    /// It is past [`MAX_DEPTH`].
    #[error("variations are nested deeper than the limit of {MAX_DEPTH}")]
    TooDeep,
    /// It is past [`MAX_MOVES`].
    #[error("the game is longer than the limit of {MAX_MOVES} moves")]
    TooManyMoves,
    /// It is past [`MAX_TAGS`].
    #[error("the game has more than the limit of {MAX_TAGS} tags")]
    TooManyTags,
    /// It is past [`MAX_GAME_BYTES`].
    #[error("the game's text is longer than the limit of {} MB", MAX_GAME_BYTES >> 20)]
    TooLarge,
    /// A `/FEN "…"/` among the moves.
    #[error("a position set up with /FEN cannot be read: start a new game with a FEN tag instead")]
    SetUp,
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
