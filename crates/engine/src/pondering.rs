//! What the engine does on the player's time.

use draughts_core::Game;
use draughts_core::search::{Clock, Engine, Level, Limits, Task, table_pieces};

/// A question waits for the slice in hand, so these are short.
const SLICE_MS: f64 = 16.0;
/// With this many pieces more than the small tables hold, the large ones are worth building.
const PIECES_AHEAD: u32 = 8;
/// The most that they get of one turn. The next turn goes on from there.
const BUILDING_MS: f64 = 3000.0;

/// What a device can spare for work that no answer depends on.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Spare {
    Nothing,
    Time,
    TimeAndMemory,
}

pub struct Pondering {
    pub id: u32,
    /// What is left for the large tables.
    building_ms: f64,
    /// Its result is dropped: Hard's next search finds the work in the hash table.
    task: Task,
}

impl Pondering {
    pub fn new(id: u32, mut game: Game, millis: u32, spare: Spare) -> Pondering {
        let is_late =
            game.position().occupied().len() <= table_pieces(game.variant()) + PIECES_AHEAD;
        while let [forced] = game.position().legal_moves()[..]
            && game.outcome().is_none()
            && game.play(forced).is_ok()
        {}
        let task = Task::play(game, Level::Hard, Limits::millis(millis), 0);
        let building_ms = if is_late && spare == Spare::TimeAndMemory { BUILDING_MS } else { 0.0 };
        Pondering { id, building_ms, task }
    }

    /// Does a slice, and says whether that was the last.
    pub fn work(&mut self, engine: &mut Engine, clock: &dyn Clock) -> bool {
        // The small tables come first, and may be on their way from the device's store.
        if self.building_ms > 0.0 && engine.tables_percent() == 100 {
            let end = clock.now_ms() + self.building_ms;
            let is_built = engine.build_large_tables(SLICE_MS, clock);
            self.building_ms = if is_built { 0.0 } else { end - clock.now_ms() };
            return false;
        }
        engine.resume(&mut self.task, SLICE_MS, clock).is_ready()
    }
}
