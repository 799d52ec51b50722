//! Building the tables backwards from finished games, a little at a time.

use super::index::most_pieces;
use super::tables::{Stage, Tables};
use super::value::Value;
use crate::rules::{Bitboard, Color, DrawClock, Position};

/// Positions worked on between looks at the clock: well under a millisecond.
const BATCH: usize = 512;

impl Tables {
    pub fn build_a_little(&mut self) {
        let pieces = self.ready + 1;
        let range = self.layout.range(pieces);
        self.stage = match self.stage {
            Stage::Seeding { furthest } if self.values.len() == range.end => {
                Stage::Spreading { distance: 0, furthest, next: range.start }
            }
            Stage::Seeding { furthest } => {
                Stage::Seeding { furthest: furthest.max(self.seed(pieces)) }
            }
            Stage::Spreading { distance, furthest, next } if next < range.end => {
                let (next, decided) = self.spread(pieces, distance, next);
                let furthest = furthest.max(distance + u8::from(decided));
                Stage::Spreading { distance, furthest, next }
            }
            Stage::Spreading { distance, furthest, .. } if distance < furthest => {
                Stage::Spreading { distance: distance + 1, furthest, next: range.start }
            }
            Stage::Spreading { .. } => {
                self.ready = pieces;
                Stage::START
            }
        };
    }

    /// Appends a batch of first values and returns the longest distance among them.
    fn seed(&mut self, pieces: u32) -> u8 {
        let everything = self.layout.range(most_pieces(self.layout.variant)).end;
        self.values.reserve_exact(everything - self.values.len());
        let (first, mut furthest) = (self.values.len(), 0);
        for index in first..self.layout.range(pieces).end.min(first + BATCH) {
            let position = self.layout.position(pieces, index);
            let value = position.map_or(Value::DRAW, |position| self.first_value(&position));
            furthest = furthest.max(if value.is_decided() { value.distance() } else { 0 });
            self.values.push(value.0);
        }
        furthest
    }

    fn first_value(&self, position: &Position) -> Value {
        if position.can_capture(position.turn) {
            return self.value_of_captures(position);
        }
        let steps = position.step_count() as u8;
        if steps == 0 { Value::LOST } else { Value(Value::OPEN + steps) }
    }

    /// Captures are compulsory and lead to smaller endings, so they settle a position at once.
    pub(super) fn value_of_captures(&self, position: &Position) -> Value {
        let clock = DrawClock::new(position);
        let outcomes = position.legal_moves().into_iter().map(|capture| {
            let after = position.play(capture);
            let reply = self.value(&after).unwrap_or(Value::DRAW);
            let mut counts = clock.after(position, capture, &after).counts();
            let runs_on = counts.any(|run| run.count > 0);
            let distance = 1 + if runs_on { reply.distance() } else { 0 };
            if reply.is_decided() && u16::from(distance) <= clock.moves_left() {
                Value::decided(!reply.is_win(), distance)
            } else {
                Value::DRAW
            }
        });
        let merit = |value: &Value| match (value.is_decided(), value.is_win()) {
            (false, _) => 0,
            (true, true) => 100 - i32::from(value.distance()),
            (true, false) => i32::from(value.distance()) - 100,
        };
        outcomes.max_by_key(merit).unwrap_or(Value::LOST)
    }

    /// Spreads a batch of the results at `distance`, from index `next` on. Returns where to go on,
    /// and whether that decided any position.
    fn spread(&mut self, pieces: u32, distance: u8, mut next: usize) -> (usize, bool) {
        let end = self.values.len().min(next + 256 * BATCH);
        let mut decided = false;
        for _ in 0..BATCH {
            let found = self.values[next..end].iter().position(|&value| value / 2 == distance);
            let Some(offset) = found else { return (end, decided) };
            next += offset;
            if let Some(position) = self.layout.position(pieces, next) {
                let value = Value(self.values[next]);
                each_step_back(&position, |earlier| decided |= self.pass_back(earlier, value));
            }
            next += 1;
        }
        (next, decided)
    }

    /// Tells `earlier` that one of its steps leads to `reply`, and says whether that decides it.
    fn pass_back(&mut self, earlier: &Position, reply: Value) -> bool {
        let Some(index) = self.layout.index(earlier) else { return false };
        let value = &mut self.values[index];
        if Value(*value).is_decided() || Value(*value) == Value::DRAW {
            return false;
        }
        if reply.is_win() && *value > Value::OPEN + 1 {
            *value -= 1;
            return false;
        }
        let distance = reply.distance() + 1;
        let in_time = u16::from(distance) <= DrawClock::new(earlier).moves_left();
        *value = if in_time { Value::decided(!reply.is_win(), distance) } else { Value::DRAW }.0;
        in_time
    }
}

/// Visits each position from which a step of White's gives `position`, in which Black is to move.
pub(super) fn each_step_back(position: &Position, mut visit: impl FnMut(&Position)) {
    let variant = position.variant;
    for at in position.white.squares() {
        let (bit, king) = (at.bit(), position.kings.contains(at));
        let was_man = !king || variant.crowning_row(Color::White).contains(at);
        let behind = Bitboard(if was_man { bit.0 << 6 | bit.0 << 7 } else { 0 }) & position.free();
        let around = if king { position.king_targets(bit) } else { Bitboard::EMPTY };
        for (origins, as_king) in [(behind, false), (around, true)] {
            for from in origins.squares() {
                let crown = if as_king { from.bit() } else { Bitboard::EMPTY };
                let (white, kings) = (position.white ^ bit | from.bit(), position.kings & !bit);
                visit(&Position { white, kings: kings | crown, turn: Color::White, ..*position });
            }
        }
    }
}
