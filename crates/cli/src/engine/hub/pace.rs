//! The `level` command: how long to think.

use anyhow::ensure;
use draughts_core::search::Limits;

use super::protocol::Message;

/// Moves assumed to remain when the clock must last the whole game.
const MOVES_AHEAD: f64 = 30.0;
/// Seconds kept back for the pipe and the client.
const LAG: f64 = 0.02;

/// The limits for one move. With none, as after `level infinite`, only `stop` ends a search.
pub fn limits(level: &Message) -> anyhow::Result<Limits> {
    let seconds = |name: &str| {
        let value = level.number::<f64>(name)?;
        ensure!(value.is_none_or(f64::is_finite), "bad {name}: not a finite number");
        Ok(value)
    };
    let moves = level.number::<u32>("moves")?.filter(|&moves| moves > 0);
    let increment = seconds("inc")?.unwrap_or(0.0);
    let share = seconds("time")?.map(|time| {
        // The increment is added before the move, not after it.
        let (left, moves) = (time + increment, moves.map_or(MOVES_AHEAD, f64::from));
        (time / moves + increment).min(0.9 * left - LAG)
    });
    let time = seconds("move-time")?.into_iter().chain(share).reduce(f64::min);
    let limits = Limits {
        depth: level.number::<u32>("depth")?.map(|depth| depth.min(u8::MAX.into()) as u8),
        nodes: level.number("nodes")?,
        millis: time.map(|seconds| (seconds * 1000.0).round() as u32),
    };
    ensure!(
        limits != Limits::default() || level.get("infinite").is_some(),
        "level needs depth, nodes, move-time, time or infinite"
    );
    Ok(limits)
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(limits(&Message::parse(line)).unwrap(), expected, "{line}");
        }
    }

    #[test]
    fn a_level_that_sets_no_limit_is_refused() {
        for line in ["level", "level depth=deep", "level move-time=NaN", "level nodes=-1"] {
            assert!(limits(&Message::parse(line)).is_err(), "{line}");
        }
    }
}
