//! Checks written moves against the rules. A short capture can mean several moves, so every
//! reading is followed at once until the later moves have ruled out all but one.

use super::Cause;
use super::written::Written;
use crate::rules::{Move, Position, Refusal, Route, Square};

/// Bounds the work per move. Real games never have more than a few readings open.
const MAX_READINGS: usize = 64;

/// The moves that could be played, and why the next one could not.
pub(super) struct Replay {
    pub moves: Vec<Move>,
    /// For each of `moves`, how many written moves it has taken to get past it.
    pub ends: Vec<usize>,
    pub stop: Option<Cause>,
    /// How many written moves had a legal reading, settled or not.
    pub reach: usize,
}

/// A move of one reading, and the index of the step before it.
struct Step {
    played: Move,
    previous: Option<usize>,
}

#[derive(Clone, Copy)]
struct Reading {
    position: Position,
    last: Option<usize>,
}

pub(super) fn replay(start: Position, written: &[Written]) -> Replay {
    let mut steps = Vec::new();
    let mut readings = vec![Reading { position: start, last: None }];
    let (mut stop, mut reach, mut ends) = (None, 0, Vec::new());
    while let Some(next) = written.get(reach) {
        let mut read = |squares: &[u16], used| Ok((advance(&readings, squares, &mut steps)?, used));
        let chain = joined(&written[reach..]).and_then(|(squares, used)| read(&squares, used).ok());
        match chain.map_or_else(|| read(&next.squares, 1), Ok) {
            Ok((after, used)) => {
                (readings, reach) = (after, reach + used);
                ends.push(reach);
            }
            Err(cause) => {
                stop = Some(cause);
                break;
            }
        }
    }
    let mut last = readings[0].last;
    if readings.len() > 1 && matches!(stop, None | Some(Cause::Ambiguous)) {
        (last, stop) = (last_shared_step(&mut readings, &steps), Some(Cause::Ambiguous));
    }
    let mut moves = Vec::new();
    while let Some(step) = last.and_then(|index| steps.get(index)) {
        moves.push(step.played);
        last = step.previous;
    }
    moves.reverse();
    ends.truncate(moves.len());
    Replay { moves, ends, stop, reach }
}

/// Some sites write each jump of a chain as a move. No reply can start where a move has just ended,
/// so such moves are one: these are its squares, and how many it was written as.
fn joined(written: &[Written]) -> Option<(Vec<u16>, usize)> {
    let goes_on = |pair: &&[Written]| pair[0].squares.last() == pair[1].squares.first();
    let more = written.windows(2).take_while(goes_on).count();
    let landings = written[..=more].iter().flat_map(|jump| &jump.squares[1..]);
    (more > 0)
        .then(|| (written[0].squares[..1].iter().chain(landings).copied().collect(), more + 1))
}

/// The readings after one more move. There is at least one.
fn advance(
    readings: &[Reading],
    numbers: &[u16],
    steps: &mut Vec<Step>,
) -> Result<Vec<Reading>, Cause> {
    let first = &readings[0].position;
    let square = |&number: &u16| {
        Square::from_number(first.variant(), number.into()).ok_or(Cause::OffBoard(number))
    };
    let path = numbers.iter().map(square).collect::<Result<Vec<_>, _>>()?;
    let [from, .., to] = path[..] else { return Err(Cause::Unreadable) };
    let mut after: Vec<Reading> = Vec::new();
    for reading in readings {
        for played in meanings(&reading.position, &path, from, to) {
            let position = reading.position.play(played);
            if played.is_capture() && after.iter().any(|known| known.position == position) {
                continue;
            }
            if after.len() == MAX_READINGS {
                return Err(Cause::Ambiguous);
            }
            after.push(Reading { position, last: Some(steps.len()) });
            steps.push(Step { played, previous: reading.last });
        }
    }
    if after.is_empty() { Err(Cause::Illegal(refusal(first, &path, from, to))) } else { Ok(after) }
}

/// The legal moves that `path` can mean: the one it spells out in full, or else all that pass
/// through its squares in order.
fn meanings(position: &Position, path: &[Square], from: Square, to: Square) -> Vec<Move> {
    let fits = |played: &Move| (played.from, played.to) == (from, to);
    let legal: Vec<Move> = position.legal_moves().iter().copied().filter(fits).collect();
    if path.len() == 2 && legal.len() < 2 {
        return legal;
    }
    let (mut exact, mut loose) = (None, Vec::new());
    position.each_chain(from, &mut |chain| {
        let played = chain.to_move();
        if legal.contains(&played) && passes_through(chain, path) {
            if chain.hops.len() + 1 == path.len() {
                exact = Some(played);
            } else if !loose.contains(&played) {
                loose.push(played);
            }
        }
    });
    exact.map_or(loose, |played| vec![played])
}

fn passes_through(route: &Route, path: &[Square]) -> bool {
    let mut landings = route.hops.iter();
    path.iter().skip(1).all(|&square| landings.any(|hop| hop.to == square))
}

/// The board's own check wants every landing square, which a short capture leaves out.
fn refusal(position: &Position, path: &[Square], from: Square, to: Square) -> Refusal {
    let mut meant: Option<Route> = None;
    if position.pieces(position.turn()).contains(from) {
        position.each_chain(from, &mut |chain| {
            let better = meant.as_ref().is_none_or(|known| known.to() != to && chain.to() == to);
            if better && passes_through(chain, path) {
                meant = Some(chain.clone());
            }
        });
    }
    let Some(chain) = meant else {
        return position.check_path(path).err().unwrap_or(Refusal::KeepJumping);
    };
    match position.routes().into_iter().next() {
        Some(longest) if chain.to() == to => {
            Refusal::TooFew { takes: chain.captured().len(), longest }
        }
        _ => Refusal::KeepJumping,
    }
}

/// Walks all readings back together until they meet.
fn last_shared_step(readings: &mut [Reading], steps: &[Step]) -> Option<usize> {
    while readings.iter().any(|reading| reading.last != readings[0].last) {
        for reading in readings.iter_mut() {
            reading.last = reading.last.and_then(|index| steps.get(index)?.previous);
        }
    }
    readings[0].last
}
