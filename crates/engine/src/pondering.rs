//! What the engine does on the player's time.

use draughts_core::Game;
use draughts_core::search::{Clock, Engine, Level, Limits, Task, table_pieces};

/// A question waits for the slice in hand, so these are short.
const SLICE_MS: f64 = 16.0;
/// With this many pieces more than the small tables hold, the large ones are worth building.
const PIECES_AHEAD: u32 = 8;

/// What a device can spare for work that no answer depends on.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Spare {
    Nothing,
    Time,
    TimeAndMemory,
}

pub struct Pondering {
    pub id: u32,
    wants_large_tables: bool,
    /// Its result is dropped: Hard's next search finds the work in the hash table.
    task: Task,
}

impl Pondering {
    pub fn new(id: u32, mut game: Game, millis: u32, spare: Spare) -> Pondering {
        let is_late =
            game.position().occupied().len() <= table_pieces(game.variant()) + PIECES_AHEAD;
        while let [forced] = game.position().legal_moves()[..]
            && game.play(forced).is_ok()
        {}
        let task = Task::play(game, Level::Hard, Limits::millis(millis), 0);
        Pondering { id, wants_large_tables: is_late && spare == Spare::TimeAndMemory, task }
    }

    /// Does a slice, and says whether that was the last.
    pub fn work(&mut self, engine: &mut Engine, clock: &dyn Clock) -> bool {
        // The small tables come first, and may be on their way from the device's store.
        if self.wants_large_tables && engine.tables_percent() == 100 {
            self.wants_large_tables = !engine.build_large_tables(SLICE_MS, clock);
            return false;
        }
        engine.resume(&mut self.task, SLICE_MS, clock).is_ready()
    }
}
