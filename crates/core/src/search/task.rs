//! A search from the root, which can be put down and taken up again.

use super::limits::Halt;
use super::negamax::{Node, Searcher};
use super::table::MAX_DEPTH;
use super::{Analysis, Level, Limits, levels};
use crate::endgame::Tables;
use crate::rules::{Draws, Game, Move, with_rules};
use crate::score::{INFINITE, PROVEN, moves_to_end};

/// Hard's first moves get this many points of random favour at most, so that games differ.
const VARIETY: i32 = 3;
const VARIED_MOVES: usize = 12;
/// What going back to an earlier position costs, so that a lead is pressed.
const DITHERING: i32 = 4;
const ASPIRATION: i32 = 10;
/// The first pass may overrun its limits up to here, which only a board full of kings outlasts.
const FIRST_PASS_NODES: u64 = 20_000;

#[derive(Clone, Copy)]
struct Candidate {
    choice: Move,
    /// Added to the move's score when choosing, but never reported.
    favour: i32,
}

/// One request to the engine; [`Engine::resume`](super::Engine::resume) works on it.
///
/// ```
/// use draughts_core::search::{Engine, Limits, NoClock, Task};
/// use draughts_core::{Game, Position, Variant};
///
/// let mut engine = Engine::new(Variant::English, 1);
/// let mut task = Task::analyse(Game::new(Position::start(Variant::English)), Limits::depth(5));
/// while engine.resume(&mut task, 8.0, &NoClock).is_pending() {
///     // Between slices the caller is free to draw a frame, or to drop the task.
/// }
/// assert_eq!(task.progress().unwrap().depth, 5);
/// ```
pub struct Task {
    pub(super) game: Game,
    pub(super) limits: Limits,
    pub(super) started: Option<f64>,
    pub(super) nodes: u64,
    /// Slices since a root move was last finished.
    pub(super) stalls: u64,
    pub(super) finished: bool,
    /// The ending is a known draw, so it is searched without the tables for the most testing move.
    pub(super) known_draw: bool,
    /// Only a move to play does: what the coach tells must not depend on a device's memory.
    pub(super) uses_large_tables: bool,
    until_proven: bool,
    best: Option<Analysis>,
    /// The best so far comes first.
    candidates: Vec<Candidate>,
    depth: i32,
    next: usize,
    window: (i32, i32),
    widening: i32,
}

impl Task {
    /// Chooses the computer's move. The same game and `seed` give the same Easy or Normal move,
    /// and those levels ignore `limits`. A forced move is not searched, so its score is rough.
    pub fn play(game: Game, level: Level, limits: Limits, seed: u64) -> Task {
        let mut task = Task::analyse(game, limits);
        let (game, position) = (&task.game, task.game.position());
        let mut random = levels::random_for(game, seed);
        task.best = level.quick_move(game, seed);
        task.uses_large_tables = true;
        task.finished |= task.best.is_some();
        for candidate in &mut task.candidates {
            if game.moves().len() < VARIED_MOVES {
                candidate.favour = random.i32(0..=VARIETY);
            }
            if game.positions().contains(&position.play(candidate.choice)) {
                candidate.favour -= DITHERING;
            }
        }
        task
    }

    /// Finds the best move and its score at full strength, even when the move is forced.
    pub fn analyse(game: Game, limits: Limits) -> Task {
        let moves = game.position().legal_moves();
        Task {
            game,
            limits,
            started: None,
            nodes: 0,
            stalls: 0,
            finished: moves.is_empty(),
            known_draw: false,
            uses_large_tables: false,
            until_proven: false,
            best: None,
            candidates: moves.iter().map(|&choice| Candidate { choice, favour: 0 }).collect(),
            depth: 1,
            next: 0,
            window: (-INFINITE, INFINITE),
            widening: ASPIRATION,
        }
    }

    /// The best move so far.
    pub fn progress(&self) -> Option<&Analysis> {
        self.best.as_ref()
    }

    /// Leaves only the `allowed` moves to choose from. Call it before the first slice.
    pub fn restrict(&mut self, allowed: &[Move]) {
        self.candidates.retain(|candidate| allowed.contains(&candidate.choice));
        self.finished |= self.candidates.is_empty();
    }

    /// Makes the moves that are `unwanted` count `by` less when choosing, unless they are proven.
    pub(crate) fn discourage(&mut self, unwanted: impl Fn(Move) -> bool, by: i32) {
        self.candidates.iter_mut().filter(|it| unwanted(it.choice)).for_each(|it| it.favour -= by);
    }

    /// Stops once the result is proven, and reports a loss only if every move has been tried.
    pub(crate) fn stop_at_proof(&mut self) {
        self.until_proven = true;
    }

