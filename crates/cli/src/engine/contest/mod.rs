//! `draughts match`: pairs of games between two Hub engines, colours swapped.

mod ballots;
mod launch;
mod openings;
mod player;

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use clap::value_parser;
use draughts_core::rules::Draws;
use draughts_core::{Game, Outcome, Variant};
use indicatif::{ProgressBar, ProgressStyle};

use crate::journal::Journal;
use crate::tally::{Pair, Tally};
use openings::Openings;
use player::Player;

/// A dead draw: this many scores in a row, from both engines, within [`LEVEL`] men of zero.
const LEVEL_SCORES: u32 = 12;
const LEVEL: f64 = 0.1;
const USUAL_GAMES: u32 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// english or international
    #[arg(long)]
    variant: Variant,
    /// The draw rules of english: sixty or official
    #[arg(long, default_value_t)]
    draws: Draws,
    /// The command that starts the engine whose score is reported [default: this program's]
    #[arg(long)]
    first: Option<String>,
    /// The command that starts its opponent [default: this program's]
    #[arg(long)]
    second: Option<String>,
    /// The folder in which the first engine runs, and finds its files [default: this one]
    #[arg(long, value_name = "FOLDER")]
    first_dir: Option<PathBuf>,
    /// The folder in which the second engine runs
    #[arg(long, value_name = "FOLDER")]
    second_dir: Option<PathBuf>,
    /// A Hub parameter for the first engine, like level=normal; may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    first_param: Vec<String>,
    /// A Hub parameter for the second engine
    #[arg(long, value_name = "NAME=VALUE")]
    second_param: Vec<String>,
    /// Games to play, rounded up to whole pairs [default: 100, or two for each of --openings]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    millis: u32,
    /// Nodes for each move, instead of a time
    #[arg(long, conflicts_with = "millis")]
    nodes: Option<u64>,
    /// Let the first engine search each of the second's positions for this many times its limit
    #[arg(long, value_name = "TIMES", value_parser = value_parser!(u32).range(1..=100))]
    first_ponders: Option<u32>,
    /// Random moves, by either side, in each opening
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(1..=20))]
    opening: u8,
    /// Take the openings in order from this file: PDN, or a line of moves or a FEN for each
    #[arg(long, value_name = "FILE", conflicts_with_all = ["opening", "seed"])]
    openings: Option<PathBuf>,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once the first engine is shown to lead by nearer HIGH than LOW Elo, or the reverse
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Call a game drawn once half the pieces are gone and both engines keep scoring it level
    #[arg(long)]
    adjudicate: bool,
    /// Record each pair in this file, and resume from what it holds
    #[arg(long)]
    log: Option<PathBuf>,
    /// Seconds beyond its time after which a silent engine ends the match
    #[arg(long, default_value_t = 60)]
    timeout: u32,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        let bounds = self.sprt.as_deref().map(|bounds| [bounds[0], bounds[1]]);
        ensure!(bounds.is_none_or(|[low, high]| low < high), "--sprt needs LOW below HIGH");
        let rules = (self.variant, self.draws);
        ensure!(
            self.draws.in_variant(self.variant) == self.draws,
            "--draws {} is for english: international has its own draws",
            self.draws
        );
        let longest = u64::from(self.millis) * u64::from(self.first_ponders.unwrap_or(1));
        let patience = Duration::from_millis(longest + 1000 * u64::from(self.timeout));
        let start = |command: &Option<String>, folder: &Option<PathBuf>, params| {
            Player::start(command.as_deref(), folder.as_deref(), params, rules, patience)
        };
        let read = |path| ballots::read(path, self.variant, self.draws);
        let listed = self.openings.as_deref().map(read).transpose()?.unwrap_or_default();
        let (mut journal, recorded) =
            Journal::open(self.log.as_deref(), &self.conditions(&listed))?;
        let mut players = [
            start(&self.first, &self.first_dir, &self.first_param)?,
            start(&self.second, &self.second_dir, &self.second_param)?,
        ];
        let mut random = Openings::new(self.variant, self.opening.into(), self.seed);
        let mut in_turn = listed.iter().cycle().cloned();
        let (mut tally, mut recorded) = (Tally::default(), recorded.into_iter());
        let pairs = self.pairs(listed.len() as u32);
        let bar = ProgressBar::new(2 * u64::from(pairs))
            .with_style(ProgressStyle::with_template("{pos}/{len} {eta} {wide_msg}")?);
        while tally.pair_count() < pairs && bounds.and_then(|it| tally.verdict(it)).is_none() {
            let opening = in_turn.next().unwrap_or_else(|| random.next().with_draws(self.draws));
            tally.add(match recorded.next() {
                Some(entry) => entry.pair,
                None => self.play_pair(&mut players, &opening, &mut journal)?,
            });
            bar.set_message(tally.to_string());
            bar.inc(2);
        }
        bar.finish_and_clear();
        writeln!(stdout(), "{tally}")?;
        if let Some(bounds) = bounds {
            let verdict = match tally.verdict(bounds) {
                Some(higher) => format!("{} Elo accepted", bounds[usize::from(higher)]),
                None => "undecided".to_owned(),
            };
            writeln!(stdout(), "SPRT: {verdict}, LLR {:.2}", tally.log_likelihood_ratio(bounds))?;
        }
        Ok(())
    }

    /// How many to play, given a file of `listed` openings or none.
    fn pairs(&self, listed: u32) -> u32 {
        let games = self.games.unwrap_or(if listed == 0 { USUAL_GAMES } else { 2 * listed });
        if listed > 0 && games > 2 * listed {
            eprintln!(
                "warning: the file has openings for {} games, and then starts again; \
                 games that repeat make the interval too narrow",
                2 * listed
            );
        }
        games.div_ceil(2)
    }

    fn level(&self, times: u32) -> String {
        match self.nodes {
            Some(nodes) => format!("nodes={}", nodes.saturating_mul(times.into())),
            None => format!("move-time={}", f64::from(self.millis) * f64::from(times) / 1000.0),
        }
    }

    /// Everything that must be the same for a match to be resumed.
    fn conditions(&self, listed: &[Game]) -> String {
        let Args { variant, first, second, first_param, second_param, opening, seed, .. } = self;
        let folders = match (&self.first_dir, &self.second_dir) {
            (None, None) => String::new(),
            folders => format!(" in {folders:?}"),
        };
        // What a log may lack is named only when it is not the default.
        let draws = match self.draws {
            Draws::Sixty => String::new(),
            draws => format!(" draws={draws}"),
        };
        let openings = match listed {
            [] => String::new(),
            _ => format!(" openings={}:{:08x}", listed.len(), ballots::fingerprint(listed)),
        };
        let ponders = self.first_ponders.map(|it| format!(" ponders={it}")).unwrap_or_default();
        format!(
            "{variant} {first:?} {first_param:?} against {second:?} {second_param:?} {} \
             opening={opening} seed={seed} adjudicate={}{folders}{draws}{openings}{ponders}",
            self.level(1),
            self.adjudicate
        )
    }

    fn play_pair(
        &self,
        players: &mut [Player; 2],
        opening: &Game,
        journal: &mut Journal,
    ) -> anyhow::Result<Pair> {
        let (mut pair, mut games) = (Pair::default(), [opening.clone(), opening.clone()]);
        for (starter, game) in games.iter_mut().enumerate() {
            let winner = self.play_game(players, game, starter, &mut pair.thinking)?;
            pair.results[starter] = winner.map_or(1, |winner| 2 - 2 * winner);
        }
        journal.add(pair, &games)?;
        Ok(pair)
    }

    /// Plays `game` out, with player `mover` to move, and returns which player won.
    fn play_game(
        &self,
        players: &mut [Player; 2],
        game: &mut Game,
        mut mover: usize,
        thinking: &mut [[u64; 2]; 2],
    ) -> anyhow::Result<Option<usize>> {
        players.iter_mut().try_for_each(|player| player.send("new-game"))?;
        let (level, mut level_scores) = (self.level(1), 0);
        loop {
            match game.outcome() {
                Some(Outcome::Win(..)) => return Ok(Some(1 - mover)),
                Some(Outcome::Draw(_)) => return Ok(None),
                None if self.adjudicate && level_scores >= LEVEL_SCORES => return Ok(None),
                None => {}
            }
            let position = *game.position();
            if let [forced] = position.legal_moves()[..] {
                game.play(forced)?;
            } else {
                if let Some(times) = self.first_ponders.filter(|_| mover == 1) {
                    players[0].think(game, &self.level(times))?;
                }
                let reply = players[mover].think(game, &level)?;
                thinking[mover][0] += 1;
                thinking[mover][1] += reply.time.as_micros() as u64;
                let late = position.occupied().len() <= self.variant.pieces_per_side().into();
                let is_level = late && reply.score.is_some_and(|score| score.abs() <= LEVEL);
                level_scores = if is_level { level_scores + 1 } else { 0 };
                game.play(reply.choice)?;
            }
            mover = 1 - mover;
        }
    }
}
