//! Seeded games between the rungs and the levels.

use std::fmt;

use draughts_core::coach::{Job, Rung};
use draughts_core::search::{Engine, Level, Limits, NoClock, Task};
use draughts_core::{Color, Game, Move, Position};

/// About a tenth of what Hard searches in its second, to keep matches affordable.
const HARD_NODES: u64 = 600_000;
pub const OPENING_MOVES: usize = 4;

#[derive(Clone, Copy)]
pub enum Player {
    Rung(Rung),
    Level(Level),
}

impl Player {
    fn choose(self, engine: &mut Engine, game: &Game, seed: u64) -> Option<Move> {
        match self {
            Player::Rung(rung) => {
                Some(Job::rung_move(game, rung, seed).finish(engine, &NoClock)?.played)
            }
            Player::Level(level) => {
                let task = Task::play(game.clone(), level, Limits::nodes(HARD_NODES), seed);
                Some(engine.finish(task, &NoClock)?.best)
            }
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Rung(rung) => write!(formatter, "rung {}", rung.number()),
            Player::Level(level) => formatter.write_str(level.name()),
        }
    }
}

/// A game of at most `length` moves. The bottom rung plays the opening, which varies it without
/// giving a man away.
pub fn play(engine: &mut Engine, white: Player, black: Player, seed: u64, length: usize) -> Game {
    let mut game = Game::new(Position::start(engine.variant()));
    while game.outcome().is_none() && game.moves().len() < length {
        let player = match game.position().turn() {
            _ if game.moves().len() < OPENING_MOVES => Player::Rung(Rung::BOTTOM),
            Color::White => white,
            Color::Black => black,
        };
        let next = player.choose(engine, &game, seed).expect("an unfinished game has a move");
        game.play(next).expect("the engine plays legal moves");
    }
    game
}

/// A game between equals.
pub fn at_rung(engine: &mut Engine, rung: u8, seed: u64, length: usize) -> Game {
    let player = Player::Rung(Rung::from(rung));
    play(engine, player, player, seed, length)
}
