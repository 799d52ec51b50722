//! Proving a combination: one winning first move, and every equally good way to finish.

use draughts_core::coach::{Line, Prize, forced_line};
use draughts_core::search::{Engine, Limits, NoClock};
use draughts_core::{Color, Game, Move, Position};

/// How clearly the first move must stand out, in the engine's points.
pub struct Standard {
    /// The least that the solution scores.
    pub wins: i32,
    /// The most that any other move scores.
    pub others: i32,
}

/// Mining asks for more than checking, so that puzzles outlast changes to the evaluation.
pub const TO_MINE: Standard = Standard { wins: 85, others: 25 };
pub const TO_KEEP: Standard = Standard { wins: 60, others: 55 };

/// Later in a solution, a move within this score of the main one is as good as it.
const AS_GOOD: i32 = 35;
/// Past this score the game is won, and the engine's differences mean little.
const DECISIVE: i32 = 250;
const CONTINUATION_NODES: u64 = 100_000;
const MOST_SOLUTIONS: usize = 6;

/// Whether `line` is a puzzle's kind: it opens with an offer, leaves the defender nothing but
/// captures, and takes more than it gives.
pub fn is_combination(line: &Line) -> bool {
    let opens_quietly = line.moves.first().is_some_and(|first| !first.is_capture());
    let trade = line.trade(line.start.turn());
    opens_quietly
        && line.moves.iter().skip(1).step_by(2).all(Move::is_capture)
        && trade.take > trade.give
        && matches!(trade.prize, Some(Prize::Pieces | Prize::Game))
}

/// Checks that `first` wins and that nothing else does, with `nodes` for each of the two searches.
pub fn check_first_move(
    engine: &mut Engine,
    position: &Position,
    first: Move,
    standard: &Standard,
    nodes: u64,
) -> Result<(), String> {
    let game = Game::new(*position);
    let own = best_score(engine, &game, |next| next == first, nodes).unwrap_or(i32::MIN);
    if own < standard.wins {
        return Err(format!("the solution scores only {own}"));
    }
    match best_score(engine, &game, |next| next != first, nodes) {
        None => Err("there is only one legal move".into()),
        Some(other) if other > standard.others => Err(format!("another move scores {other}")),
        Some(_) => Ok(()),
    }
}

/// `main` and its equally good variations, or `None` if some move is too close to call.
pub fn all_solutions(engine: &mut Engine, main: &Line) -> Option<Vec<Line>> {
    let (mut solutions, mut done) = (vec![(main.clone(), 2)], 0);
    while let Some((line, branched_at)) = solutions.get(done).cloned() {
        for ply in (branched_at..line.moves.len()).step_by(2) {
            let others = variations(engine, &line, ply)?;
            solutions.extend(others.into_iter().map(|other| (other, ply + 2)));
        }
        done += 1;
        if solutions.len() > MOST_SOLUTIONS {
            return None;
        }
    }
    Some(solutions.into_iter().map(|(line, _)| line).collect())
}

/// The lines that leave `line` at `ply` and do as well. `None` if the engine likes a move as much
/// that does not lead to such a line, since a stored answer could not accept it.
fn variations(engine: &mut Engine, line: &Line, ply: usize) -> Option<Vec<Line>> {
    let game = Game::replay(line.start, &line.moves[..ply]).ok()?;
    let (side, main) = (line.start.turn(), line.moves[ply]);
    let (mut accepted, mut variations) = (vec![main], Vec::new());
    if game.position().legal_moves().len() == 1 {
        return Some(variations);
    }
    let to_match = best_score(engine, &game, |next| next == main, CONTINUATION_NODES)? - AS_GOOD;
    let limits = Limits::nodes(CONTINUATION_NODES);
    loop {
        let rest = moves_where(&game, |next| !accepted.contains(&next));
        let found = engine.search_among(&game, &rest, limits, &NoClock);
        let Some(found) = found.filter(|found| found.score >= to_match.min(DECISIVE)) else {
            return Some(variations);
        };
        let tail = forced_line(&game.position().play(found.best), side).moves;
        let other =
            Line { start: line.start, moves: [game.moves(), &[found.best], &tail].concat() };
        if !is_combination(&other) || net(&other, side) < net(line, side) {
            // Winning less is plainly worse, unless the engine cannot tell them apart.
            return (found.score < to_match).then_some(variations);
        }
        accepted.push(found.best);
        variations.push(other);
    }
}

fn net(line: &Line, side: Color) -> i64 {
    let trade = line.trade(side);
    i64::from(trade.take) - i64::from(trade.give)
}

fn moves_where(game: &Game, wanted: impl Fn(Move) -> bool) -> Vec<Move> {
    game.position().legal_moves().into_iter().filter(|&next| wanted(next)).collect()
}

fn best_score(
    engine: &mut Engine,
    game: &Game,
    wanted: impl Fn(Move) -> bool,
    nodes: u64,
) -> Option<i32> {
    let moves = moves_where(game, wanted);
    Some(engine.search_among(game, &moves, Limits::nodes(nodes), &NoClock)?.score)
}
