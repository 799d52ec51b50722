//! What the network is told of a position.

use crate::eval::measures::{force, king_value, last_square};
use crate::rules::{Color, Position, Variant};

/// With men alone there is an expert for each eighth of the pieces, and one for the last three eighths.
const STAGES: u32 = 6;
/// With kings it matters whether both sides have them, and whether a third of the pieces are left.
pub const EXPERTS: usize = STAGES as usize + 4;
/// Where one side has kings the head says which, and otherwise whether the pieces are odd in number.
pub const HEADS: usize = 2;
/// Past a lead of so many pieces every game is won, so results cannot teach what one more is worth.
const CONTEST: i32 = 3;
/// Over so many pieces more, the hand-written evaluation takes the network's place.
pub(super) const FULL_ROUT: i32 = 4;

pub struct Material {
    /// The mover's, in points.
    pub lead: i32,
    /// The kind of material as the mover has it, and as the opponent has it.
    pub kinds: [usize; 2],
    pub expert: usize,
    pub head: usize,
    /// How one-sided the game is, from nothing to four.
    pub rout: i32,
}

impl Material {
    #[inline(always)]
    pub fn of(position: &Position) -> Material {
        let (sides, variant) = ([position.turn, !position.turn], position.variant);
        let men = sides.map(|side| position.men(side).len());
        let kings = sides.map(|side| position.kings(side).len());
        let lead = |[own, other]: [u32; 2]| own as i32 - other as i32;
        let [own, other] = [0, 1].map(|side| force(men[side], kings[side]) as usize);
        let (pieces, full) = (position.occupied().len(), 2 * u32::from(variant.pieces_per_side()));
        let crowded = u32::from(3 * pieces > full);
        let (expert, head) = match kings.map(|count| count > 0) {
            [false, false] => {
                ((8 * full.saturating_sub(pieces) / full).min(STAGES - 1), pieces % 2)
            }
            [true, true] => (STAGES + 2 + crowded, pieces % 2),
            [mover, _] => (STAGES + crowded, mover.into()),
        };
        let points = 100 * lead(men) + king_value(variant) * lead(kings);
        let margin = (lead(men) + lead(kings)).abs().min(points.abs() / 100);
        Material {
            lead: points,
            rout: (margin - CONTEST).clamp(0, FULL_ROUT),
            kinds: [own * 32 + other, other * 32 + own],
            expert: expert as usize,
            head: head as usize,
        }
    }
}

/// The row of the piece on `square` as Black sees it. There are 64 each for Black's men, Black's
/// kings, White's kings and White's men, so turning the board reverses their order.
#[inline(always)]
pub(super) fn row(position: &Position, square: u32) -> u8 {
    let [is_white, is_king] = [position.white, position.kings].map(|set| set.0 >> square & 1);
    (64 * ((3 * is_white) ^ is_king)) as u8 + square as u8
}

/// The same piece's row as White sees it.
#[inline(always)]
pub(super) fn turned(variant: Variant, row: u8) -> u8 {
    (192 + last_square(variant) as u8).wrapping_sub(row)
}

/// Each piece's row as the mover sees it, and as the opponent does.
pub fn piece_rows(position: &Position) -> impl Iterator<Item = [u8; 2]> {
    position.occupied().squares().map(|square| {
        let black = row(position, square.index().into());
        let white = turned(position.variant, black);
        if position.turn == Color::Black { [black, white] } else { [white, black] }
    })
}
