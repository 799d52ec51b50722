//! Finding puzzles in self-play.

use std::collections::HashSet;

use draughts_core::coach::{Line, Puzzle, Theme, forced_line};
use draughts_core::search::Engine;
use draughts_core::{Bitboard, Color, Piece, Position, Square};

use super::self_play;
use super::solutions::{TO_MINE, all_solutions, check_first_move, is_combination};

/// Each grade's share of the puzzles, in proportion.
pub type Shares = [u16; Puzzle::TOP_GRADE as usize];

/// Rungs that keep a sensible position and still walk into shots.
const RUNGS: [u8; 3] = [3, 4, 5];
/// Later than this, mostly kings are left.
const GAME_LENGTH: usize = 70;
/// A game itself seldom holds a long combination, so the positions this many moves away are tried too.
const REACH: u8 = 2;
/// Cheap searches turn most candidates away before the deep one.
const SCREENING_NODES: [u64; 3] = [2_000, 12_000, 60_000];
/// Two puzzles from one game differ on at least this many squares, so that none looks like another.
const LEAST_DIFFERENCE: u32 = 10;

/// A proved puzzle.
pub struct Find {
    pub grade: u8,
    pub solutions: Vec<Line>,
}

impl From<&Puzzle> for Find {
    fn from(puzzle: &Puzzle) -> Find {
        Find { grade: puzzle.grade, solutions: puzzle.exercise.solutions().collect() }
    }
}

impl Find {
    /// Within a grade, a shot is easier to see when it offers the piece that moves, when no king is
    /// about, and when there are few pieces.
    pub fn difficulty(&self) -> impl Ord + use<> {
        let Line { start, moves } = &self.solutions[0];
        let offers_another = moves.get(1).is_some_and(|it| !it.captured.contains(moves[0].to));
        let kings = !start.kings(Color::White).is_empty();
        (self.grade, offers_another, kings, start.occupied().len())
    }
}

pub struct Miner {
    engine: Engine,
    nodes: u64,
    /// How many more of each grade are wanted.
    wanted: [usize; Puzzle::TOP_GRADE as usize],
    /// The squares captured by each puzzle, so that no trick comes twice.
    tricks: HashSet<Bitboard>,
    /// Only puzzles of this theme are wanted.
    pub theme: Option<Theme>,
    pub finds: Vec<Find>,
}

impl Miner {
    pub fn new(engine: Engine, count: usize, shares: Shares, nodes: u64) -> Miner {
        let whole: usize = shares.into_iter().map(usize::from).sum();
        let mut wanted = shares.map(|share| count * usize::from(share) / whole.max(1));
        let first = shares.iter().position(|&share| share > 0).unwrap_or(0);
        wanted[first] += count - wanted.iter().sum::<usize>();
        Miner { engine, nodes, wanted, tricks: HashSet::new(), theme: None, finds: Vec::new() }
    }

    /// Takes a puzzle that was proved earlier, unless its position is here already.
    pub fn keep(&mut self, find: Find) {
        let line = &find.solutions[0];
        if !self.has_position(line) {
            self.tricks.insert(captured(line));
            self.finds.push(find);
        }
    }

    fn has_position(&self, line: &Line) -> bool {
        self.finds.iter().any(|find| find.solutions[0].start == line.start)
    }

    /// Plays one game and keeps the puzzles in it that are wanted and unlike each other, longest first.
    pub fn dig(&mut self, seed: u64) {
        let rung = RUNGS[(seed % RUNGS.len() as u64) as usize];
        let game = self_play::at_rung(&mut self.engine, rung, seed, GAME_LENGTH);
        let mut candidates = combinations_near(game.positions());
        candidates.sort_by_key(|line| std::cmp::Reverse(grade(line)));
        let (earlier, mut tried) = (self.finds.len(), HashSet::new());
        for line in &candidates {
            let is_fresh = self.wanted[usize::from(grade(line) - 1)] > 0
                && self.is_on_theme(line)
                && !self.tricks.contains(&captured(line))
                && !tried.contains(&captured(line))
                && self.finds[earlier..].iter().all(|find| are_unlike(&find.solutions[0], line));
            if is_fresh && !self.has_position(line) && self.passes_screening(line) {
                tried.insert(captured(line));
                if let Some(find) = self.prove(line) {
                    self.wanted[usize::from(find.grade - 1)] -= 1;
                    self.keep(find);
                }
            }
        }
    }