    /// Where the tables know every move's result, leaves nothing to search but how to hold a draw.
    pub(super) fn consult(&mut self, tables: &Tables) {
        let scored = |it: &Candidate| Some((it.choice, -self.table_score(tables, it.choice)?));
        let Some(scored) = self.candidates.iter().map(scored).collect::<Option<Vec<_>>>() else {
            return;
        };
        let Some(&(best, score)) = scored.iter().max_by_key(|it| it.1) else { return };
        self.known_draw = score == 0;
        if self.known_draw {
            self.restrict(&Vec::from_iter(scored.iter().filter(|it| it.1 == 0).map(|it| it.0)));
        } else if self.game.draws() == Draws::Official {
            // A search would read the tables without the game's history, and know less.
            self.best = Some(Analysis { best, score, depth: 1, nodes: 0, line: vec![best] });
            self.finished = true;
        } else {
            self.limits.depth = Some(1);
        }
    }

    /// For the side that replies to `choice`.
    fn table_score(&self, tables: &Tables, choice: Move) -> Option<i32> {
        let (position, after) = (self.game.position(), self.game.position().play(choice));
        if self.game.draws() != Draws::Official {
            return tables.score(&after, self.game.draw_clock().after(position, choice, &after), 1);
        }
        let mut game = Tables::cover(&after).then(|| self.game.clone())?;
        game.play(choice).ok()?;
        tables.score_in(&game)
    }

    /// Searches until the task is finished or the slice is over.
    pub(super) fn advance(&mut self, searcher: &mut Searcher) {
        while !self.finished && searcher.halt.is_none() {
            searcher.next_check = match self.depth {
                1 => searcher.budget.next_check(searcher.nodes).max(FIRST_PASS_NODES),
                _ => searcher.next_check.min(searcher.budget.next_check(searcher.nodes)),
            };
            let score = self.search_next(searcher);
            if searcher.halt.is_none() {
                self.stalls = 0;
                self.record(score, searcher);
            }
        }
        self.finished |= searcher.halt == Some(Halt::Finished);
        self.nodes = searcher.nodes;
        if self.finished && self.best.is_none() {
            let first = self.candidates.first();
            self.best = first.map(|it| levels::without_search(self.game.position(), it.choice));
        }
        if let Some(best) = &mut self.best {
            best.nodes = self.nodes;
            if self.until_proven && searcher.halt == Some(Halt::Finished) {
                best.score = best.score.max(1 - PROVEN);
            }
        }
    }

    /// The score of the next candidate, favour included unless the result is proven.
    fn search_next(&self, searcher: &mut Searcher) -> i32 {
        let Candidate { choice, favour } = self.candidates[self.next];
        let unfavoured = |bound: i32| if bound.abs() >= PROVEN { bound } else { bound - favour };
        let window = (unfavoured(self.window.0), unfavoured(self.window.1));
        let (root, depth, later) = (Node::root(&self.game), self.depth - 1, self.next > 0);
        let reduction = i32::from(depth >= 3 && self.next >= 3);
        searcher.memory.lines[1].clear();
        let score = with_rules!(self.game.variant(), R => {
            let child = root.child::<R>(choice, 0);
            searcher.search_child::<R>(&child, depth, reduction, later, window)
        });
        if score.abs() >= PROVEN { score } else { score + favour }
    }

    /// Takes in a candidate's score and decides what to search next.
    fn record(&mut self, score: i32, searcher: &Searcher) {
        let (alpha, beta) = self.window;
        if score > alpha {
            self.candidates[..=self.next].rotate_right(1);
            self.report(score, score < beta, searcher);
        }
        if score >= beta || (score <= alpha && self.next == 0) {
            self.widening *= 2;
            let reach = if self.widening > 400 { 2 * INFINITE } else { self.widening };
            self.window = if score >= beta {
                (alpha, (score + reach).min(INFINITE))
            } else {
                ((score - reach).max(-INFINITE), beta)
            };
            self.next = 0;
            return;
        }
        self.window.0 = alpha.max(score);
        self.next += 1;
        if self.next == self.candidates.len() {
            self.deepen();
        }
    }

    fn report(&mut self, favoured: i32, exact: bool, searcher: &Searcher) {
        let Candidate { choice, favour } = self.candidates[0];
        let score = match favoured {
            _ if self.known_draw => 0,
            proven if proven.abs() >= PROVEN => proven,
            _ => favoured - favour,
        };
        let mut line = self.best.take().map_or_else(Vec::new, |best| best.line);
        if exact || line.first() != Some(&choice) {
            line.clear();
            line.push(choice);
            line.extend_from_slice(if exact { &searcher.memory.lines[1] } else { &[] });
        }
        self.best = Some(Analysis { best: choice, score, depth: self.depth as u8, nodes: 0, line });
    }

    fn deepen(&mut self) {
        let score = self.window.0;
        let deepest = self.limits.depth.map_or(MAX_DEPTH, i32::from).min(MAX_DEPTH);
        let certain = moves_to_end(score).is_some_and(|moves| moves as i32 + 2 <= self.depth);
        self.finished =
            self.depth >= deepest || certain || self.until_proven && score.abs() >= PROVEN;
        (self.depth, self.next, self.widening) = (self.depth + 1, 0, ASPIRATION);
        self.window = if self.depth < 4 || score.abs() >= PROVEN {
            (-INFINITE, INFINITE)
        } else {
            let reach = ASPIRATION + score.abs() / 8;
            (score - reach, score + reach)
        };
    }
}
