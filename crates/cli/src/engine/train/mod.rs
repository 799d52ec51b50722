//! `draughts train`: generations of self-play, each followed by a fit to the games so far.

mod fit;
mod layer;
mod model;
mod record;
mod sample;
mod self_play;

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use draughts_core::eval::Weights;
use draughts_core::search::{Engine, NoClock};
use draughts_core::{Variant, checksum};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::files::{read, write_whole};
use crate::hard::complete_tables;
use record::Record;
use sample::error;

/// Games are played, saved and resumed this many at a time.
const BATCH: u32 = 250;
/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT: u32 = 32;
/// Fewer games than this take less time than the large endgame tables do.
const WORTH_LARGE_TABLES: u32 = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// english or international
    #[arg(long)]
    variant: Variant,
    /// Where games and each generation's weights are kept; a run resumes from what is there
    #[arg(long)]
    dir: PathBuf,
    /// Games in each generation
    #[arg(long, value_delimiter = ',', default_value = "4000,8000,16000,32000,64000",
        value_parser = clap::value_parser!(u32).range(1..))]
    games: Vec<u32>,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// How many of the latest generations each fit learns from
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..))]
    window: u32,
    /// Weights that play the first generation, and that its fit starts from if they are as wide
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    fit: fit::Options,
    /// Fixes every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also write the last generation's weights here
    #[arg(long)]
    out: Option<PathBuf>,
}

struct Run<'a> {
    args: &'a Args,
    /// The checksum of the weights that it starts from.
    origin: Option<u32>,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        let load = |path: &Path| {
            let file = read(path)?;
            let weights = Weights::decode(self.variant, &file);
            anyhow::Ok((weights.with_context(|| format!("cannot use {}", path.display()))?, file))
        };
        let mut latest = self.from.as_deref().map(load).transpose()?;
        let run = Run { args: self, origin: latest.as_ref().map(|(_, file)| checksum(file)) };
        let made = std::fs::create_dir_all(&self.dir);
        made.with_context(|| format!("cannot create {}", self.dir.display()))?;
        for generation in 0..self.games.len() {
            let path = run.path(generation + 1, &format!("{generation}.weights"));
            if !path.exists() {
                let player = latest.map(|(weights, _)| weights);
                let mut engine = Engine::new(self.variant, 1);
                player.iter().try_for_each(|weights| engine.use_weights(weights.clone()))?;
                run.play(generation, &mut engine)?;
                write_whole(&path, &run.fit(generation, player.as_ref())?)?;
            }
            latest = Some(load(&path)?);
        }
        self.out.iter().zip(latest).try_for_each(|(path, (_, file))| write_whole(path, &file))
    }
}

impl Run<'_> {
    /// A file that follows from the first `generations` is named after every option that shaped
    /// them, so a run resumes only from what it would have made itself.
    fn path(&self, generations: usize, name: &str) -> PathBuf {
        let Args { variant, dir, games, seed, nodes, window, fit, .. } = self.args;
        let played = (seed, nodes, window, self.origin, &games[..generations]);
        let fitted = (generations > 0).then_some((fit.blocks, fit.epochs, fit.pace));
        let options = format!("{played:?} {fitted:?}");
        dir.join(format!("{variant}-{:08x}-{name}", checksum(options.as_bytes())))
    }

    fn has_large_tables(&self, generation: usize) -> bool {
        self.args.games[generation] >= WORTH_LARGE_TABLES
    }

    /// Each batch's file and the numbers of its games.
    fn batches(&self, generation: usize) -> Vec<(PathBuf, std::ops::Range<u32>)> {
        let tables = if self.has_large_tables(generation) { "large" } else { "small" };
        let batch = |first: u32| {
            let end = self.args.games[generation].min(first.saturating_add(BATCH));
            let name = format!("{generation}-{tables}-{first}-{end}.games");
            (self.path(generation, &name), first..end)
        };
        (0..self.args.games[generation]).step_by(BATCH as usize).map(batch).collect()
    }

    fn play(&self, generation: usize, engine: &mut Engine) -> anyhow::Result<()> {
        let bar = ProgressBar::new(self.args.games[generation].into())
            .with_prefix(format!("generation {generation}"))
            .with_style(ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {eta}")?);
        let (done, missing): (Vec<_>, Vec<_>) =
            self.batches(generation).into_iter().partition(|(path, _)| path.exists());
        bar.inc(done.iter().map(|(_, games)| games.len() as u64).sum());
        if !missing.is_empty() {
            complete_tables(engine);
            if self.has_large_tables(generation) {
                engine.build_large_tables(f64::INFINITY, &NoClock);
            }
        }
        let engine = &*engine;
        missing.into_iter().par_bridge().try_for_each(|(path, games)| {
            let (mut player, mut bytes) = (engine.sibling(1), Vec::new());
            for game in games {
                let number = (generation as u64) << 32 | u64::from(game);
                let mut random = Rng::with_seed(Rng::with_seed(self.args.seed).u64(..) ^ number);
                self_play::play(&mut player, self.args.nodes, &mut random.fork()).write(&mut bytes);
                bar.inc(1);
            }
            write_whole(&path, &bytes)
        })?;
        bar.finish_and_clear();
        Ok(())
    }

    fn fit(&self, generation: usize, player: Option<&Weights>) -> anyhow::Result<Vec<u8>> {
        let (mut training, mut held_out, mut games) = (Vec::new(), Vec::new(), 0);
        let first = (generation + 1).saturating_sub(self.args.window as usize);
        for (path, _) in (first..=generation).flat_map(|earlier| self.batches(earlier)) {
            let damaged = || format!("{} is damaged: delete it to replay it", path.display());
            for record in Record::read_all(&read(&path)?).with_context(damaged)? {
                games += 1;
                let samples = if games % HELD_OUT == 0 { &mut held_out } else { &mut training };
                record.add_samples(self.args.variant, samples).with_context(damaged)?;
            }
        }
        ensure!(!training.is_empty(), "the games hold no position to learn from");
        let &Args { variant, seed, .. } = self.args;
        let (start, random) = (player.and_then(Weights::network), &mut Rng::with_seed(seed));
        let network = fit::fit(start, &mut training, self.args.fit, random);
        let file = Weights::encode_network(variant, &network);
        let weights = Weights::decode(variant, &file)?;
        let unseen =
            (!held_out.is_empty()).then(|| format!(", held out {:.5}", error(&weights, &held_out)));
        writeln!(
            stdout(),
            "generation {generation}: {games} games, {} positions, error {:.5}{}, {} bytes",
            training.len(),
            error(&weights, &training),
            unseen.unwrap_or_default(),
            file.len()
        )?;
        Ok(file)
    }
}
