//! Stands in for the lessons or the puzzles while they are fetched.

use crate::action::Destination;
use crate::context::Context;
use crate::exercises::ExerciseName;
use crate::screens::feedback::tell_not_loaded;
use crate::screens::screen::{Dialog, Screen, Step};
use crate::view::node::text;
use crate::view::sheet::Sheet;
use crate::words::{Words, key};

pub struct Loading {
    pub name: ExerciseName,
    pub onward: Destination,
}

impl Dialog for Loading {
    fn view(&self, screen: &dyn Screen, _: &Context) -> Sheet {
        let title = match self.name {
            ExerciseName::Lessons(_) => key::DO_LESSON,
            ExerciseName::Puzzles(_) => key::DO_PUZZLES,
        };
        let words = screen.words();
        Sheet::new(words.get(title), vec![text("p", "quiet", words.get(key::LOADING))])
    }

    fn advance(&mut self, context: &mut Context) -> Option<Step> {
        let exercises = &context.exercises;
        let (variant, arrived) = match self.name {
            ExerciseName::Lessons(variant) => (variant, exercises.lessons(variant).has_arrived()?),
            ExerciseName::Puzzles(variant) => (variant, exercises.puzzles(variant).has_arrived()?),
        };
        if arrived {
            return Some(Step::replace(self.onward.clone()));
        }
        tell_not_loaded(Words::new(variant), context);
        Some(Step::Pop)
    }
}
