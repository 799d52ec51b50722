//! One game of the engine against itself, varied by chance and cut short once it is settled.

use draughts_core::search::{Engine, Limits, NoClock, PROVEN};
use draughts_core::{Game, Move, Outcome, Position};
use fastrand::Rng;

use super::record::{Choice, Record};

/// After the opening, one move in this many is partly random.
const EXPLORATION: u32 = 60;
/// Most games end at this lead; the rest go on, to show how wins are finished.
const DECISIVE: i32 = 350;
const LEVEL: i32 = 25;
/// A game is drawn after this many level scores in a row while both sides have kings.
const LEVEL_MOVES: u32 = 12;

pub fn play(engine: &mut Engine, nodes: u64, random: &mut Rng) -> Record {
    engine.clear();
    let variant = engine.variant();
    let (mut game, mut record) = (Game::new(Position::start(variant)), Record::default());
    let opening = random.u32(6..=u32::from(variant.pieces_per_side()) + 2) as usize;
    let decisive = if random.u32(0..4) == 0 { PROVEN } else { DECISIVE };
    let mut level_moves = 0;
    record.result = loop {
        match game.outcome() {
            Some(Outcome::Win(..)) => break 0,
            Some(Outcome::Draw(_)) => break 1,
            None => {}
        }
        let explore = game.moves().len() < opening || random.u32(0..EXPLORATION) == 0;
        let moves = game.position().legal_moves();
        let (next, choice) = choose(engine, &game, &moves, explore.then_some(&mut *random), nodes);
        record.moves.push((moves.iter().take_while(|&&other| other != next).count() as u8, choice));
        game.play(next).expect("the move is one of the legal ones");
        let Choice::Searched(score) = choice else { continue };
        let (score, position) = (i32::from(score), game.position());
        if score.abs() >= decisive {
            break if score > 0 { 0 } else { 2 };
        }
        let crowned = [position.turn(), !position.turn()].map(|side| position.kings(side).len());
        level_moves =
            if score.abs() <= LEVEL && !crowned.contains(&0) { level_moves + 1 } else { 0 };
        if level_moves == LEVEL_MOVES {
            break 1;
        }
    };
    record
}

/// The searched best move or, given `chance`, the better of two random ones.
fn choose(
    engine: &mut Engine,
    game: &Game,
    moves: &[Move],
    chance: Option<&mut Rng>,
    nodes: u64,
) -> (Move, Choice) {
    let found = match chance {
        _ if moves.len() == 1 => None,
        Some(random) => {
            let count = moves.len() as u32;
            let (first, gap) = (random.u32(0..count), random.u32(1..count));
            let pair = [first, (first + gap) % count].map(|place| moves[place as usize]);
            let analysis = engine.search_among(game, &pair, Limits::depth(3), &NoClock);
            analysis.map(|analysis| (analysis.best, Choice::Explored))
        }
        None => {
            let analysis = engine.search(game, Limits::nodes(nodes), &NoClock);
            analysis.map(|analysis| (analysis.best, Choice::Searched(analysis.score as i16)))
        }
    };
    found.unwrap_or((moves[0], Choice::Forced))
}
