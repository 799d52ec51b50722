//! Real time.

use std::time::Instant;

use draughts_core::search::Clock;

pub struct WallClock(Instant);

impl WallClock {
    pub fn start() -> WallClock {
        WallClock(Instant::now())
    }
}

impl Clock for WallClock {
    fn now_ms(&self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1000.0
    }
}

/// How long `count` things took, and their rate.
pub fn speed(count: u64, millis: f64) -> String {
    format!("in {:.3} s, {:.1} M/s", millis / 1000.0, count as f64 / millis.max(0.001) / 1000.0)
}
