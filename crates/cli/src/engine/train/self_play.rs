//! One game of the engine against itself, varied by chance and cut short once it is settled.

use draughts_core::search::{Engine, Level, Limits, NoClock, PROVEN, Task};
use draughts_core::{Game, Move, Outcome, Position};
use fastrand::Rng;

use super::record::{Choice, Record};

/// After the opening, one move in this many is partly random.
const EXPLORATION: u32 = 60;
/// Most games end at this lead, or where the large tables tell the result. The rest go on without
/// those tables, to show how wins are finished.
const DECISIVE: i32 = 350;
const LEVEL: i32 = 25;
/// A game is drawn after this many level scores in a row while both sides have kings.
const LEVEL_MOVES: u32 = 12;
/// After so many kings' steps in a row the positions teach little more, and most games are broken off.
const SHUFFLING: u32 = 14;

pub fn play(engine: &mut Engine, nodes: u64, random: &mut Rng) -> Record {
    engine.clear();
    let variant = engine.variant();
    let (mut game, mut record) = (Game::new(Position::start(variant)), Record::default());
    let opening = random.u32(6..=u32::from(variant.pieces_per_side()) + 2) as usize;
    let goes_on = random.u32(0..4) == 0;
    let decisive = if goes_on { PROVEN } else { DECISIVE };
    let task = |game: &Game| match goes_on {
        true => Task::analyse(game.clone(), Limits::nodes(nodes)),
        false => Task::play(game.clone(), Level::Hard, Limits::nodes(nodes), 0),
    };
    let (mut level_moves, mut kings_steps) = (0, 0);
    record.result = loop {
        match game.outcome() {
            Some(Outcome::Win(..)) => break 0,
            Some(Outcome::Draw(_)) => break 1,
            None => {}
        }
        let explore = game.moves().len() < opening || random.u32(0..EXPLORATION) == 0;
        let moves = game.position().legal_moves();
        let (next, choice) = choose(engine, &game, &moves, explore.then_some(&mut *random), task);
        let is_kings_step =
            !next.is_capture() && game.position().kings(game.position().turn()).contains(next.from);
        kings_steps = if is_kings_step { kings_steps + 1 } else { 0 };
        let is_broken_off = kings_steps == SHUFFLING && !goes_on;
        // That keeps the result, which is unknown, out of the targets.
        let choice = if is_broken_off { Choice::Explored } else { choice };
        record.moves.push((moves.iter().take_while(|&&other| other != next).count() as u8, choice));
        if is_broken_off {
            break 1;
        }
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
    task: impl Fn(&Game) -> Task,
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
            let analysis = engine.finish(task(game), &NoClock);
            analysis.map(|analysis| (analysis.best, Choice::Searched(analysis.score as i16)))
        }
    };
    found.unwrap_or((moves[0], Choice::Forced))
}
