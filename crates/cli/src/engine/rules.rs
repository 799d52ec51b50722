//! `draughts moves` and `draughts perft`.

use std::io::{Write, stdout};

use anyhow::Context;
use draughts_core::rules::perft;
use draughts_core::search::Clock;
use draughts_core::{Position, Variant};

use crate::clock::{WallClock, speed};

#[derive(clap::Args)]
pub struct PositionArgs {
    /// english or international
    #[arg(long)]
    variant: Variant,
    /// The position, like B:W21,K22:B1,2 [default: the start]
    #[arg(long)]
    fen: Option<String>,
}

impl PositionArgs {
    fn position(&self) -> anyhow::Result<Position> {
        match &self.fen {
            Some(fen) => Position::from_fen(self.variant, fen).context("bad FEN"),
            None => Ok(Position::start(self.variant)),
        }
    }

    pub fn list_moves(&self) -> anyhow::Result<()> {
        let position = self.position()?;
        let mut moves = position.legal_moves();
        moves.sort_by_key(|choice| (choice.from, choice.to, choice.captured.0));
        for route in moves.into_iter().filter_map(|choice| position.route_of(choice)) {
            let after = position.play(route.to_move());
            writeln!(stdout(), "{}\t{}", route.text(self.variant), after.to_fen())?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct PerftArgs {
    #[command(flatten)]
    from: PositionArgs,
    /// Moves in each sequence, by either side
    #[arg(long, value_parser = clap::value_parser!(u32).range(0..=64))]
    depth: u32,
}

impl PerftArgs {
    pub fn run(&self) -> anyhow::Result<()> {
        let (position, clock) = (self.from.position()?, WallClock::start());
        let leaves = perft(&position, self.depth);
        Ok(writeln!(stdout(), "{leaves} leaves {}", speed(leaves, clock.now_ms()))?)
    }
}