    fn is_on_theme(&self, line: &Line) -> bool {
        self.theme.is_none_or(|theme| theme.is_in(line))
    }

    fn passes_screening(&mut self, line: &Line) -> bool {
        SCREENING_NODES.into_iter().all(|nodes| self.stands_out(line, nodes))
    }

    fn stands_out(&mut self, line: &Line, nodes: u64) -> bool {
        check_first_move(&mut self.engine, &line.start, line.moves[0], &TO_MINE, nodes).is_ok()
    }

    fn prove(&mut self, line: &Line) -> Option<Find> {
        let (grade, solutions) = (grade(line), all_solutions(&mut self.engine, line)?);
        let all_fit = solutions.iter().all(|it| self::grade(it) >= grade && self.is_on_theme(it));
        (all_fit && self.stands_out(line, self.nodes)).then_some(Find { grade, solutions })
    }
}

/// The combinations up to [`REACH`] moves away from any of `seen`, in calm and level positions.
fn combinations_near(seen: &[Position]) -> Vec<Line> {
    let (mut lines, mut visited, mut ring) = (Vec::new(), HashSet::new(), seen.to_vec());
    for distance in 0..=REACH {
        for position in std::mem::take(&mut ring) {
            let legal = position.legal_moves();
            let is_calm = legal.first().is_some_and(|first| !first.is_capture());
            if !is_calm || !is_fair(&position) || !visited.insert(position) {
                continue;
            }
            let start = with_first_mover_to_play(&position);
            lines.extend(Some(forced_line(&start, start.turn())).filter(is_combination));
            if distance < REACH {
                ring.extend(legal.iter().map(|&next| position.play(next)));
            }
        }
    }
    lines
}

fn are_unlike(one: &Line, other: &Line) -> bool {
    let apart = |color| (one.start.pieces(color) ^ other.start.pieces(color)).len();
    apart(Color::White) + apart(Color::Black) >= LEAST_DIFFERENCE
}

/// Level in pieces, with enough of them to hide a shot, and one king each at most.
fn is_fair(position: &Position) -> bool {
    let count = |color| (position.pieces(color).len(), position.kings(color).len());
    let (pieces, kings) = count(Color::White);
    count(Color::Black) == (pieces, kings) && pieces >= 4 && kings <= 1
}

/// Turns the board round if need be, so that the solver always sits on the same side.
fn with_first_mover_to_play(position: &Position) -> Position {
    let variant = position.variant();
    if position.turn() == variant.first_mover() {
        return *position;
    }
    let last = i32::from(variant.size()) - 1;
    let empty = Position::empty(variant, variant.first_mover());
    position.occupied().squares().fold(empty, |turned, square| {
        let (row, column) = (i32::from(square.row()), i32::from(square.column()));
        let opposite = Square::at(variant, last - row, last - column).expect("a dark square");
        let piece = position.piece_at(square).map(|piece| Piece { color: !piece.color, ..piece });
        turned.with_piece(opposite, piece)
    })
}

/// 1 is a plain two-for-one and 2 any other shot of two moves; from there it is the solver's moves.
fn grade(line: &Line) -> u8 {
    let trade = line.trade(line.start.turn());
    match (trade.moves, trade.give, trade.take) {
        (2, 1, 2) => 1,
        (moves, ..) => moves.min(u32::from(Puzzle::TOP_GRADE)) as u8,
    }
}

fn captured(line: &Line) -> Bitboard {
    line.moves.iter().fold(Bitboard::EMPTY, |all, next| all | next.captured)
}
