//! Choosing a puzzle: today's, or the next of a grade.

use std::rc::Rc;

use draughts_core::coach::Puzzle;

use crate::action::{Action, Destination};
use crate::context::Context;
use crate::screens::screen::{Dialog, Screen};
use crate::view::sheet::Sheet;
use crate::view::widgets::item;
use crate::words::{coach, key};

pub struct Puzzles(pub Rc<[Puzzle]>);

impl Dialog for Puzzles {
    fn view(&self, screen: &dyn Screen, context: &Context) -> Sheet {
        let (words, puzzles) = (screen.words(), &self.0);
        let progress = context.library.profile().progress(words.variant);
        let open = |index| Action::Open(Destination::Puzzle(words.variant, index));
        let daily = Puzzle::daily(context.today(), puzzles.len());
        let detail = match progress.has_solved(&puzzles[daily]) {
            true => words.get(key::PUZZLES_DONE),
            false => coach::grade(words, &puzzles[daily]),
        };
        let today = item(words.get(key::PUZZLES_DAILY), detail, open(daily));
        let grade = |grade| {
            let graded = (0..puzzles.len()).filter(|&index| puzzles[index].grade == grade);
            let (solved, unsolved): (Vec<_>, Vec<_>) =
                graded.partition(|&index| progress.has_solved(&puzzles[index]));
            let next = *unsolved.first().or(solved.first())?;
            let (solved, count) = (&solved.len(), &(solved.len() + unsolved.len()));
            let detail = words.get(key::PuzzlesSolved { solved, count });
            Some(item(coach::grade(words, &puzzles[next]), detail, open(next)))
        };
        let mut body = vec![today.flag("data-primary", true)];
        body.extend((1..=Puzzle::TOP_GRADE).filter_map(grade));
        Sheet::new(words.get(key::DO_PUZZLES), body)
    }
}
