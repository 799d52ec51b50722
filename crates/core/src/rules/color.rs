//! The two sides.

use std::ops::Not;

use super::Direction;

/// A side, by its PDN name. Black starts on the low-numbered squares in both games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Color {
    /// Starts on the high-numbered squares: the Tens, in 5 vs 10.
    White,
    /// Starts on the low-numbered squares: the Fives, in 5 vs 10.
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    /// The two directions in which this side's men step.
    pub const fn forwards(self) -> [Direction; 2] {
        match self {
            Color::White => [Direction::UpLeft, Direction::UpRight],
            Color::Black => [Direction::DownLeft, Direction::DownRight],
        }
    }
}

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}
