//! The tree search below the root.

use arrayvec::ArrayVec;

use super::large::Large;
use super::limits::{Budget, Halt};
use super::ordering::{self, Context, History, Steps};
use super::pruning;
use super::standings::Standings;
use super::table::{self, Entry, Finding, Table};
use crate::endgame::{LargeTables, Outlook, Tables};
use crate::eval::Evaluator;
use crate::rules::movegen::add_captures;
use crate::rules::{DrawClock, DrawRule, Draws, Game, Move, MoveList, Position, Rules};
use crate::score::{INFINITE, PROVEN, WIN};

pub(super) const MAX_PLY: usize = 100;
/// No draw count lets a position recur after more moves than this.
const REMEMBERED: usize = Draws::Official.limit(DrawRule::KingsOnly) as usize;
/// A lead fades over this many last moves of a draw count.
const FADE: i32 = 30;

pub(super) type Line = ArrayVec<Move, MAX_PLY>;

/// What the engine keeps from one search to the next, and its working space.
pub(super) struct Memory {
    pub table: Table,
    pub history: History,
    pub standings: Standings,
    /// The best line from each ply.
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    position: Position,
    clock: DrawClock,
    context: Context,
    ply: usize,
}

impl Node {
    pub fn root(game: &Game) -> Node {
        Node { position: *game.position(), clock: game.draw_clock(), context: [0; 2], ply: 0 }
    }

    #[inline(always)]
    pub fn child<R: Rules>(&self, played: Move, kind: usize) -> Node {
        let before = self.position.specialised::<R>();
        let position = before.play(played);
        let clock = self.clock.after(&before, played, &position);
        Node { position, clock, context: [kind as u16, self.context[0]], ply: self.ply + 1 }
    }

    fn lost(&self) -> i32 {
        self.ply as i32 - WIN
    }

    #[cold] // Rare, and its list of moves would enlarge the frame of `search`.
    fn drawn_unless_lost(&self) -> i32 {
        if self.position.legal_moves().is_empty() { self.lost() } else { 0 }
    }

    #[inline(always)]
    fn moves_left<R: Rules>(&self) -> i32 {
        // Where each step of a man restarts the count, none runs until there is a king.
        let idle = R::VARIANT.man_step_restarts_count() && self.position.kings.is_empty();
        if idle { DrawRule::KingsOnly.limit() } else { self.clock.moves_left() }.into()
    }

    /// The key in the hash table. Where a draw count may run out, the count is part of it.
    #[inline(always)]
    fn key<R: Rules>(&self, depth: i32) -> u64 {
        let left = self.moves_left::<R>();
        let count = if left <= depth + 4 { left as u64 } else { 0 };
        table::hash(&self.position) ^ count.wrapping_mul(0x2545_f491_4f6c_dd1d)
    }
}

pub(super) struct Searcher<'a> {
    pub memory: &'a mut Memory,
    pub evaluator: Evaluator<'a>,
    pub tables: Option<&'a Tables>,
    pub large: Option<Large<'a>>,
    pub budget: Budget<'a>,
    pub nodes: u64,
    pub next_check: u64,
    pub halt: Option<Halt>,
    /// Hashes of the positions before the root, then of the line being searched.
    pub path: [u64; REMEMBERED + MAX_PLY + 1],
}

/// The end of `game` as a [`Searcher::path`].
pub(super) fn path_of(game: &Game) -> [u64; REMEMBERED + MAX_PLY + 1] {
    let mut path = [0; REMEMBERED + MAX_PLY + 1];
    for (slot, position) in path[..=REMEMBERED].iter_mut().rev().zip(game.positions().iter().rev())
    {
        *slot = table::hash(position);
    }
    path
}

