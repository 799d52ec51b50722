//! The single jumps that chains are made of.

use super::{Bitboard, Color, Direction, Position, Square};

/// One piece that has been lifted to capture.
pub(crate) struct Jumper {
    directions: &'static [Direction],
    flies: bool,
    prey: Bitboard,
    /// Includes the square it left, and never a jumped piece: those block until the chain ends.
    free: Bitboard,
}

impl Jumper {
    #[inline]
    pub(crate) fn new(position: &Position, from: Square) -> Jumper {
        let king = position.kings.contains(from);
        let directions: &[Direction] = match position.turn {
            _ if king || position.variant.men_capture_backwards() => &Direction::ALL,
            Color::White => &const { Color::White.forwards() },
            Color::Black => &const { Color::Black.forwards() },
        };
        Jumper {
            directions,
            flies: king && position.variant.kings_fly(),
            prey: position.pieces(!position.turn),
            free: position.free() | from.bit(),
        }
    }

    /// Calls `visit(jumped, landing)` for each jump from `at` and says whether there was one.
    #[inline]
    pub(crate) fn each_jump(
        &self,
        at: Square,
        taken: Bitboard,
        mut visit: impl FnMut(Square, Square),
    ) -> bool {
        let mut found = false;
        for &direction in self.directions {
            let mut ahead = at.bit().shift(direction);
            while self.flies && !(ahead & self.free).is_empty() {
                ahead = ahead.shift(direction);
            }
            let Some(jumped) = (ahead & self.prey & !taken).first() else { continue };
            while let Some(landing) = (ahead.shift(direction) & self.free).first() {
                found = true;
                visit(jumped, landing);
                if !self.flies {
                    break;
                }
                ahead = landing.bit();
            }
        }
        found
    }
}
