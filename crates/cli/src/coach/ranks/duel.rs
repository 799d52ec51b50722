//! One rank's match against the rank below, or against Easy at the bottom.

use std::path::Path;

use anyhow::Context;
use draughts_core::coach::{Job, Rank, Rung};
use draughts_core::search::{Engine, Level, Limits, NoClock};
use draughts_core::{Color, Game, Outcome, Position};

use crate::coach::self_play::{self, OPENING_MOVES};
use crate::journal::Journal;
use crate::tally::{Pair, Tally};

/// The higher rank's side in each game of a pair.
const SIDES: [Color; 2] = [Color::White, Color::Black];

pub struct Duel<'a> {
    pub rank: Rank,
    pub top_nodes: u64,
    pub seed: u64,
    /// For the higher rank and the lower, so that neither clears or reads the other's hash table.
    pub engines: &'a mut [Engine; 2],
}

#[derive(Default)]
pub struct Record {
    pub tally: Tally,
    /// Each with the higher rank's side.
    pub games: Vec<(Game, Color)>,
}

impl Duel<'_> {
    /// Plays those of the first `pairs` pairs that `log` does not hold yet.
    pub fn play(&mut self, pairs: u64, log: Option<&Path>, terms: &str) -> anyhow::Result<Record> {
        let (mut journal, recorded) = Journal::open(log, terms)?;
        let (mut record, mut recorded) = (Record::default(), recorded.into_iter());
        for index in 0..pairs {
            let (pair, games) = match recorded.next() {
                Some(entry) => {
                    let games = entry.games(Position::start(self.engines[0].variant()));
                    let name = log.unwrap_or(Path::new("the log")).display();
                    (entry.pair, games.with_context(|| format!("a game in {name} is damaged"))?)
                }
                None => {
                    let games = SIDES.map(|side| self.play_game(side, index));
                    let results = [0, 1].map(|it| half_points(&games[it], SIDES[it]));
                    let pair = Pair { results, ..Pair::default() };
                    journal.add(pair, &games)?;
                    (pair, games)
                }
            };
            record.tally.add(pair);
            record.games.extend(games.into_iter().zip(SIDES));
        }
        Ok(record)
    }

    fn play_game(&mut self, side: Color, pair: u64) -> Game {
        let seed = self.seed.wrapping_mul(1 << 20).wrapping_add(pair);
        let (limits, [higher, lower]) = (Limits::nodes(self.top_nodes), &mut *self.engines);
        let mut game = self_play::at_rung(lower, Rung::BOTTOM.number(), seed, OPENING_MOVES);
        higher.clear();
        while game.outcome().is_none() {
            let (rank, engine) = match game.position().turn() == side {
                true => (Some(self.rank), &mut *higher),
                false => (Rank::new(self.rank.number() - 1), &mut *lower),
            };
            let next = match rank {
                Some(rank) => {
                    let job = Job::rank_move(&game, rank, limits, seed);
                    job.finish(engine, &NoClock).map(|choice| choice.played)
                }
                None => Level::Easy.quick_move(&game, seed).map(|easy| easy.best),
            };
            game.play(next.expect("an unfinished game has a move")).expect("ranks play legally");
        }
        game
    }
}

fn half_points(game: &Game, side: Color) -> usize {
    match game.outcome() {
        Some(Outcome::Win(winner, _)) => 2 * usize::from(winner == side),
        _ => 1,
    }
}