impl Searcher<'_> {
    /// The score of `node`, or a bound on it outside `alpha..beta`. Meaningless once halted.
    ///
    /// From depth 0 down only captures are played, and at 0 also the answers to a threat.
    pub fn search<R: Rules>(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        let position = node.position.specialised::<R>();
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.halt = self.budget.check(self.nodes);
            self.next_check = self.budget.next_check(self.nodes);
        }
        if beta - alpha > 1 {
            self.memory.lines[node.ply].clear();
        }
        let left = node.moves_left::<R>();
        if left == 0 || node.ply == MAX_PLY {
            return node.drawn_unless_lost();
        }
        if !position.kings.is_empty() && self.repeats::<R>(node) {
            return 0;
        }
        if let Some(tables) = self.tables.filter(|_| Tables::cover(&position))
            && let Some(score) = tables.score(&position, node.clock, node.ply)
        {
            return score;
        }
        if position.can_capture(position.turn) {
            return self.search_captures::<R>(node, depth, alpha, beta);
        }
        if LargeTables::cover(&position)
            && let Some(score) = self.look_up::<R>(node, depth, alpha, beta)
        {
            return score;
        }
        if depth > 0 {
            return self.search_steps::<R>(node, depth, alpha, beta);
        }
        let [(short, _), (long, _)] = position.man_steps(position.turn);
        if short | long == 0 && position.king_targets(position.kings(position.turn)).is_empty() {
            return node.lost();
        }
        let standing = self.evaluate::<R>(&position, left);
        let close = pruning::is_close(standing, alpha, beta);
        if depth == 0 && close && position.can_capture(!position.turn) {
            return self.step_further::<R>(node, alpha, beta);
        }
        standing
    }

    /// The score that the large tables give a node with no capture, unless it must be searched.
    #[inline(never)] // As for `search_captures`.
    fn look_up<R: Rules>(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let (Large { tables, band, .. }, position) =
            (self.large?, node.position.specialised::<R>());
        let Some(outlook) = tables.outlook(&position, node.clock) else {
            let is_next = depth <= 0 && tables.hold_replies(&position);
            return is_next.then(|| self.step_further::<R>(node, alpha, beta));
        };
        let Outlook { known, is_certain } = outlook;
        (depth <= 0 || is_certain && band != Some(known)).then(|| {
            outlook.score(
                &position,
                node.ply,
                self.evaluate::<R>(&position, node.moves_left::<R>()),
            )
        })
    }

    #[inline(always)]
    fn key<R: Rules>(&self, node: &Node, depth: i32) -> u64 {
        node.key::<R>(depth) ^ self.large.map_or(0, |large| large.salt)
    }

    #[inline(always)]
    fn evaluate<R: Rules>(&mut self, position: &Position, moves_left: i32) -> i32 {
        let evaluate = || self.evaluator.score::<R>(position);
        let score = self.memory.standings.get_or(table::hash(position), evaluate);
        if moves_left < FADE { score * (moves_left + 10) / (FADE + 10) } else { score }
    }

    /// Records `node` on the path and says whether going round in a circle has made it a draw:
    /// it stands earlier in the line or, where repeating is a rule, twice in the game.
    #[inline(always)]
    fn repeats<R: Rules>(&mut self, node: &Node) -> bool {
        let (key, here) = (table::hash(&node.position), REMEMBERED + node.ply);
        self.path[here] = key;
        let (mut back, mut seen) = (4, false);
        while back <= usize::from(node.clock.quiet_moves()).min(REMEMBERED) {
            if self.path[here - back] == key {
                let is_rule =
                    R::VARIANT.repetition_draws() || node.clock.draws() == Draws::Official;
                if (is_rule && seen) || back < node.ply {
                    return true;
                }
                seen = true;
            }
            back += 2;
        }
        false
    }

    fn extend_line(&mut self, ply: usize, first: Move) {
        if let [line, rest, ..] = &mut self.memory.lines[ply..] {
            line.clear();
            line.push(first);
            line.extend(rest.iter().copied().take(MAX_PLY - 1));
        }
    }

    #[inline(never)] // Most nodes are leaves, which are quicker while `search` has a small frame.
    fn search_captures<R: Rules>(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        let mut captures = MoveList::default();
        add_captures::<R>(&node.position, &mut captures);
        let choice = captures.len() > 1;
        let (mut key, mut first) = (None, 0);
        if choice && depth > 0 {
            let found = self.key::<R>(node, depth);
            let entry = self.memory.table.find(found, depth);
            if let Some(score) = cutoff(entry, node, depth, alpha, beta) {
                return score;
            }
            key = Some(found);
            first = usize::from(entry.hint()).saturating_sub(1).min(captures.len() - 1);
        }
        // A forced capture costs no depth, so combinations are seen to their end.
        let deeper = depth - i32::from(choice && depth > 0);
        let (mut best, mut hint) = (-INFINITE, 0);
        for turn in 0..captures.len() {
            let index = if turn == 0 { first } else { turn - usize::from(turn <= first) };
            let capture = &captures[index];
            let child = node.child::<R>(*capture, ordering::capture_kind(*capture));
            let floor = alpha.max(best);
            let score = self.search_child::<R>(&child, deeper, 0, turn > 0, (floor, beta));
            if self.halt.is_some() {
                return 0;
            }
            best = best.max(score);
            if score > floor {
                hint = index as u16 + 1;
                if score >= beta {
                    break;
                }
                self.extend_line(node.ply, *capture);
            }
        }
        if let Some(key) = key {
            let finding = Finding { score: best, hint, depth, window: (alpha, beta) };
            self.memory.table.store(key, node.ply, &finding);
        }
        best
    }

    /// The score of the move that led to `child`. A `doubtful` move must first show, in a narrow
    /// and perhaps reduced search, that it beats `alpha`.
    #[inline(always)]
    pub fn search_child<R: Rules>(
        &mut self,
        child: &Node,
        depth: i32,
        reduction: i32,
        doubtful: bool,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        if doubtful {
            let mut score = -self.search::<R>(child, depth - reduction, -alpha - 1, -alpha);
            if score > alpha && reduction > 0 && self.halt.is_none() {
                score = -self.search::<R>(child, depth, -alpha - 1, -alpha);
            }
            if score <= alpha || score >= beta || self.halt.is_some() {
                return score;
            }
        }
        -self.search::<R>(child, depth, -beta, -alpha)
    }

    #[inline(never)] // As for `search_captures`.
    fn search_steps<R: Rules>(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        let position = node.position.specialised::<R>();
        let key = self.key::<R>(node, depth);
        self.memory.table.prefetch(key, depth);
        // Evaluated before the entry is read, while that is still on its way from memory.
        let standing = (beta - alpha == 1 && beta.abs() < PROVEN)
            .then(|| self.evaluate::<R>(&position, node.moves_left::<R>()));
        let mut entry = self.memory.table.find(key, depth);
        if let Some(score) = cutoff(entry, node, depth, alpha, beta) {
            return score;
        }
        let mut ceiling = None;
        if let Some(standing) = standing {
            if let Some(score) = pruning::safe_lead(&position, standing, depth, beta) {
                return score;
            }
            if let Some((shallow, margin)) = pruning::trial(standing, depth, beta) {
                let raised = beta + margin;
                let score = self.search_steps::<R>(node, shallow, raised - 1, raised);
                if score >= raised || self.halt.is_some() {
                    return if score < PROVEN { score - margin } else { score };
                }
                if entry.hint() == 0 {
                    entry = self.memory.table.find(key, depth);
                }
            }
            ceiling = pruning::quiet_ceiling(standing, depth).filter(|&most| most <= alpha);
        }
        // A node that no earlier search found a move for is seldom important.
        let reduced = depth - i32::from(depth >= 4 && entry.hint() == 0);
        let mut finding = self.try_steps::<R>(node, reduced, (alpha, beta), entry.hint(), ceiling);
        if finding.hint == 0 {
            // Still without a move, so a second visit would only repeat this one.
            finding.depth = depth;
        }
        if self.halt.is_none() {
            self.memory.table.store(key, node.ply, &finding);
        }
        finding.score
    }

    /// At the horizon, tries each step.
    #[inline(never)] // As for `search_captures`.
    fn step_further<R: Rules>(&mut self, node: &Node, alpha: i32, beta: i32) -> i32 {
        self.try_steps::<R>(node, 0, (alpha, beta), 0, None).score
    }

    /// Searches the steps, `first` first. Given a `ceiling`, late ones that force nothing get that.
    #[inline(always)]
    fn try_steps<R: Rules>(
        &mut self,
        node: &Node,
        depth: i32,
        (alpha, beta): (i32, i32),
        first: u16,
        ceiling: Option<i32>,
    ) -> Finding {
        let mut steps = Steps::new();
        let position = node.position.specialised::<R>();
        self.memory.history.list(&position, node.context, first, &mut steps);
        let deeper = if steps.len() == 1 && depth > 0 { depth } else { depth - 1 };
        let (mut best, mut hint) = (node.lost(), 0);
        for turn in 0..steps.len() {
            let step = ordering::pick(&mut steps[turn..]);
            if let Some(ceiling) = ceiling.filter(|_| turn >= 2 && !step.is_offer()) {
                best = best.max(ceiling);
                continue;
            }
            let child = node.child::<R>(step.to_move(), step.kind());
            let reduction = pruning::reduction(step, depth, turn, beta - alpha > 1);
            let window = (alpha.max(best), beta);
            let score = self.search_child::<R>(&child, deeper, reduction, turn > 0, window);
            if self.halt.is_some() {
                break;
            }
            best = best.max(score);
            if score > window.0 {
                hint = step.hint();
                if score >= beta {
                    if depth > i32::from(turn == 0) {
                        self.memory.history.reward(&steps[..=turn], node.context, depth);
                    }
                    break;
                }
                self.extend_line(node.ply, step.to_move());
            }
        }
        Finding { score: best, hint, depth, window: (alpha, beta) }
    }
}

/// The stored score, if it settles a node off the principal line.
#[inline(always)]
fn cutoff(entry: Entry, node: &Node, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
    if beta - alpha == 1 && entry.depth() >= depth { entry.bound(beta, node.ply) } else { None }
}
