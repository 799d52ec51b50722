//! Endgame tables: the exact result of every ending with up to four pieces on 8×8 and three on
//! 10×10, under the draw counts. [`Engine`](crate::search::Engine) builds and uses them.
//!
//! Each win or loss has a distance: the moves until the game ends or a capture restarts the
//! count. Shortening it always makes progress, and a win too long for the count is a draw.

mod build;
mod index;

use crate::rules::{DrawClock, DrawRule, Position, Variant};
use crate::search::data::{DataError, Format};
use crate::search::score::{TABLE_WIN, WIN};
use build::Stage;
use index::Layout;

const FORMAT: Format = Format { magic: *b"DRTB", version: 1 };

/// One byte: twice the distance, plus one for a win. From [`Value::OPEN`] up it is a draw.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Value(u8);

impl Value {
    /// While building, `OPEN + n` has `n` moves not yet known to lose.
    const OPEN: u8 = 128;
    const DRAW: Value = Value(u8::MAX);
    const LOST: Value = Value(0);

    fn is_decided(self) -> bool {
        self.0 < Value::OPEN
    }

    fn is_win(self) -> bool {
        self.0 & 1 == 1
    }

    fn distance(self) -> u8 {
        self.0 / 2
    }

    fn decided(win: bool, distance: u8) -> Value {
        Value(2 * distance + u8::from(win))
    }
}

#[derive(Clone)]
pub(crate) struct Tables {
    layout: Layout,
    values: Vec<u8>,
    /// Endings with up to this many pieces are complete.
    ready: u32,
    stage: Stage,
}

impl Tables {
    pub fn new(variant: Variant) -> Tables {
        Tables { layout: Layout::new(variant), values: Vec::new(), ready: 1, stage: Stage::START }
    }

    /// Whether complete tables hold endings with so few pieces.
    #[inline(always)]
    pub fn cover(position: &Position) -> bool {
        position.occupied().len() <= index::most_pieces(position.variant)
    }

    pub fn is_complete(&self) -> bool {
        self.ready == index::most_pieces(self.layout.variant)
    }

    fn value(&self, position: &Position) -> Option<Value> {
        if position.pieces(position.turn).is_empty() {
            return Some(Value::LOST);
        }
        if position.occupied().len() > self.ready {
            return None;
        }
        self.values.get(self.layout.index(position)?).copied().map(Value)
    }

    /// The search's score for `position`, `ply` moves from the root, if the tables know it.
    #[inline(never)]
    pub fn score(&self, position: &Position, clock: DrawClock, ply: usize) -> Option<i32> {
        let value = self.value(position)?;
        let distance = u16::from(value.distance());
        if !value.is_decided() {
            return Some(0);
        }
        if let Some(count) = clock.counts().find(|count| count.left() < distance) {
            // A man's move restarts the kings-only count, which the distances do not show.
            return (count.rule != DrawRule::KingsOnly).then_some(0);
        }
        let size = match distance {
            0 => WIN,
            _ => TABLE_WIN - 200 * position.occupied().len() as i32 - i32::from(distance),
        };
        Some(if value.is_win() { size - ply as i32 } else { ply as i32 - size })
    }

    pub fn export(&self) -> Option<Vec<u8>> {
        self.is_complete().then(|| FORMAT.seal(self.layout.variant, &self.values))
    }

    #[cold]
    pub fn import(variant: Variant, file: &[u8]) -> Result<Tables, DataError> {
        let values = FORMAT.open(variant, file)?;
        let tables = Tables { ready: index::most_pieces(variant), ..Tables::new(variant) };
        if values.len() != tables.layout.range(tables.ready).end {
            return Err(DataError::Damaged);
        }
        Ok(Tables { values: values.to_vec(), ..tables })
    }
}
