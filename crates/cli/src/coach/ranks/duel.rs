//! One rank's match against another rank or a level.

use std::path::Path;
use std::time::Instant;

use anyhow::Context;
use draughts_core::coach::{Job, Rank, Rung};
use draughts_core::search::{Engine, Level, Limits, NoClock, Task};
use draughts_core::{Color, Game, Move, Outcome, Position, Variant};

use crate::coach::self_play::{self, OPENING_MOVES};
use crate::journal::Journal;
use crate::tally::{Pair, Tally};

/// The rank's side in each game of a pair.
const SIDES: [Color; 2] = [Color::White, Color::Black];

#[derive(Clone, Copy)]
pub enum Player {
    Rank(Rank),
    Level(Level),
}

impl Player {
    pub fn name(self) -> &'static str {
        match self {
            Player::Rank(rank) => rank.name(),
            Player::Level(level) => level.name(),
        }
    }

    pub fn is_hard(self) -> bool {
        matches!(self, Player::Rank(Rank::TOP) | Player::Level(Level::Hard))
    }

    fn choose(self, engine: &mut Engine, game: &Game, limits: Limits, seed: u64) -> Option<Move> {
        Some(match self {
            Player::Rank(rank) => {
                Job::rank_move(game, rank, limits, seed).finish(engine, &NoClock)?.played
            }
            Player::Level(level) => {
                engine.finish(Task::play(game.clone(), level, limits, seed), &NoClock)?.best
            }
        })
    }
}

pub struct Duel<'a> {
    /// The rank and its rival.
    pub players: [Player; 2],
    pub top_nodes: u64,
    pub seed: u64,
    /// One each, so that neither clears or reads the other's hash table.
    pub engines: &'a mut [Engine; 2],
}

#[derive(Default)]
pub struct Record {
    pub tally: Tally,
    /// Each with the rank's side.
    pub games: Vec<(Game, Color)>,
}

impl Record {
    /// The games that the rank drew with a winning lead.
    pub fn let_slip(&self) -> usize {
        let slipped = |(game, side): &&(Game, Color)| {
            let [own, other] = [*side, !*side].map(|it| game.position().pieces(it).len());
            half_points(game, *side) == 1 && own >= other + winning_lead(game.variant())
        };
        self.games.iter().filter(slipped).count()
    }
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
                    let mut thinking = [[0; 2]; 2];
                    let games = SIDES.map(|side| self.play_game(side, index, &mut thinking));
                    let results = [0, 1].map(|it| half_points(&games[it], SIDES[it]));
                    let pair = Pair { results, thinking };
                    journal.add(pair, &games)?;
                    (pair, games)
                }
            };
            record.tally.add(pair);
            record.games.extend(games.into_iter().zip(SIDES));
        }
        Ok(record)
    }

    fn play_game(&mut self, side: Color, pair: u64, thinking: &mut [[u64; 2]; 2]) -> Game {
        let seed = self.seed.wrapping_mul(1 << 20).wrapping_add(pair);
        let (limits, opener) = (Limits::nodes(self.top_nodes), Rung::BOTTOM.number());
        let mut game = self_play::at_rung(&mut self.engines[1], opener, seed, OPENING_MOVES);
        self.engines.iter_mut().for_each(Engine::clear);
        while game.outcome().is_none() {
            let (mover, started) = (usize::from(game.position().turn() != side), Instant::now());
            let next = self.players[mover].choose(&mut self.engines[mover], &game, limits, seed);
            if game.position().legal_moves().len() > 1 {
                let [moves, micros] = thinking[mover];
                thinking[mover] = [moves + 1, micros + started.elapsed().as_micros() as u64];
            }
            game.play(next.expect("an unfinished game has a move")).expect("ranks play legally");
        }
        game
    }
}

/// In pieces. A lone flying king holds off three.
fn winning_lead(variant: Variant) -> u32 {
    if variant.kings_fly() { 3 } else { 2 }
}

fn half_points(game: &Game, side: Color) -> usize {
    match game.outcome() {
        Some(Outcome::Win(winner, _)) => 2 * usize::from(winner == side),
        _ => 1,
    }
}
