//! Dark squares and the diagonals between them.

use super::{Bitboard, Variant};

/// A dark square. Rows count down from Black's side and columns from White's left.
///
/// Both boards share one layout, `index = (13 * row + column - 1) / 2`. The unused indices between
/// rows make every diagonal step a shift by 6 or 7 that cannot wrap round an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square(pub(crate) u8);

impl Square {
    /// The square with this PDN number, if the board has it.
    pub const fn from_number(variant: Variant, number: u32) -> Option<Square> {
        if number == 0 || number > variant.square_count() as u32 {
            return None;
        }
        let (per_row, before) = (variant.size() / 2, number as u8 - 1);
        Some(Square(13 * (before / per_row) / 2 + before % per_row))
    }

    /// The square at this place, unless it is light or off the board.
    pub fn at(variant: Variant, row: i32, column: i32) -> Option<Square> {
        let edge = 0..i32::from(variant.size());
        (edge.contains(&row) && edge.contains(&column) && (row + column) % 2 == 1)
            .then(|| Square(((13 * row + column - 1) / 2) as u8))
    }

    /// The PDN number.
    pub const fn number(self, variant: Variant) -> u8 {
        self.row() * (variant.size() / 2) + self.column() / 2 + 1
    }

    pub const fn row(self) -> u8 {
        (2 * self.index() + 1) / 13
    }

    pub const fn column(self) -> u8 {
        (2 * self.index() + 1) % 13
    }

    /// This square's bit in a [`Bitboard`], below 64.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0 & 63
    }

    #[inline]
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }

    /// The diagonal that leads from here to `other`, if there is one.
    pub fn direction_to(self, other: Square) -> Option<Direction> {
        let rows = self.row().abs_diff(other.row());
        if rows == 0 || rows != self.column().abs_diff(other.column()) {
            return None;
        }
        Some(match (other.row() < self.row(), other.column() < self.column()) {
            (true, true) => Direction::UpLeft,
            (true, false) => Direction::UpRight,
            (false, true) => Direction::DownLeft,
            (false, false) => Direction::DownRight,
        })
    }
}

/// A diagonal, as seen with White at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    pub const ALL: [Direction; 4] =
        [Direction::UpLeft, Direction::UpRight, Direction::DownLeft, Direction::DownRight];
}
