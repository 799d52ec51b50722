//! Loading lessons and puzzles on demand.

use draughts_core::Variant;
use draughts_core::coach::{Lesson, Puzzle};

use super::App;
use crate::action::{Dialog, LearnAction};
use crate::event::Effect;
use crate::exercises::ExerciseName;
use crate::screens::practice::{Course, Practice};
use crate::words::key;

impl App {
    pub(super) fn learn(&mut self, action: LearnAction) {
        let variant = self.variant();
        let loaded = self
            .puzzles
            .clone()
            .filter(|puzzles| puzzles[0].exercise.position().variant() == variant);
        match (action, loaded) {
            (LearnAction::Lesson(variant), _) => self.fetch(ExerciseName::Lessons(variant)),
            (LearnAction::Puzzle(index), Some(puzzles)) if index < puzzles.len() => {
                self.open_over_game(Box::new(Practice::new(Course::Puzzles(puzzles, index))));
            }
            (_, Some(_)) => self.open_dialog(Dialog::Puzzles),
            (_, None) => {
                self.puzzles = None;
                self.open_dialog(Dialog::Puzzles);
                self.fetch(ExerciseName::Puzzles(variant));
            }
        }
    }

    fn fetch(&mut self, name: ExerciseName) {
        self.awaited = Some(name);
        self.context.effects.push(Effect::Fetch(name));
    }

    pub(super) fn fetched(&mut self, name: ExerciseName, bytes: Option<Vec<u8>>) {
        if self.awaited.take_if(|awaited| *awaited == name).is_none() {
            return;
        }
        let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default();
        for variant in Variant::ALL {
            if name == ExerciseName::Lessons(variant)
                && let Ok(lessons) = Lesson::parse_all(variant, &text)
            {
                return self.open_over_game(Box::new(Practice::new(Course::Lessons(lessons, 0))));
            }
            if name == ExerciseName::Puzzles(variant)
                && let Ok(puzzles) = Puzzle::parse_all(variant, &text)
            {
                return self.puzzles = Some(puzzles.into());
            }
        }
        self.dialog = None;
        self.context.voice.mention(self.words().get(key::NOTICE_NOT_LOADED));
    }
}
