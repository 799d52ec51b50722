//! The engine as the page and Hub meet it: orders in, replies out.

mod pondering;
mod search;
mod tables;

use std::cell::Cell;

use draughts_core::search::Clock;

/// The time, and how far it moves on whenever it is read.
struct Ticking(Cell<f64>, f64);

impl Default for Ticking {
    fn default() -> Ticking {
        Ticking(Cell::new(0.0), 1.0)
    }
}

impl Clock for Ticking {
    fn now_ms(&self) -> f64 {
        self.0.replace(self.0.get() + self.1)
    }
}
