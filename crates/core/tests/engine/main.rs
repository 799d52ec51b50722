//! The search, the levels, the evaluation and the endgame tables.

mod allocation;
mod data;
mod large;
mod levels;
mod official;
mod search;
mod tables;

use std::cell::Cell;

use draughts_core::search::{Analysis, Clock, Engine, Limits, NoClock};
use draughts_core::{Color, Game, Outcome, Piece, Position, Square, Variant};
use fastrand::Rng;

fn game(variant: Variant, fen: &str) -> Game {
    Game::new(Position::from_fen(variant, fen).unwrap())
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split(' ') {
        game.play(game.position().parse_move(text).unwrap().to_move()).unwrap();
    }
}

fn analyse(game: &Game, depth: u8) -> Analysis {
    Engine::new(game.variant(), 1).search(game, Limits::depth(depth), &NoClock).unwrap()
}

fn shipped_data(variant: Variant) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/data");
    std::fs::read(format!("{folder}/engine-{variant}.bin")).unwrap()
}

/// `pieces` pieces of both sides anywhere, men on their crowning row included.
fn scattered(variant: Variant, pieces: u32, random: &mut Rng) -> Position {
    let mut position = Position::empty(variant, Color::ALL[usize::from(random.bool())]);
    while position.occupied().len() < pieces {
        let placed = position.occupied().len() as usize;
        let color = Color::ALL[if placed < 2 { placed } else { usize::from(random.bool()) }];
        let number = random.u32(1..=variant.square_count().into());
        let square = Square::from_number(variant, number).unwrap();
        if position.piece_at(square).is_none() {
            position = position.with_piece(square, Some(Piece { color, king: random.bool() }));
        }
    }
    position
}

/// A legal game in progress with `pieces` pieces.
fn random_game(variant: Variant, pieces: u32, random: &mut Rng) -> Game {
    let games = std::iter::repeat_with(|| Game::new(scattered(variant, pieces, random)));
    { games }.find(|game| game.start().check_setup().is_ok() && game.outcome().is_none()).unwrap()
}

/// By the rules alone: 1 if the mover wins within `depth` moves, -1 if it loses, otherwise 0.
fn solve(game: &mut Game, depth: u32) -> i32 {
    match game.outcome() {
        Some(Outcome::Win(..)) => return -1,
        None if depth > 0 => {}
        _ => return 0,
    }
    let mut best = -1;
    for next in game.position().legal_moves() {
        game.play(next).unwrap();
        best = best.max(-solve(game, depth - 1));
        game.undo();
        if best == 1 {
            break;
        }
    }
    best
}

/// A clock on which a millisecond passes at every look.
#[derive(Default)]
struct Ticking(Cell<f64>);

impl Clock for Ticking {
    fn now_ms(&self) -> f64 {
        self.0.replace(self.0.get() + 1.0)
    }
}
