//! Proves a promise such as "win a piece within four moves" against every defence.
//!
//! The engine's line shows one defence only. Here both sides may make any move.

use super::line::{Line, Prize, REAL_GAIN, material};
use crate::{Color, Move, Position};

/// Positions that one proof may visit: a few milliseconds. What takes more is not promised.
const BUDGET: i32 = 20_000;

struct Prover {
    side: Color,
    start: Position,
    prize: Prize,
    /// How many more pieces `side` takes than it gives.
    net: i32,
    /// At each ply, the move that last succeeded there, which is tried first.
    favourites: Vec<Option<Move>>,
    budget: i32,
}

/// Whether, once the first move of `line` is played, `side` can force the line's prize by its
/// `moves`th move of the line, whatever the other side does.
pub(super) fn is_forced(line: &Line, side: Color, moves: u32) -> bool {
    let (Some(&first), Some(prize)) = (line.moves.first(), line.trade(side).prize) else {
        return false;
    };
    let mut favourites: Vec<_> = line.moves.iter().copied().map(Some).collect();
    favourites.resize(2 * moves as usize + 2, None);
    let net = piece_lead(&line.end(), side) - piece_lead(&line.start, side);
    let mut prover = Prover { side, start: line.start, prize, net, favourites, budget: BUDGET };
    prover.succeeds_after(
        &line.start,
        first,
        Progress { ply: 0, moves_left: moves, took_king: false },
    )
}

#[derive(Clone, Copy)]
struct Progress {
    ply: usize,
    moves_left: u32,
    took_king: bool,
}

impl Prover {
    fn succeeds_after(&mut self, before: &Position, played: Move, mut progress: Progress) -> bool {
        if before.turn == self.side {
            let Some(left) = progress.moves_left.checked_sub(1) else { return false };
            progress.moves_left = left;
            progress.took_king |= !(played.captured & before.kings).is_empty();
        }
        progress.ply += 1;
        self.succeeds(&before.play(played), progress)
    }

    /// A spent budget counts as a failure, so `true` is always a proof.
    fn succeeds(&mut self, position: &Position, progress: Progress) -> bool {
        self.budget -= 1;
        let (attacking, mut moves) = (position.turn == self.side, position.legal_moves());
        let Some(first) = moves.first() else { return !attacking };
        if !first.is_capture() && self.has_prize(position, progress) {
            return true;
        }
        if self.budget < 0 || (progress.moves_left == 0 && (attacking || !first.is_capture())) {
            return false;
        }
        let favourite = self.favourites[progress.ply];
        moves.sort_by_cached_key(|&next| {
            (Some(next) != favourite, !position.play(next).must_capture())
        });
        let decisive =
            moves.iter().find(|&&next| self.succeeds_after(position, next, progress) == attacking);
        self.favourites[progress.ply] = decisive.copied().or(favourite);
        decisive.is_some() == attacking
    }

    fn has_prize(&self, position: &Position, progress: Progress) -> bool {
        let Prover { side, start, .. } = self;
        material(position, *side) - material(start, *side) >= REAL_GAIN
            && match self.prize {
                Prize::Game => false,
                Prize::Pieces => piece_lead(position, *side) - piece_lead(start, *side) >= self.net,
                Prize::King => progress.took_king,
                Prize::Crown => position.kings(*side).len() > start.kings(*side).len(),
            }
    }
}

fn piece_lead(position: &Position, side: Color) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(!side).len() as i32
}
