//! Searching so that the answer does not depend on where slices end.
//!
//! A search that is put down and taken up again visits other nodes than one left alone. So here it
//! is always put down at the same node counts, and a slice is a whole number of such stints.

use std::cell::Cell;
use std::task::Poll;

use crate::search::{Analysis, Clock, Engine, Task};

/// About 16,000 nodes, or a few milliseconds.
const STINT_TICKS: f64 = 16.0;

/// Ticks each time the search looks at it, which is about every thousand nodes.
struct NodeClock<'a> {
    ticks: Cell<f64>,
    real: &'a dyn Clock,
}

impl Clock for NodeClock<'_> {
    fn now_ms(&self) -> f64 {
        self.ticks.replace(self.ticks.get() + 1.0)
    }

    fn stop_requested(&self) -> bool {
        self.real.stop_requested()
    }
}

/// [`Engine::resume`] for a task with no time limit.
pub(super) fn resume(
    engine: &mut Engine,
    task: &mut Task,
    slice_ms: f64,
    clock: &dyn Clock,
) -> Poll<Option<Analysis>> {
    let end = clock.now_ms() + slice_ms;
    loop {
        let nodes = NodeClock { ticks: Cell::new(0.0), real: clock };
        let answer = engine.resume(task, STINT_TICKS, &nodes);
        if answer.is_ready() || clock.now_ms() >= end {
            return answer;
        }
    }
}
