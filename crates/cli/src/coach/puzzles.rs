//! `draughts puzzles`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use draughts_core::Variant;
use draughts_core::coach::{Line, Puzzle, Theme};
use indicatif::ProgressBar;

use super::mining::{Find, Miner, Shares};
use super::solutions::{TO_KEEP, check_first_move};
use crate::hard::hard_engine;

/// Small, because self-play clears it at every move.
const TABLE_MEGABYTES: usize = 1;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a puzzle file, easiest first
    Mine {
        #[command(flatten)]
        proof: Proof,
        #[command(flatten)]
        batch: Batch,
    },
    /// Search each puzzle of a file again for one winning first move
    Check {
        #[command(flatten)]
        proof: Proof,
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct Proof {
    /// english or international
    #[arg(long)]
    variant: Variant,
    /// Nodes for the first move, and as many for all the others together
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
}

#[derive(clap::Args)]
pub struct Batch {
    /// How many new puzzles to find
    #[arg(long, default_value_t = 240, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    /// Each grade's share of them
    #[arg(long, default_value = "25,20,30,17,8", value_parser = shares)]
    shares: Shares,
    /// Find only puzzles of this theme, such as king-trap
    #[arg(long, value_parser = theme)]
    theme: Option<Theme>,
    /// Give up after this many games
    #[arg(long, default_value_t = 5_000)]
    games: u64,
    /// Fixes every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print this file's puzzles too, and repeat none of its tricks; may be given more than once
    #[arg(long, value_name = "FILE")]
    keep: Vec<PathBuf>,
}

fn shares(text: &str) -> Result<Shares, &'static str> {
    let numbers: Option<Vec<u16>> = text.split(',').map(|it| it.parse().ok()).collect();
    let shares = numbers.and_then(|numbers| Shares::try_from(numbers).ok());
    let rule = "it must be five whole numbers with commas between, not all 0";
    shares.filter(|shares| *shares != Shares::default()).ok_or(rule)
}

fn theme(text: &str) -> Result<Theme, String> {
    let names: Vec<&str> = Theme::ALL.iter().map(|theme| theme.name()).collect();
    let named = Theme::ALL.iter().find(|theme| theme.name().eq_ignore_ascii_case(text));
    named.copied().ok_or_else(|| format!("the themes are {}", names.join(", ")))
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Mine { proof, batch } => mine(&proof, &batch),
            Command::Check { proof, file } => check(&proof, &read(proof.variant, &file)?),
        }
    }
}

fn read(variant: Variant, file: &Path) -> anyhow::Result<Vec<Puzzle>> {
    let name = || format!("cannot read {}", file.display());
    let text = std::fs::read_to_string(file).with_context(name)?;
    Puzzle::parse_all(variant, &text).with_context(name)
}

fn mine(proof: &Proof, batch: &Batch) -> anyhow::Result<()> {
    let engine = hard_engine(proof.variant).sibling(TABLE_MEGABYTES);
    let count = usize::from(batch.count);
    let mut miner = Miner::new(engine, count, batch.shares, proof.nodes);
    miner.theme = batch.theme;
    for file in &batch.keep {
        read(proof.variant, file)?.iter().for_each(|puzzle| miner.keep(puzzle.into()));
    }
    let (kept, bar) = (miner.finds.len(), ProgressBar::new(count as u64));
    let mut played = 0;
    while played < batch.games && miner.finds.len() < kept + count {
        miner.dig(batch.seed.wrapping_mul(1 << 20).wrapping_add(played));
        bar.set_position((miner.finds.len() - kept) as u64);
        played += 1;
    }
    bar.finish_and_clear();
    miner.finds.sort_by_key(Find::difficulty);
    let mut out = std::io::stdout().lock();
    writeln!(out, "# From `draughts puzzles mine`: a grade, a FEN, then each solution.")?;
    miner.finds.iter().try_for_each(|find| writeln!(out, "{}", written(find)))?;
    let found = miner.finds.len() - kept;
    anyhow::ensure!(found == count, "{played} games gave only {found} puzzles: raise --games");
    eprintln!("{found} puzzles from {played} games");
    Ok(())
}

fn written(find: &Find) -> String {
    let moves = |line: &Line| {
        let steps = line.steps(line.start.turn());
        steps.iter().map(|step| step.before.move_text(step.played)).collect::<Vec<_>>().join(" ")
    };
    let solutions: Vec<String> = find.solutions.iter().map(moves).collect();
    format!("{} {} {}", find.grade, find.solutions[0].start.to_fen(), solutions.join(" | "))
}

fn check(proof: &Proof, puzzles: &[Puzzle]) -> anyhow::Result<()> {
    let mut engine = hard_engine(proof.variant);
    let (mut out, mut unsound) = (std::io::stdout().lock(), 0);
    for Puzzle { exercise, .. } in puzzles {
        let (position, first) = (exercise.position(), exercise.next_move(&[]).context("no move")?);
        // So that no verdict depends on the puzzles before it.
        engine.clear();
        if let Err(flaw) = check_first_move(&mut engine, position, first, &TO_KEEP, proof.nodes) {
            writeln!(out, "{}\t{flaw}", position.to_fen())?;
            unsound += 1;
        }
    }
    anyhow::ensure!(unsound == 0, "{unsound} puzzles lack one winning first move");
    writeln!(out, "{} puzzles have one winning first move", puzzles.len())?;
    Ok(())
}
