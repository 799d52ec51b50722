//! `draughts bench`.

use std::io::{Write, stdout};

use draughts_core::Variant;
use draughts_core::search::{Clock, bench};

use crate::clock::{WallClock, speed};
use crate::hard::engine_data;

#[derive(clap::Args)]
pub struct Args {
    /// english or international [default: both]
    #[arg(long)]
    variant: Option<Variant>,
    /// How far to search each position
    #[arg(long, default_value_t = 18, value_parser = clap::value_parser!(u8).range(1..=63))]
    depth: u8,
    /// Use the hand-written evaluation instead of the learned one
    #[arg(long)]
    built_in: bool,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        for variant in Variant::ALL.into_iter().filter(|&each| self.variant.unwrap_or(each) == each)
        {
            let clock = WallClock::start();
            let nodes = bench(variant, (!self.built_in).then(|| engine_data(variant)), self.depth)?;
            writeln!(stdout(), "{variant}\t{nodes} nodes {}", speed(nodes, clock.now_ms()))?;
        }
        Ok(())
    }
}
