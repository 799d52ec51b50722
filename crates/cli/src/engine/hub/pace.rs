//! The `level` command: how long to think.

use anyhow::ensure;
use draughts_core::search::Limits;

use super::protocol::Message;

/// Moves assumed to remain when the clock must last the whole game.
const MOVES_AHEAD: f64 = 30.0;
/// Seconds kept back for the pipe and the client.
const LAG: f64 = 0.02;

const DEFAULT: Limits = Limits::millis(1000);

/// What the `level` lines ask for. Those between one `go` and the next combine.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    depth: Option<u32>,
    nodes: Option<u64>,
    move_time: Option<f64>,
    time: Option<f64>,
    increment: Option<f64>,
    moves: Option<u32>,
    infinite: bool,
    /// A search has used it, so the next line starts afresh.
    used: bool,
}

impl Pace {
    /// Takes in one line. A bad one changes nothing.
    pub fn add(&mut self, level: &Message) -> anyhow::Result<()> {
        let names = ["depth", "nodes", "move-time", "time", "inc", "moves", "infinite"];
        ensure!(
            names.iter().any(|name| level.get(name).is_some()),
            "level needs depth, nodes, move-time, time or infinite"
        );
        let seconds = |name: &str| {
            let value = level.number::<f64>(name)?;
            ensure!(value.is_none_or(f64::is_finite), "bad {name}: not a finite number");
            Ok(value)
        };
        let infinite = level.get("infinite").is_some();
        let earlier = if self.used || infinite { Pace::default() } else { *self };
        *self = Pace {
            depth: level.number("depth")?.or(earlier.depth),
            nodes: level.number("nodes")?.or(earlier.nodes),
            move_time: seconds("move-time")?.or(earlier.move_time),
            time: seconds("time")?.or(earlier.time),
            increment: seconds("inc")?.or(earlier.increment),
            moves: level.number("moves")?.or(earlier.moves),
            infinite: infinite || earlier.infinite,
            used: false,
        };
        Ok(())
    }

    /// The limits for a search. With none, as after `level infinite`, only `stop` ends it.
    pub fn go(&mut self) -> Limits {
        self.used = true;
        let increment = self.increment.unwrap_or(0.0);
        let moves = self.moves.filter(|&moves| moves > 0).map_or(MOVES_AHEAD, f64::from);
        // The increment is added before the move, not after it.
        let share = |time: f64| (time / moves + increment).min(0.9 * (time + increment) - LAG);
        let time = self.move_time.into_iter().chain(self.time.map(share)).reduce(f64::min);
        let limits = Limits {
            depth: self.depth.map(|depth| depth.min(u8::MAX.into()) as u8),
            nodes: self.nodes,
            millis: time.map(|seconds| (seconds * 1000.0).round() as u32),
        };
        if limits == Limits::default() && !self.infinite { DEFAULT } else { limits }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The limits of a last `go` after these lines.
    fn limits(lines: &str) -> anyhow::Result<Limits> {
        let mut pace = Pace::default();
        for line in lines.lines() {
            match line {
                "go" => _ = pace.go(),
                _ => pace.add(&Message::parse(line))?,
            }
        }
        Ok(pace.go())
    }

    #[test]
    fn lines_combine_until_a_go_and_start_afresh_after_it() {
        for (lines, expected) in [
            ("level depth=7\nlevel nodes=50", Limits { nodes: Some(50), ..Limits::depth(7) }),
            ("level inc=1\nlevel time=60\nlevel moves=10", Limits::millis(7000)),
            ("level depth=7\nlevel depth=9", Limits::depth(9)),
            ("level depth=7\nlevel infinite", Limits::default()),
            ("level depth=7\ngo", Limits::depth(7)),
            ("level depth=7\ngo\nlevel nodes=50", Limits::nodes(50)),
            ("level infinite\ngo\nlevel inc=1", DEFAULT),
        ] {
            assert_eq!(limits(lines).unwrap(), expected, "{lines}");
        }
    }

    #[test]
    fn every_form_of_level_gives_its_limits() {
        for (line, expected) in [
            ("level depth=7", Limits::depth(7)),
            ("level nodes=5000", Limits::nodes(5000)),
            ("level move-time=0.25", Limits::millis(250)),
            ("level time=60", Limits::millis(2000)),
            ("level time=60 inc=1", Limits::millis(3000)),
            ("level moves=10 time=60", Limits::millis(6000)),
            ("level moves=1 time=1", Limits::millis(880)),
            ("level time=-0.5 inc=1", Limits::millis(430)),
            ("level time=0", Limits::millis(0)),
            ("level infinite", Limits::default()),
        ] {
            assert_eq!(limits(line).unwrap(), expected, "{line}");
        }
    }

    #[test]
    fn a_level_that_sets_no_limit_is_refused() {
        for line in ["level", "level depth=deep", "level move-time=NaN", "level nodes=-1"] {
            assert!(limits(line).is_err(), "{line}");
        }
    }
}
