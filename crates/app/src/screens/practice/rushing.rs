//! How a rush differs on the board: no second tries, no pauses to admire, and an end.

use super::course::Course;
use super::rush::{PENALTY_S, Rush};
use super::sitting::{Mode, Sitting};
use super::sitting_words::LAST_SECONDS;
use super::state::{Practice, Stage};
use crate::context::Context;
use crate::sound::Sound;
use crate::voice::{Message, Mood};
use crate::words::key;

impl Practice {
    pub(super) fn rush(&self) -> Option<&Rush> {
        match &self.course {
            Course::Puzzles(Sitting { mode: Mode::Rush(rush), .. }) => Some(rush),
            _ => None,
        }
    }

    pub(super) fn rush_mut(&mut self) -> Option<&mut Rush> {
        match &mut self.course {
            Course::Puzzles(Sitting { mode: Mode::Rush(rush), .. }) => Some(rush),
            _ => None,
        }
    }

    /// Runs the clock, and says whether the view has changed. A move made in time is still judged.
    pub(super) fn run_clock(&mut self, context: &mut Context) -> bool {
        let words = self.course.words();
        let Some(rush) = self.rush_mut() else { return false };
        let had_plenty = rush.seconds_left() > LAST_SECONDS;
        let ticked = rush.advance(context.now, context.surroundings.hidden);
        if had_plenty && rush.seconds_left() <= LAST_SECONDS {
            context.voice.announce(words.get(key::RushHurry { seconds: &rush.seconds_left() }));
        }
        let ends = rush.is_out_of_time() && matches!(self.stage, Stage::Learner);
        if ends {
            self.end_rush(context);
            let is_new_best = self.rush().is_some_and(Rush::is_new_best);
            context.sound(if is_new_best { Sound::Win } else { Sound::Draw });
        }
        ticked || ends
    }

    pub(super) fn end_rush(&mut self, context: &mut Context) {
        self.board.set_to(&self.game, self.game.moves().len());
        self.enter(Stage::TimeUp);
        if let Some(rush) = self.rush() {
            context.voice.say(rush.result(self.course.words()));
        }
    }

    /// Moves on from a puzzle that was solved, or else missed or skipped.
    pub(super) fn rush_on(&mut self, solved: bool, context: &mut Context) {
        let words = self.course.words();
        let Some(rush) = self.rush_mut() else { return };
        if !solved {
            rush.penalise();
        }
        let (score, is_last) = (rush.score, rush.is_out_of_time());
        if is_last {
            return self.enter(Stage::Learner);
        }
        self.course.advance(context);
        self.turn_page(context);
        let (mood, title, sound) = match solved {
            true => (Mood::Result, words.get(key::RushHit { score: &score }), Sound::Crown),
            false => (Mood::Rule, words.get(key::RushMiss { seconds: &PENALTY_S }), Sound::Refusal),
        };
        let next = words.get(key::RushNext { grade: &self.course.task().title });
        context.voice.say(Message::new(mood, title, next));
        context.sound(sound);
    }
}
