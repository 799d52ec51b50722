//! Legal moves.

use super::jumps::Jumper;
use super::{Bitboard, Color, Move, MoveList, Position, Rules, Square, step, with_rules};

impl Position {
    /// Each distinct legal move once. Empty when the side to move has lost.
    ///
    /// The order never changes, since shared links and seeded games depend on it.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        with_rules!(self.variant, R => add_captures::<R>(self, &mut moves));
        if moves.is_empty() {
            self.each_step(|from, to| moves.push(step(from, to)));
        }
        moves
    }

    /// The same position with its game as a constant, which inlined code then folds away.
    #[inline(always)]
    pub(crate) fn specialised<R: Rules>(&self) -> Position {
        Position { variant: R::VARIANT, ..*self }
    }

    /// Whether `side` could capture if it were to move.
    #[inline(always)]
    pub(crate) fn can_capture(&self, side: Color) -> bool {
        let flyers = self.flyers(side);
        self.short_jumpers(side) != 0
            || (flyers != 0 && flies_at(flyers, self.pieces(!side).0, self.free().0))
    }

    /// Visits the moves that take nothing, which are legal only when no capture is.
    #[inline(always)]
    pub(crate) fn each_step(&self, mut visit: impl FnMut(Square, Square)) {
        for (targets, rotation) in self.man_steps(self.turn) {
            for to in Bitboard(targets).squares() {
                visit(Square(to.0.wrapping_sub(rotation) & 63), to);
            }
        }
        for from in self.kings(self.turn).squares() {
            for to in self.king_targets(from.bit()).squares() {
                visit(from, to);
            }
        }
    }

    /// How many moves [`Position::each_step`] visits.
    #[inline(always)]
    pub(crate) fn step_count(&self) -> u32 {
        let [(short, _), (long, _)] = self.man_steps(self.turn);
        let kings = self.kings(self.turn).squares().map(|from| self.king_targets(from.bit()).len());
        short.count_ones() + long.count_ones() + kings.sum::<u32>()
    }

    /// For each forward diagonal, where `side`'s men can step and the bit rotation that gets there.
    #[inline(always)]
    pub(crate) fn man_steps(&self, side: Color) -> [(u64, u8); 2] {
        // A position from a file may leave a man on the far row, where rotating would wrap it.
        let men = (self.men(side) & !self.variant.crowning_row(side)).0;
        let (short, long) = if side == Color::Black { (6, 7) } else { (58, 57) };
        let towards = |by: u8| (men.rotate_left(by.into()) & self.free().0, by);
        [towards(short), towards(long)]
    }

    /// The free squares that any of `kings` can move to.
    #[inline(always)]
    pub(crate) fn king_targets(&self, kings: Bitboard) -> Bitboard {
        let free = self.free().0;
        Bitboard(if self.variant.kings_fly() {
            slides(kings.0, free)
        } else {
            (kings.0 << 6 | kings.0 << 7 | kings.0 >> 6 | kings.0 >> 7) & free
        })
    }

    #[inline(always)]
    fn flyers(&self, side: Color) -> u64 {
        if self.variant.kings_fly() { self.kings(side).0 } else { 0 }
    }

    /// The pieces of `side` that may capture towards row 0, and those that may capture away from it.
    #[inline(always)]
    pub(crate) fn hunters(&self, side: Color) -> (u64, u64) {
        let (all, kings) = (self.pieces(side).0, self.kings(side).0);
        match side {
            _ if self.variant.men_capture_backwards() => (all, all),
            Color::White => (all, kings),
            Color::Black => (kings, all),
        }
    }

    /// The pieces of `side` that can jump a neighbour.
    #[inline(always)]
    fn short_jumpers(&self, side: Color) -> u64 {
        jumpers(self.hunters(side), self.pieces(!side).0, self.free().0)
    }

    /// How many captures there are, in the common case that each is one jump by a man.
    #[inline(always)]
    pub(crate) fn single_jump_count(&self) -> Option<u32> {
        let (prey, free) = (self.pieces(!self.turn).0, self.free().0);
        let (up, down) = self.hunters(self.turn);
        let above = [6, 7].map(|by| (up >> by & prey) >> by & free);
        let below = [6, 7].map(|by| (down << by & prey) << by & free);
        let landed = above[0] | above[1] | below[0] | below[1];
        let going_on = [up, down].map(|hunters| if hunters == 0 { 0 } else { landed });
        let simple = self.kings(self.turn).is_empty() && jumpers(going_on.into(), prey, free) == 0;
        simple.then(|| above.iter().chain(&below).map(|set| set.count_ones()).sum())
    }
}

