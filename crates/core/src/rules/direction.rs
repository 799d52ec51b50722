//! The four diagonals.

/// A diagonal, as seen with White at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards row 0 and column 0.
    UpLeft,
    /// Towards row 0, away from column 0.
    UpRight,
    /// Away from row 0, towards column 0.
    DownLeft,
    /// Away from row 0 and column 0.
    DownRight,
}

impl Direction {
    /// The two that lead up, then the two that lead down.
    pub const ALL: [Direction; 4] =
        [Direction::UpLeft, Direction::UpRight, Direction::DownLeft, Direction::DownRight];
}
