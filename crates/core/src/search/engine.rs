//! The engine: what it knows and remembers, and the ways to put it to work.

use std::sync::Arc;
use std::task::Poll;

use super::large::Large;
use super::limits::Budget;
use super::negamax::{Line, MAX_PLY, Memory, Searcher, path_of};
use super::ordering::History;
use super::standings::Standings;
use super::table::Table;
use super::{Analysis, Clock, DataError, Known, Limits, Task};
use crate::endgame::{LargeTables, Tables};
use crate::eval::{Evaluator, Weights};
use crate::rules::{DrawClock, Draws, Game, Move, Position, Variant};

/// Plays and analyses one of the two games.
///
/// It works at once with the built-in evaluation, and is stronger after [`Engine::load_data`] and
/// [`Engine::build_tables`]. Given a position of the other game, it starts afresh for that game.
///
/// ```
/// use draughts_core::search::{Engine, Limits, NoClock, moves_to_end};
/// use draughts_core::{Game, Position, Variant};
///
/// let game = Game::new(Position::from_fen(Variant::English, "B:W18:B15")?);
/// let mut engine = Engine::new(Variant::English, 1);
/// let analysis = engine.search(&game, Limits::depth(4), &NoClock).unwrap();
/// assert_eq!(moves_to_end(analysis.score), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    variant: Variant,
    /// The rules under which `memory` was filled.
    draws: Draws,
    memory: Memory,
    weights: Option<Arc<Weights>>,
    tables: Arc<Tables>,
    large_tables: Option<Arc<LargeTables>>,
}

impl Engine {
    /// The hash table's size for Hard, in the page's worker and on the command line.
    pub const TABLE_MEGABYTES: usize = 16;

    /// An engine whose hash table takes `table_megabytes`, kept between 1 and 1024.
    pub fn new(variant: Variant, table_megabytes: usize) -> Engine {
        let memory = Memory {
            table: Table::new(table_megabytes),
            history: History::new(),
            standings: Standings::new(),
            lines: (0..=MAX_PLY).map(|_| Line::new()).collect(),
        };
        let tables = Arc::new(Tables::new(variant));
        Engine {
            variant,
            draws: Draws::default(),
            memory,
            weights: None,
            tables,
            large_tables: None,
        }
    }

    /// Another engine with a hash table of its own, which shares this one's data and tables.
    #[must_use]
    pub fn sibling(&self, table_megabytes: usize) -> Engine {
        let (weights, tables) = (self.weights.clone(), self.tables.clone());
        let large_tables = self.large_tables.clone();
        Engine { weights, tables, large_tables, ..Engine::new(self.variant, table_megabytes) }
    }

    /// The game that its data and tables are for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Forgets earlier searches, so that the next one repeats exactly. Data and tables stay.
    pub fn clear(&mut self) {
        self.memory.table.clear();
        self.memory.history.clear();
        self.memory.standings.clear();
    }

    /// Switches to the learned evaluation in `file`.
    ///
    /// # Errors
    /// If the file is damaged, of another version or for the other game.
    pub fn load_data(&mut self, file: &[u8]) -> Result<(), DataError> {
        self.use_weights(Weights::decode(self.variant, file)?)
    }

    /// Switches to a learned evaluation that has been read already.
    ///
    /// # Errors
    /// If it is for the other game.
    pub fn use_weights(&mut self, weights: Weights) -> Result<(), DataError> {
        if weights.variant != self.variant {
            return Err(DataError::OtherGame);
        }
        self.weights = Some(Arc::new(weights));
        self.clear();
        Ok(())
    }

    /// Works on the endgame tables for about `slice_ms` and says whether they are complete.
    /// Searches in between use the endings that are ready.
    pub fn build_tables(&mut self, slice_ms: f64, clock: &dyn Clock) -> bool {
        let end = clock.now_ms() + slice_ms;
        while !self.tables.is_complete() {
            Arc::make_mut(&mut self.tables).build_a_little();
            if clock.now_ms() >= end || clock.stop_requested() {
                break;
            }
        }
        self.tables.is_complete()
    }

    /// As [`Engine::build_tables`], and then goes on to the endings with one piece more, which
    /// only [`Task::play`] uses. They take up to 46 MB, and it gives them up if there is not the
    /// memory. Says whether there is no more to do.
    pub fn build_large_tables(&mut self, slice_ms: f64, clock: &dyn Clock) -> bool {
        let end = clock.now_ms() + slice_ms;
        if !self.build_tables(slice_ms, clock) {
            return false;
        }
        let large = self.large_tables.get_or_insert_with(|| LargeTables::new(self.variant).into());
        while !large.is_finished() {
            Arc::make_mut(large).build_a_little(&self.tables);
            if clock.now_ms() >= end || clock.stop_requested() {
                break;
            }
        }
        large.is_finished()
    }

