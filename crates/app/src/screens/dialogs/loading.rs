//! Stands in for the lessons or the puzzles while they are fetched.

use crate::action::Destination;
use crate::context::Context;
use crate::exercises::ExerciseName;
use crate::screens::feedback::tell_not_loaded;
use crate::screens::screen::{Dialog, Screen, Step};
use crate::view::node::text;
use crate::view::sheet::Sheet;
use crate::words::{Words, key};

pub struct Loading(ExerciseName);

impl Loading {
    pub fn new(name: ExerciseName, context: &mut Context) -> Loading {
        context.want(name);
        Loading(name)
    }
}

impl Dialog for Loading {
    fn view(&self, screen: &dyn Screen, _: &Context) -> Sheet {
        let title = match self.0 {
            ExerciseName::Lessons(_) => key::DO_LESSON,
            ExerciseName::Puzzles(_) => key::DO_PUZZLES,
        };
        let words = screen.words();
        Sheet::new(words.get(title), vec![text("p", "quiet", words.get(key::LOADING))])
    }

    fn advance(&mut self, context: &mut Context) -> Option<Step> {
        let exercises = &context.exercises;
        let (variant, arrived, onward) = match self.0 {
            ExerciseName::Lessons(it) => {
                (it, exercises.lessons(it).has_arrived()?, Destination::Lessons(it))
            }
            ExerciseName::Puzzles(it) => {
                (it, exercises.puzzles(it).has_arrived()?, Destination::Puzzles)
            }
        };
        if arrived {
            return Some(Step::replace(onward));
        }
        tell_not_loaded(Words::new(variant), context);
        Some(Step::Pop)
    }
}