#[inline(always)]
fn jumpers((up, down): (u64, u64), prey: u64, free: u64) -> u64 {
    up & ((prey & free << 6) << 6 | (prey & free << 7) << 7)
        | down & ((prey & free >> 6) >> 6 | (prey & free >> 7) >> 7)
}

/// `from` and up to seven `free` squares beyond each of them, filled by doubling.
#[inline(always)]
fn fill(mut from: u64, mut free: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    for distance in [1, 2, 4] {
        from |= free & shift(from, distance);
        free &= shift(free, distance);
    }
    from
}

/// Combines `along(shift)` over the four diagonals, where `shift(bits, n)` moves `n` squares.
#[inline(always)]
fn every_diagonal(along: impl Fn(fn(u64, u32) -> u64) -> u64) -> u64 {
    along(|bits, n| bits << (6 * n))
        | along(|bits, n| bits << (7 * n))
        | along(|bits, n| bits >> (6 * n))
        | along(|bits, n| bits >> (7 * n))
}

#[inline(never)] // Most positions have no king, and perft is quicker without this in its loop.
fn slides(kings: u64, free: u64) -> u64 {
    every_diagonal(
        #[inline(always)]
        |shift| {
            let eight = fill(shift(kings, 1) & free, free, shift);
            eight | shift(eight, 1) & free
        },
    )
}

#[inline(never)] // As for `slides`.
fn flies_at(kings: u64, prey: u64, free: u64) -> bool {
    let landings = every_diagonal(
        #[inline(always)]
        |shift| shift(shift(fill(kings, free, shift), 1) & prey, 1),
    );
    landings & free != 0
}

/// Fills the empty list `moves` with the legal captures.
pub(crate) fn add_captures<R: Rules>(position: &Position, moves: &mut MoveList) {
    let position = position.specialised::<R>();
    let side = position.turn;
    let (prey, free, flyers) = (position.pieces(!side).0, position.free().0, position.flyers(side));
    let (up, down) = position.hunters(side);
    for from in Bitboard(position.short_jumpers(side) & !flyers).squares() {
        let bit = from.bit().0;
        let prey_if = |hunters: u64| if hunters & bit != 0 { prey } else { 0 };
        let chain = Chain { from, above: prey_if(up), below: prey_if(down), free: free | bit };
        chain.extend::<R>(bit, 0, moves);
    }
    for from in Bitboard(flyers).squares() {
        add_flights::<R>(&Jumper::new(&position, from), step(from, from), moves);
    }
}

/// A piece that captures by short jumps, and what it may jump in each vertical direction.
struct Chain {
    from: Square,
    above: u64,
    below: u64,
    free: u64,
}

impl Chain {
    /// The pieces that can be jumped from `at`.
    #[inline(always)]
    fn victims(&self, at: u64, taken: u64) -> u64 {
        let free = self.free;
        (self.above & (at >> 6 & free << 6 | at >> 7 & free << 7)
            | self.below & (at << 6 & free >> 6 | at << 7 & free >> 7))
            & !taken
    }

    fn extend<R: Rules>(&self, at: u64, taken: u64, moves: &mut MoveList) {
        for victim in Bitboard(self.victims(at, taken)).squares() {
            let to = Square((2 * victim.0).wrapping_sub(at.trailing_zeros() as u8));
            let captured = Bitboard(taken) | victim.bit();
            if self.victims(to.bit().0, captured.0) == 0 {
                add_finished::<R>(Move { from: self.from, to, captured }, moves);
            } else {
                self.extend::<R>(to.bit().0, captured.0, moves);
            }
        }
    }
}

fn add_flights<R: Rules>(jumper: &Jumper, so_far: Move, moves: &mut MoveList) {
    let continues = jumper.each_jump(so_far.to, so_far.captured, |jumped, to| {
        add_flights::<R>(
            jumper,
            Move { to, captured: so_far.captured | jumped.bit(), ..so_far },
            moves,
        );
    });
    if !continues && so_far.is_capture() {
        add_finished::<R>(so_far, moves);
    }
}

#[inline(always)]
fn add_finished<R: Rules>(capture: Move, moves: &mut MoveList) {
    if let Some(best) = moves.first() {
        let (taken, most) = (capture.captured.len(), best.captured.len());
        if R::VARIANT.must_take_most() && taken > most {
            moves.clear();
        } else if (R::VARIANT.must_take_most() && taken < most)
            || (taken > 1 && moves.contains(&capture))
        {
            return;
        }
    }
    moves.push(capture);
}
