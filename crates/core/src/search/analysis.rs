//! What a search found.

use crate::rules::Move;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// For the side to move, at about 100 to a man; see [`is_win`](super::is_win) and
    /// [`is_loss`](super::is_loss).
    pub score: i32,
    /// Moves by either side looked ahead, not counting forced ones.
    pub depth: u8,
    /// Positions visited.
    pub nodes: u64,
    /// The play expected, starting with `best`.
    pub line: Vec<Move>,
}
