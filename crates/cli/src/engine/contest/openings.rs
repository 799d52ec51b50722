//! Short, varied, roughly level openings.

use std::collections::HashSet;

use draughts_core::search::{Engine, Limits, NoClock};
use draughts_core::{Game, Position, Variant};
use fastrand::Rng;

/// Tries at one length before openings get a move longer, as when the short ones have run out.
const PATIENCE: u32 = 200;
const LEVEL: i32 = 40;

/// Random openings, no two alike. The built-in evaluation judges them, so that they stay the same
/// from one set of weights to the next and favour none.
pub struct Openings {
    judge: Engine,
    random: Rng,
    length: usize,
    seen: HashSet<Position>,
}

impl Openings {
    pub fn new(variant: Variant, length: usize, seed: u64) -> Openings {
        let (judge, random) = (Engine::new(variant, 1), Rng::with_seed(seed));
        Openings { judge, random, length, seen: HashSet::new() }
    }

    pub fn next(&mut self) -> Game {
        loop {
            if let Some(game) = (0..PATIENCE).find_map(|_| self.attempt()) {
                return game;
            }
            self.length += 1;
        }
    }

    fn attempt(&mut self) -> Option<Game> {
        let mut game = Game::new(Position::start(self.judge.variant()));
        while game.moves().len() < self.length {
            let moves = game.position().legal_moves();
            game.play(*moves.get(self.random.u32(..moves.len().max(1) as u32) as usize)?).ok()?;
        }
        self.seen.insert(*game.position()).then_some(())?;
        let analysis = self.judge.search(&game, Limits::depth(8), &NoClock)?;
        (analysis.score.abs() <= LEVEL).then_some(game)
    }
}
