//! One puzzle after another: which comes next, and what each does to the player's progress.

use std::rc::Rc;

use draughts_core::Variant;
use draughts_core::coach::{Puzzle, Theme};

use super::rush::Rush;
use crate::context::Context;
use crate::storage::Progress;

/// Puzzles are picked this far below the player's rating, so that most are solved.
const EASING: u16 = 100;
/// The next puzzle is any of this many that fit best.
const SHORTLIST: usize = 8;
const RUSH_FIRST_RATING: u16 = 300;
/// How much harder a rush gets with each puzzle solved.
const RUSH_STEP: u16 = 50;

pub enum Mode {
    /// The puzzle at this place in that day's set.
    Daily {
        day: u32,
        place: usize,
    },
    /// Picked by the player's rating, from one theme or from all.
    Rated(Option<Theme>),
    Rush(Rush),
}

pub struct Sitting {
    puzzles: Rc<[Puzzle]>,
    index: usize,
    /// Those that have been on screen, which come again only when no other is left.
    shown: Vec<usize>,
    pub(super) mode: Mode,
    /// What the puzzle on screen has done to the rating.
    pub(super) change: Option<i32>,
    /// Solving it has completed the day's set.
    pub(super) completed_set: bool,
}

impl Sitting {
    fn new(puzzles: Rc<[Puzzle]>, mode: Mode, index: usize) -> Sitting {
        Sitting { puzzles, index, shown: Vec::new(), mode, change: None, completed_set: false }
    }

    /// Today's first unsolved puzzle, if there is one.
    pub fn daily(puzzles: Rc<[Puzzle]>, context: &Context) -> Option<Sitting> {
        let mut sitting = Sitting::new(puzzles, Mode::Rated(None), 0);
        sitting.turn_to_daily(context).then_some(sitting)
    }

    /// The puzzle with this id, as one of today's if it is.
    pub fn linked(puzzles: Rc<[Puzzle]>, id: u32, context: &Context) -> Option<Sitting> {
        let index = puzzles.iter().position(|puzzle| puzzle.id == id)?;
        let day = context.today();
        let place = Puzzle::daily_set(day, &puzzles).iter().position(|&at| at == index);
        let mode = place.map_or(Mode::Rated(None), |place| Mode::Daily { day, place });
        Some(Sitting::new(puzzles, mode, index))
    }

    pub fn rated(puzzles: Rc<[Puzzle]>, theme: Option<Theme>, context: &mut Context) -> Sitting {
        let mut sitting = Sitting::new(puzzles, Mode::Rated(theme), 0);
        sitting.pick(context);
        sitting
    }

    pub fn rush(puzzles: Rc<[Puzzle]>, context: &mut Context) -> Sitting {
        let mut sitting = Sitting::new(puzzles, Mode::Rated(None), 0);
        sitting.mode = Mode::Rush(Rush::new(sitting.progress(context).best_rush()));
        sitting.pick(context);
        sitting
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.index]
    }

    pub(super) fn variant(&self) -> Variant {
        self.puzzle().exercise.position().variant()
    }

    pub(super) fn progress<'a>(&self, context: &'a Context) -> &'a Progress {
        context.library.profile().progress(self.variant())
    }

    /// Goes on to another puzzle. After the daily set, the rating takes over.
    pub(super) fn advance(&mut self, context: &mut Context) {
        self.shown.push(self.index);
        (self.change, self.completed_set) = (None, false);
        if matches!(self.mode, Mode::Daily { .. }) {
            if self.turn_to_daily(context) {
                return;
            }
            self.mode = Mode::Rated(None);
        }
        self.pick(context);
    }

    fn turn_to_daily(&mut self, context: &Context) -> bool {
        let day = context.today();
        let set = Puzzle::daily_set(day, &self.puzzles);
        let solved = self.progress(context).daily_set(day);
        let is_open = |&place: &usize| !solved[place] && !self.shown.contains(&set[place]);
        let Some(place) = (0..set.len()).find(is_open) else { return false };
        (self.mode, self.index) = (Mode::Daily { day, place }, set[place]);
        true
    }

    /// Turns to one of the freshest puzzles, near the rating that is wanted.
    fn pick(&mut self, context: &mut Context) {
        let progress = self.progress(context);
        let (wanted, theme) = match &self.mode {
            Mode::Rush(rush) => (RUSH_FIRST_RATING + RUSH_STEP * rush.score, None),
            Mode::Rated(theme) => (progress.puzzle_rating().saturating_sub(EASING), *theme),
            Mode::Daily { .. } => return,
        };
        let today = Puzzle::daily_set(context.today(), &self.puzzles);
        // A rush needs its easy start however many of those have been solved.
        let is_rated = matches!(self.mode, Mode::Rated(_));
        let staleness = |index: usize, puzzle: &Puzzle| {
            let last_shown = self.shown.iter().rposition(|&at| at == index);
            let tried =
                is_rated.then(|| (progress.has_solved(puzzle), progress.has_missed(puzzle)));
            (last_shown, today.contains(&index), tried)
        };
        let fitting = self.puzzles.iter().enumerate();
        let mut ranked: Vec<_> = fitting
            .filter(|(_, puzzle)| theme.is_none_or(|theme| puzzle.shows(theme)))
            .map(|(index, it)| (staleness(index, it), it.rating().abs_diff(wanted), index))
            .collect();
        ranked.sort_unstable();
        let shortlist = ranked.iter().take(SHORTLIST).filter(|it| it.0 == ranked[0].0);
        if let Some(&(.., index)) = context.random.choice(shortlist.collect::<Vec<_>>()) {
            self.index = index;
        }
    }

    /// The player has made a wrong move or taken a hint.
    pub(super) fn miss(&mut self, context: &mut Context) {
        let (puzzle, variant, today) = (self.puzzle(), self.variant(), context.today());
        let change =
            context.library.edit_profile(|it| it.progress_mut(variant).miss_puzzle(puzzle, today));
        self.change = self.change.or(change);
    }

    pub(super) fn solve(&mut self, context: &mut Context) {
        let (puzzle, variant, today) = (&self.puzzles[self.index], self.variant(), context.today());
        context.library.edit_profile(|profile| {
            let progress = profile.progress_mut(variant);
            if let Mode::Rush(rush) = &mut self.mode {
                rush.score += 1;
                return progress.score_rush(rush.score);
            }
            self.change = self.change.or(progress.solve_puzzle(puzzle, today));
            if let Mode::Daily { day, place } = self.mode {
                let was_open = !progress.daily_set(day)[place];
                self.completed_set =
                    was_open && progress.daily_solved(day) + 1 == Puzzle::DAILY_SET;
                profile.solve_daily(variant, day, place, today);
            }
        });
    }
}
