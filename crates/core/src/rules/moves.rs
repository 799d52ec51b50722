//! A move.

use super::{Bitboard, Square};

/// A whole turn: its start, its end and the pieces taken. Several routes may be one move.
///
/// ```
/// use draughts_core::{Position, Variant};
///
/// let position = Position::from_fen(Variant::English, "B:W14,22,32:B9")?;
/// let only = position.legal_moves()[0];
/// assert_eq!((position.move_text(only).as_str(), only.captured.len()), ("9x25", 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// Where the piece starts.
    pub from: Square,
    /// Where it stops, which after a circular capture is `from`.
    pub to: Square,
    /// The squares of the pieces taken.
    pub captured: Bitboard,
}

impl Move {
    /// Whether it takes a piece.
    #[inline]
    pub const fn is_capture(&self) -> bool {
        !self.captured.is_empty()
    }
}

#[inline(always)]
pub(crate) const fn step(from: Square, to: Square) -> Move {
    Move { from, to, captured: Bitboard::EMPTY }
}
