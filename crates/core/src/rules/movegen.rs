//! Legal moves, without heap allocation.

use arrayvec::ArrayVec;

use super::jumps::Jumper;
use super::{Bitboard, Direction, Position, Square, Variant};

/// A whole turn: its start, its end and the pieces taken. Several routes may be one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub captured: Bitboard,
}

impl Move {
    #[inline]
    pub const fn is_capture(&self) -> bool {
        !self.captured.is_empty()
    }
}

/// Holds every move of a position: at most four pieces can step to each free square.
pub type MoveList = ArrayVec<Move, 200>;

impl Position {
    /// Each distinct legal move once. Empty when the side to move has lost.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        for from in self.pieces(self.turn).squares() {
            let start = Move { from, to: from, captured: Bitboard::EMPTY };
            add_captures(&Jumper::new(self, from), self.variant, start, &mut moves);
        }
        if moves.is_empty() {
            add_steps(self, &mut moves);
        }
        moves
    }
}

fn add_captures(jumper: &Jumper, variant: Variant, so_far: Move, moves: &mut MoveList) {
    let continues = jumper.each_jump(so_far.to, so_far.captured, |jumped, to| {
        let longer = Move { to, captured: so_far.captured | jumped.bit(), ..so_far };
        add_captures(jumper, variant, longer, moves);
    });
    if continues || !so_far.is_capture() {
        return;
    }
    if let (Variant::International, Some(best)) = (variant, moves.first()) {
        match so_far.captured.len().cmp(&best.captured.len()) {
            std::cmp::Ordering::Less => return,
            std::cmp::Ordering::Greater => moves.clear(),
            std::cmp::Ordering::Equal => {}
        }
    }
    if !moves.contains(&so_far) && !moves.is_full() {
        moves.push(so_far);
    }
}

fn add_steps(position: &Position, moves: &mut MoveList) {
    let free = position.free();
    for from in position.pieces(position.turn).squares() {
        let king = position.kings.contains(from);
        let forwards = position.turn.forwards();
        for &direction in if king { &Direction::ALL[..] } else { &forwards[..] } {
            let mut at = from;
            while let Some(to) = (at.bit().shift(direction) & free).first() {
                moves.push(Move { from, to, captured: Bitboard::EMPTY });
                if !king || position.variant == Variant::English {
                    break;
                }
                at = to;
            }
        }
    }
}
