//! Which steps to try first: those that refuted other lines.

use arrayvec::ArrayVec;

use crate::eval::exposed;
use crate::rules::{Bitboard, Move, Position, Square, step};

/// A move's kind is where it lands, times: a man along either diagonal, the same but offering
/// itself for capture, a king, a capture. Each side has its own.
const KINDS: usize = 1024;
const OFFER: usize = 128;
const KING: usize = 256;
const CAPTURE: usize = 320;
const SIDE: usize = 512;
const HISTORY_LIMIT: i32 = 8192;

/// A step, packed so that a greater one is more promising: merit, kind (10), from (6), to (6).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step(i64);

impl Step {
    #[inline(always)]
    pub fn to_move(self) -> Move {
        step(Square((self.0 >> 6) as u8 & 63), Square(self.0 as u8 & 63))
    }

    /// The step as the hash table remembers it.
    #[inline(always)]
    pub fn hint(self) -> u16 {
        self.0 as u16 & 0xfff
    }

    #[inline(always)]
    pub fn kind(self) -> usize {
        (self.0 >> 12) as usize % KINDS
    }

    #[inline(always)]
    pub fn is_offer(self) -> bool {
        self.kind() & OFFER != 0
    }

    #[inline(always)]
    pub fn merit(self) -> i32 {
        (self.0 >> 32) as i32
    }
}

/// At most four pieces can step to each free square.
pub(super) type Steps = ArrayVec<Step, 200>;

pub(super) fn capture_kind(capture: Move) -> usize {
    CAPTURE + usize::from(capture.to.index())
}

/// The kinds of the last two moves, the latest first.
pub(super) type Context = [u16; 2];

pub(super) struct History {
    alone: [i16; KINDS],
    /// For each of the last two moves, by its kind and then the step's.
    after: Vec<[i16; KINDS]>,
}

impl History {
    pub fn new() -> History {
        History { alone: [0; KINDS], after: vec![[0; KINDS]; KINDS] }
    }

    pub fn clear(&mut self) {
        self.alone.fill(0);
        self.after.fill([0; KINDS]);
    }

    #[inline(always)]
    fn rows(context: Context) -> [usize; 2] {
        [usize::from(context[0]) % SIDE, SIDE + usize::from(context[1]) % SIDE]
    }

    /// Lists the steps of `position`, with `hint` as the most promising.
    #[inline(always)]
    pub fn list(&self, position: &Position, context: Context, hint: u16, steps: &mut Steps) {
        let [reply, follow_up] = History::rows(context).map(|row| &self.after[row]);
        let side = position.turn as usize * SIDE;
        let mut add = |from: u8, to: Square, kind: usize| {
            let kind = (side + kind + usize::from(to.index())) % KINDS;
            let squares = u16::from(from & 63) << 6 | u16::from(to.index());
            let learned = i32::from(self.alone[kind] + reply[kind] + follow_up[kind]);
            let merit = if squares == hint { 4 * HISTORY_LIMIT } else { learned };
            steps.push(Step(i64::from(merit) << 32 | (kind as i64) << 12 | i64::from(squares)));
        };
        let exposed = exposed(position, position.turn);
        for (diagonal, (targets, rotation)) in
            position.man_steps(position.turn).into_iter().enumerate()
        {
            for to in Bitboard(targets).squares() {
                let offer = (exposed[diagonal] >> to.index() & 1) as usize;
                add(to.index().wrapping_sub(rotation), to, 64 * diagonal + OFFER * offer);
            }
        }
        for from in position.kings(position.turn).squares() {
            for to in position.king_targets(from.bit()).squares() {
                add(from.index(), to, KING);
            }
        }
    }

    /// Credits the last of `tried`, which refuted the line, and debits the rest.
    pub fn reward(&mut self, tried: &[Step], context: Context, depth: i32) {
        let size = (120 * depth).min(1200);
        let [reply, follow_up] = History::rows(context);
        for (place, step) in tried.iter().enumerate() {
            let change = if place + 1 == tried.len() { size } else { -size };
            let nudge = |merit: &mut i16| {
                *merit += (change - i32::from(*merit) * size / HISTORY_LIMIT) as i16;
            };
            nudge(&mut self.alone[step.kind()]);
            nudge(&mut self.after[reply][step.kind()]);
            nudge(&mut self.after[follow_up][step.kind()]);
        }
    }
}

/// Swaps the most promising of `steps` to the front and returns it.
#[inline(always)]
pub(super) fn pick(steps: &mut [Step]) -> Step {
    let mut best = steps[0];
    for other in &mut steps[1..] {
        (best, *other) = (best.max(*other), best.min(*other));
    }
    steps[0] = best;
    best
}
