//! `draughts ladder`

use std::io::Write;

use draughts_core::coach::Rung;
use draughts_core::search::{Engine, Level};
use draughts_core::{Color, Outcome, Variant};

use super::self_play::{self, Player};
use crate::hard::hard_engine;
use crate::tally::{Pair, Tally};

/// What each rung must score against the one below, in percent.
const A_STEP_UP: f64 = 60.0;

#[derive(clap::Args)]
pub struct Args {
    /// english or international
    #[arg(long)]
    variant: Variant,
    /// Pairs of games in each match, with colours swapped
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(2..))]
    pairs: u64,
    /// Play only these rungs
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..=i64::from(Rung::TOP.number())))]
    rungs: Vec<u8>,
    /// Play against this level instead of the rung below
    #[arg(long)]
    against: Option<Level>,
    /// Use the built-in evaluation, as the page does until the learned one has loaded
    #[arg(long)]
    built_in: bool,
    /// Fixes every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut engine = match self.built_in {
            true => Engine::new(self.variant, 1),
            false => hard_engine(self.variant).sibling(1),
        };
        let mut too_close = Vec::new();
        for number in 1..=Rung::TOP.number() {
            let opponent = match self.against {
                _ if !self.rungs.is_empty() && !self.rungs.contains(&number) => continue,
                Some(level) => Player::Level(level),
                None if number == 1 => Player::Level(Level::Easy),
                None => Player::Rung(Rung::from(number - 1)),
            };
            let percent = self.play_match(&mut engine, Player::Rung(number.into()), opponent)?;
            if self.against.is_none() && percent < A_STEP_UP {
                too_close.push(number);
            }
        }
        anyhow::ensure!(too_close.is_empty(), "rungs {too_close:?} scored under {A_STEP_UP}%");
        Ok(())
    }

    /// Prints the result and returns `player`'s score in percent.
    fn play_match(
        &self,
        engine: &mut Engine,
        player: Player,
        rival: Player,
    ) -> anyhow::Result<f64> {
        let mut tally = Tally::default();
        for pair in 0..self.pairs {
            let seed = self.seed.wrapping_mul(1 << 20).wrapping_add(pair);
            let sides = [(Color::White, player, rival), (Color::Black, rival, player)];
            let results = sides.map(|(color, white, black)| {
                match self_play::play(engine, white, black, seed, usize::MAX).outcome() {
                    Some(Outcome::Win(winner, _)) => 2 * usize::from(winner == color),
                    _ => 1,
                }
            });
            tally.add(Pair { results, ..Pair::default() });
        }
        writeln!(std::io::stdout(), "{player} against {rival}\t{tally}")?;
        Ok(tally.percent())
    }
}
