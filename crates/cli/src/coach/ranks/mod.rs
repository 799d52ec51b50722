//! `draughts ranks`

mod duel;
mod figures;

use std::collections::BTreeMap;
use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::value_parser;
use draughts_core::coach::Rank;
use draughts_core::search::{Engine, Level};
use draughts_core::{Color, Game, Variant};

use crate::hard::{complete_tables, hard_engine};
use duel::{Duel, Player};
use figures::Figure;

/// What each rank must score against the one below, in percent.
const A_STEP_UP: f64 = 58.0;
/// A style's figure reads this many games of each match at most, as some figures are slow.
const WATCHED_GAMES: usize = 100;

/// Each rank's games, with the side that it played.
type Watched = BTreeMap<Rank, Vec<(Game, Color)>>;

#[derive(clap::Args)]
pub struct Args {
    /// english or international
    #[arg(long)]
    variant: Variant,
    /// Pairs of games in each match, with colours swapped; a list goes rank by rank, and its last
    /// number serves the rest
    #[arg(long, default_value = "100", value_delimiter = ',', value_parser = value_parser!(u64).range(2..))]
    pairs: Vec<u64>,
    /// Play only these ranks' matches
    #[arg(long, value_delimiter = ',', value_parser = value_parser!(u8).range(1..=i64::from(Rank::TOP.number())))]
    ranks: Vec<u8>,
    /// Play each rank against easy, normal or hard instead of the rank below
    #[arg(long)]
    against: Option<Level>,
    /// Nodes a move for the top rank; the default is about a second
    #[arg(long, default_value_t = 8_000_000, value_parser = value_parser!(u64).range(1..))]
    top_nodes: u64,
    /// Keep a log of each match in this folder, and go on from the logs that are there
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Use the built-in evaluation and no endgame tables
    #[arg(long)]
    built_in: bool,
    /// Fixes every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        if let Some(dir) = &self.dir {
            std::fs::create_dir_all(dir)
                .with_context(|| format!("cannot use {}", dir.display()))?;
        }
        let mut engine = Engine::new(self.variant, 1);
        if !self.built_in {
            engine = hard_engine(self.variant).sibling(1);
            complete_tables(&mut engine);
        }
        let (mut watched, mut too_close) = (Watched::new(), Vec::new());
        for rank in Rank::all() {
            if self.ranks.is_empty() || self.ranks.contains(&rank.number()) {
                let percent = self.play_match(rank, &engine, &mut watched)?;
                if self.against.is_none() && rank > Rank::BOTTOM && percent < A_STEP_UP {
                    too_close.push(rank.number());
                }
            }
        }
        print_styles(&watched, &mut engine)?;
        ensure!(too_close.is_empty(), "ranks {too_close:?} scored under {A_STEP_UP}%");
        Ok(())
    }

    /// Prints the result and returns `rank`'s score in percent.
    fn play_match(&self, rank: Rank, engine: &Engine, all: &mut Watched) -> anyhow::Result<f64> {
        let Args { variant, top_nodes, seed, .. } = *self;
        let number = rank.number();
        let below = Rank::new(number - 1).filter(|_| self.against.is_none());
        let rival = below.map_or(Player::Level(self.against.unwrap_or(Level::Easy)), Player::Rank);
        let players = [Player::Rank(rank), rival];
        let [name, rival] = players.map(Player::name);
        let evaluation = if self.built_in { "built-in" } else { "learned" };
        let mut terms = format!("{variant} {name}-{rival}, seed {seed}, {evaluation} evaluation");
        if players.into_iter().any(Player::is_hard) {
            terms += &format!(", {top_nodes} nodes");
        }
        let engines = &mut players
            .map(|it| engine.sibling(if it.is_hard() { Engine::TABLE_MEGABYTES } else { 1 }));
        let pairs = self.pairs[usize::from(number - 1).min(self.pairs.len() - 1)];
        let log = self.dir.as_ref().map(|dir| dir.join(format!("{variant}-{name}-{rival}.log")));
        let mut duel = Duel { players, top_nodes, seed, engines };
        let record = duel.play(pairs, log.as_deref(), &terms)?;
        let (tally, slipped) = (&record.tally, record.let_slip());
        writeln!(stdout(), "{number} {name} against {rival}\t{tally}, {slipped} let slip")?;
        if self.against.is_none() {
            for (game, side) in record.games.into_iter().take(WATCHED_GAMES) {
                if let Some(below) = below {
                    all.entry(below).or_default().push((game.clone(), !side));
                }
                all.entry(rank).or_default().push((game, side));
            }
        }
        Ok(record.tally.percent())
    }
}

/// Each rank's figure, then the same figure for those of its neighbours that played.
fn print_styles(watched: &Watched, referee: &mut Engine) -> anyhow::Result<()> {
    for &rank in watched.keys() {
        let (number, figure) = (rank.number(), Figure::of(rank));
        let shares = [number, number - 1, number + 1].into_iter().filter_map(|number| {
            let (player, games) = watched.get_key_value(&Rank::new(number)?)?;
            Some(format!("{} {}", player.name(), figure.measure(games, referee)))
        });
        let shares = shares.collect::<Vec<_>>().join(", ");
        writeln!(stdout(), "{number} steps that {}\t{shares}", figure.label)?;
    }
    Ok(())
}
