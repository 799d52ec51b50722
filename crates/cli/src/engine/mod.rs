//! The subcommands that expose the rules and the engine.

mod bench;
mod contest;
mod hub;
mod rules;
mod tables;
mod train;

use std::time::Instant;

use draughts_core::Variant;
use draughts_core::search::{Clock, Engine, NoClock};

/// The hash table's size, which is the page's too.
const TABLE_MEGABYTES: usize = 16;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the legal moves, each with the FEN after it
    Moves(rules::PositionArgs),
    /// Count the sequences of legal moves of a given length
    Perft(rules::PerftArgs),
    /// Play through the Hub 2 protocol on standard input and output
    Hub,
    /// Search a fixed set of positions and print the node count and speed
    Bench(bench::Args),
    /// Play two Hub engines against each other
    Match(contest::Args),
    /// Learn an evaluation from self-play
    Train(train::Args),
    /// Build the endgame tables and write them to a file
    Tables(tables::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Moves(args) => args.list_moves(),
            Command::Perft(args) => args.run(),
            Command::Hub => hub::run(),
            Command::Bench(args) => args.run(),
            Command::Match(args) => args.run(),
            Command::Train(args) => args.run(),
            Command::Tables(args) => args.run(),
        }
    }
}

/// The learned evaluation that the page fetches.
fn engine_data(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::English => include_bytes!("../../../../web/data/engine-english.bin"),
        Variant::International => include_bytes!("../../../../web/data/engine-international.bin"),
    }
}

/// Hard with its learned evaluation. [`complete_tables`] adds the endgame tables.
pub(crate) fn hard_engine(variant: Variant) -> Engine {
    let mut engine = Engine::new(variant, TABLE_MEGABYTES);
    if let Err(error) = engine.load_data(engine_data(variant)) {
        eprintln!("warning: {error}, so the built-in evaluation is used");
    }
    engine
}

/// Builds the endgame tables in one go, which takes a second or two on 8×8.
pub(crate) fn complete_tables(engine: &mut Engine) {
    engine.build_tables(f64::INFINITY, &NoClock);
}

/// Real time.
pub(crate) struct WallClock(Instant);

impl WallClock {
    pub(crate) fn start() -> WallClock {
        WallClock(Instant::now())
    }
}

impl Clock for WallClock {
    fn now_ms(&self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1000.0
    }
}

/// Writes beside `path` and renames, so that an interrupted run leaves no half file.
fn write_whole(path: &std::path::Path, bytes: &[u8]) -> anyhow::Result<()> {
    use anyhow::Context;
    let mut partial = path.as_os_str().to_owned();
    partial.push(".part");
    let written = std::fs::write(&partial, bytes).and_then(|()| std::fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
