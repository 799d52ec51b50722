//! A match's log: its conditions, then a line for each pair with the figures and both games.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use draughts_core::{Game, Position};

use crate::tally::Pair;

pub struct Journal(Option<File>);

/// A pair as the log holds it.
pub struct Entry {
    pub pair: Pair,
    moves: String,
}

impl Entry {
    fn from_line(line: &str) -> Option<Entry> {
        let (figures, moves) = line.split_once('\t')?;
        Some(Entry { pair: Pair::from_line(figures)?, moves: moves.to_owned() })
    }

    /// Both games, unless the text is damaged.
    pub fn games(&self, start: Position) -> Option<[Game; 2]> {
        let replay = |moves: &str| {
            moves.split(' ').try_fold(Game::new(start), |mut game, text| {
                game.play(game.position().parse_move(text).ok()?.to_move()).ok()?;
                Some(game)
            })
        };
        let (first, second) = self.moves.split_once('\t')?;
        Some([replay(first)?, replay(second)?])
    }
}

impl Journal {
    /// Opens or begins the log at `path`, and returns the pairs that it already holds.
    pub fn open(path: Option<&Path>, conditions: &str) -> anyhow::Result<(Journal, Vec<Entry>)> {
        let Some(path) = path else { return Ok((Journal(None), Vec::new())) };
        let open = || {
            let mut file = File::options().read(true).append(true).create(true).open(path)?;
            let mut text = String::new();
            if file.read_to_string(&mut text)? == 0 {
                writeln!(file, "{conditions}")?;
            }
            let mut lines = text.lines();
            ensure!(lines.next().is_none_or(|it| it == conditions), "it is not this match's log");
            let pairs = lines.map(Entry::from_line);
            let pairs = pairs.collect::<Option<_>>().context("one of its lines is damaged")?;
            Ok((Journal(Some(file)), pairs))
        };
        open().with_context(|| format!("cannot use {}", path.display()))
    }

    pub fn add(&mut self, pair: Pair, games: &[Game; 2]) -> anyhow::Result<()> {
        let Some(file) = &mut self.0 else { return Ok(()) };
        let [first, second] = games.each_ref().map(|game| {
            let moves = game.positions().iter().zip(game.moves());
            moves.map(|(before, &played)| before.move_text(played)).collect::<Vec<_>>().join(" ")
        });
        let line = format!("{}\t{first}\t{second}\n", pair.to_line());
        file.write_all(line.as_bytes()).context("cannot write the log")
    }
}
