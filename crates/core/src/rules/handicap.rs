//! Starting positions that give odds.

use super::{Color, Position};

impl Position {
    /// This position without `count` of `giver`'s men, taken from its front row backwards so that
    /// its back row stays whole.
    ///
    /// ```
    /// use draughts_core::{Color, Position, Variant};
    ///
    /// let odds = Position::start(Variant::English).with_handicap(Color::Black, 2);
    /// assert_eq!(odds.to_fen(), "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10");
    /// let odds = Position::start(Variant::International).with_handicap(Color::White, 4);
    /// assert!(odds.to_fen().starts_with("W:W35,36,"));
    /// ```
    #[must_use]
    pub fn with_handicap(self, giver: Color, count: usize) -> Position {
        (0..count).fold(self, |position, _| {
            let mut men = position.men(giver).squares();
            let foremost = if giver == Color::White { men.next() } else { men.last() };
            foremost.map_or(position, |square| position.with_piece(square, None))
        })
    }
}
