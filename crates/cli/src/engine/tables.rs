//! `draughts tables`.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Context;
use draughts_core::Variant;
use draughts_core::search::{Clock, Engine};

use crate::clock::WallClock;
use crate::files::write_whole;
use crate::hard::complete_tables;

#[derive(clap::Args)]
pub struct Args {
    /// english or international
    #[arg(long)]
    variant: Variant,
    /// The file to write [default: only print the size and the time]
    #[arg(long)]
    out: Option<PathBuf>,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        let (mut engine, clock) = (Engine::new(self.variant, 1), WallClock::start());
        complete_tables(&mut engine);
        let seconds = clock.now_ms() / 1000.0;
        let file = engine.export_tables().context("the tables are incomplete")?;
        self.out.as_ref().map_or(Ok(()), |path| write_whole(path, &file))?;
        Ok(writeln!(stdout(), "{} bytes built in {seconds:.2} s", file.len())?)
    }
}
