//! `draughts train`: generations of self-play, each followed by a fit to the games so far.

mod fit;
mod record;
mod self_play;

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use draughts_core::search::Engine;
use draughts_core::{Variant, checksum};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::files::{read, write_whole};
use crate::hard::complete_tables;
use record::Record;

/// Games are played, saved and resumed this many at a time.
const BATCH: u32 = 250;
/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT: u32 = 32;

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
    /// Fixes every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also write the last generation's weights here
    #[arg(long)]
    out: Option<PathBuf>,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        let made = std::fs::create_dir_all(&self.dir);
        made.with_context(|| format!("cannot create {}", self.dir.display()))?;
        let mut engine = Engine::new(self.variant, 1);
        let mut weights = Vec::new();
        for generation in 0..self.games.len() {
            let path = self.path(generation + 1, &format!("{generation}.weights"));
            if !path.exists() {
                self.play(generation, &mut engine)?;
                write_whole(&path, &self.fit(generation)?)?;
            }
            weights = read(&path)?;
            engine.load_data(&weights).with_context(|| format!("cannot use {}", path.display()))?;
        }
        self.out.as_ref().map_or(Ok(()), |path| write_whole(path, &weights))
    }

    /// A file that follows from the first `generations` is named after every option that shaped
    /// them, so a run resumes only from what it would have made itself.
    fn path(&self, generations: usize, name: &str) -> PathBuf {
        let Args { variant, seed, nodes, window, .. } = self;
        let options = format!("{seed} {nodes} {window} {:?}", &self.games[..generations]);
        self.dir.join(format!("{variant}-{:08x}-{name}", checksum(options.as_bytes())))
    }

    /// Each batch's file and the numbers of its games.
    fn batches(&self, generation: usize) -> Vec<(PathBuf, std::ops::Range<u32>)> {
        let batch = |first: u32| {
            let end = self.games[generation].min(first.saturating_add(BATCH));
            (self.path(generation, &format!("{generation}-{first}-{end}.games")), first..end)
        };
        (0..self.games[generation]).step_by(BATCH as usize).map(batch).collect()
    }

    fn play(&self, generation: usize, engine: &mut Engine) -> anyhow::Result<()> {
        let bar = ProgressBar::new(self.games[generation].into())
            .with_prefix(format!("generation {generation}"))
            .with_style(ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {eta}")?);
        let (done, missing): (Vec<_>, Vec<_>) =
            self.batches(generation).into_iter().partition(|(path, _)| path.exists());
        bar.inc(done.iter().map(|(_, games)| games.len() as u64).sum());
        if !missing.is_empty() {
            complete_tables(engine);
        }
        let engine = &*engine;
        missing.into_iter().par_bridge().try_for_each(|(path, games)| {
            let (mut player, mut bytes) = (engine.sibling(1), Vec::new());
            for game in games {
                let number = (generation as u64) << 32 | u64::from(game);
                let mut random = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ number);
                self_play::play(&mut player, self.nodes, &mut random.fork()).write(&mut bytes);
                bar.inc(1);
            }
            write_whole(&path, &bytes)
        })?;
        bar.finish_and_clear();
        Ok(())
    }

    fn fit(&self, generation: usize) -> anyhow::Result<Vec<u8>> {
        let (mut training, mut held_out, mut games) = (Vec::new(), Vec::new(), 0);
        let first = (generation + 1).saturating_sub(self.window as usize);
        for (path, _) in (first..=generation).flat_map(|earlier| self.batches(earlier)) {
            let damaged = || format!("{} is damaged: delete it to replay it", path.display());
            for record in Record::read_all(&read(&path)?).with_context(damaged)? {
                games += 1;
                let samples = if games % HELD_OUT == 0 { &mut held_out } else { &mut training };
                record.add_samples(self.variant, samples).with_context(damaged)?;
            }
        }
        ensure!(!training.is_empty(), "the games hold no position to learn from");
        let model = fit::fit(self.variant, &mut training, &mut Rng::with_seed(self.seed));
        let file = model.encode();
        let unseen =
            (!held_out.is_empty()).then(|| format!(", held out {:.5}", model.error(&held_out)));
        writeln!(
            stdout(),
            "generation {generation}: {games} games, {} positions, error {:.5}{}, {} bytes",
            training.len(),
            model.error(&training[..training.len().min(200_000)]),
            unseen.unwrap_or_default(),
            file.len()
        )?;
        Ok(file)
    }
}