    /// Roughly how much of [`Engine::build_tables`] is done. It is 100 only when all is.
    pub fn tables_percent(&self) -> u8 {
        self.tables.percent()
    }

    /// Whether more building could add nothing about `position` or what may follow from it.
    pub fn has_tables_for(&self, position: &Position) -> bool {
        position.variant() == self.variant && self.tables.are_ready_for(position.occupied().len())
    }

    /// Does `work` as if no endgame tables had been built.
    pub fn without_tables<T>(&mut self, work: impl FnOnce(&mut Engine) -> T) -> T {
        let variant = self.variant;
        let tables = std::mem::replace(&mut self.tables, Arc::new(Tables::new(variant)));
        let large_tables = self.large_tables.take();
        let result = work(self);
        if self.variant == variant {
            (self.tables, self.large_tables) = (tables, large_tables);
        }
        result
    }

    /// The endgame tables as a file for [`Engine::import_tables`], once they are complete.
    pub fn export_tables(&self) -> Option<Vec<u8>> {
        self.tables.export()
    }

    /// Takes complete endgame tables from `file` instead of building them.
    ///
    /// # Errors
    /// If the file is damaged, of another version or for the other game.
    pub fn import_tables(&mut self, file: &[u8]) -> Result<(), DataError> {
        self.tables = Arc::new(Tables::import(self.variant, file)?);
        Ok(())
    }

    /// The result of `position`, whose draw counts stand at `clock`, if the tables that are ready hold it.
    /// It knows nothing of repetition. Under [`Draws::Official`] it is also `None` where only a man's
    /// move could keep a win in time; a search settles both.
    pub fn known(&self, position: &Position, clock: DrawClock) -> Option<Known> {
        self.tables.known(position, clock)
    }

    pub(crate) fn tables(&self) -> Arc<Tables> {
        self.tables.clone()
    }

    /// The best move and its score at full strength. `None` when there is no legal move.
    pub fn search(&mut self, game: &Game, limits: Limits, clock: &dyn Clock) -> Option<Analysis> {
        self.finish(Task::analyse(game.clone(), limits), clock)
    }

    /// The best of `moves`. `None` when none of them is legal.
    pub fn search_among(
        &mut self,
        game: &Game,
        moves: &[Move],
        limits: Limits,
        clock: &dyn Clock,
    ) -> Option<Analysis> {
        let mut task = Task::analyse(game.clone(), limits);
        task.restrict(moves);
        self.finish(task, clock)
    }

    /// Runs `task` to its end in one go.
    pub fn finish(&mut self, mut task: Task, clock: &dyn Clock) -> Option<Analysis> {
        loop {
            if let Poll::Ready(analysis) = self.resume(&mut task, f64::INFINITY, clock) {
                return analysis;
            }
        }
    }

    /// Works on `task` for about `slice_ms`. The result is `None` when there is no legal move.
    ///
    /// A slice ends by unwinding; the next finds the finished work again in the hash table.
    pub fn resume(
        &mut self,
        task: &mut Task,
        slice_ms: f64,
        clock: &dyn Clock,
    ) -> Poll<Option<Analysis>> {
        if !task.finished {
            self.run_slice(task, slice_ms, clock);
        }
        if task.finished { Poll::Ready(task.progress().cloned()) } else { Poll::Pending }
    }

    /// Nothing known about one game holds for the other.
    pub(crate) fn turn_to(&mut self, variant: Variant) {
        if variant != self.variant {
            *self = Engine::new(variant, self.memory.table.megabytes());
        }
    }

    fn run_slice(&mut self, task: &mut Task, slice_ms: f64, clock: &dyn Clock) {
        self.turn_to(task.game.variant());
        let now = clock.now_ms();
        if std::mem::replace(&mut self.draws, task.game.draws()) != self.draws {
            self.clear();
        }
        if task.started.is_none() {
            self.memory.table.grow_older();
            task.consult(&self.tables);
        }
        let started = *task.started.get_or_insert(now);
        task.stalls += 1;
        let budget = Budget {
            clock,
            deadline: task.limits.millis.map_or(f64::INFINITY, |ms| started + f64::from(ms)),
            last_node: task.limits.nodes.unwrap_or(u64::MAX),
            slice_end: now + slice_ms,
            // Growing while nothing gets finished guarantees progress with any table and slice.
            slice_nodes: task.nodes + 1000 + 16 * task.stalls,
        };
        let large = self.large_tables.as_deref().filter(|_| task.uses_large_tables);
        task.advance(&mut Searcher {
            memory: &mut self.memory,
            evaluator: Evaluator::new(self.weights.as_deref()),
            tables: (!task.known_draw).then_some(&self.tables),
            large: large.map(|tables| Large::for_game(tables, &task.game)),
            budget,
            nodes: task.nodes,
            next_check: u64::MAX,
            halt: None,
            path: path_of(&task.game),
        });
    }
}
