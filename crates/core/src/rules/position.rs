//! The pieces on the board and the side to move.

use super::{Bitboard, Color, Move, Square, Variant};

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    /// Its owner.
    pub color: Color,
    /// Whether it has been crowned.
    pub king: bool,
}

/// A position with no history; [`Game`](super::Game) adds the draw counts.
///
/// ```
/// use draughts_core::{Color, Position, Variant};
///
/// let start = Position::start(Variant::English);
/// assert_eq!((start.turn(), start.legal_moves().len()), (Color::Black, 7));
///
/// let after = start.play(start.parse_move("11-15")?.to_move());
/// assert_eq!(after, Position::from_fen(Variant::English, "W:W21-32:B1-10,12,15")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    pub(crate) white: Bitboard,
    pub(crate) black: Bitboard,
    pub(crate) kings: Bitboard,
    pub(crate) turn: Color,
    pub(crate) variant: Variant,
}

impl Position {
    /// The position in which a game begins.
    pub const fn start(variant: Variant) -> Position {
        let middle = variant.size() / 2;
        Position {
            white: variant.rows(middle + 1, variant.size()),
            black: variant.rows(0, middle - 1),
            ..Position::empty(variant, variant.first_mover())
        }
    }

    /// A board with no pieces.
    pub const fn empty(variant: Variant, turn: Color) -> Position {
        let none = Bitboard::EMPTY;
        Position { white: none, black: none, kings: none, turn, variant }
    }

    /// Which game it belongs to.
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// One side's men and kings.
    #[inline]
    pub const fn pieces(&self, color: Color) -> Bitboard {
        match color {
            Color::White => self.white,
            Color::Black => self.black,
        }
    }

    /// One side's pieces that are not crowned.
    #[inline]
    pub fn men(&self, color: Color) -> Bitboard {
        self.pieces(color) & !self.kings
    }

    /// One side's crowned pieces.
    #[inline]
    pub fn kings(&self, color: Color) -> Bitboard {
        self.pieces(color) & self.kings
    }

    /// The squares with a piece of either side.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.white | self.black
    }

    /// The dark squares with no piece.
    #[inline]
    pub fn free(&self) -> Bitboard {
        self.variant.board() & !self.occupied()
    }

    /// The piece on `square`, if there is one.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.pieces(color).contains(square))?;
        Some(Piece { color, king: self.kings.contains(square) })
    }

    /// This position with `square` set or cleared. A square off this board changes nothing.
    #[must_use]
    pub fn with_piece(mut self, square: Square, piece: Option<Piece>) -> Position {
        let bit = square.bit() & self.variant.board();
        let set = |board: Bitboard, on: bool| if on { board | bit } else { board & !bit };
        self.white = set(self.white, piece.is_some_and(|piece| piece.color == Color::White));
        self.black = set(self.black, piece.is_some_and(|piece| piece.color == Color::Black));
        self.kings = set(self.kings, piece.is_some_and(|piece| piece.king));
        self
    }

    /// This position with `turn` to move.
    #[must_use]
    pub const fn with_turn(mut self, turn: Color) -> Position {
        self.turn = turn;
        self
    }

    /// Whether `played` turns a man into a king.
    #[inline]
    pub fn crowns(&self, played: Move) -> bool {
        !self.kings.contains(played.from)
            && self.variant.crowning_row(self.turn).contains(played.to)
    }

    /// The position after `played`, which must be one of [`Position::legal_moves`].
    /// [`Game::play`](super::Game::play) checks that; this does not.
    #[inline]
    #[must_use]
    pub fn play(&self, played: Move) -> Position {
        let (from, to) = (played.from.bit(), played.to.bit());
        let mover = self.pieces(self.turn) ^ from ^ to;
        let other = self.pieces(!self.turn) & !played.captured;
        let mut kings = self.kings & !(played.captured | from);
        if self.kings.contains(played.from) || self.crowns(played) {
            kings |= to;
        }
        let (white, black) = match self.turn {
            Color::White => (mover, other),
            Color::Black => (other, mover),
        };
        Position { white, black, kings, turn: !self.turn, variant: self.variant }
    }

    /// Men that stand on their crowning row.
    pub fn uncrowned_men(&self) -> Bitboard {
        let of = |color| self.men(color) & self.variant.crowning_row(color);
        of(Color::White) | of(Color::Black)
    }
}
