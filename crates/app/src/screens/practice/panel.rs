//! What surrounds the board in an exercise.

use super::state::{Command, Practice, Stage};
use crate::settings::Side;
use crate::view::panel::{Button, Counter, Panel, State, plain_seats};
use crate::words::key;

impl Practice {
    pub(super) fn build_panel(&self) -> Panel {
        let words = self.course.words();
        let solved = matches!(self.stage, Stage::Solved);
        let learner = self.course.position().turn();
        let mut seats = plain_seats(words, learner);
        seats[learner as usize].status =
            words.get(if self.board.open { key::SEAT_YOUR_MOVE } else { key::SEAT_YOU });
        let onward = match (self.course.has_more(), solved) {
            (true, true) => key::DO_NEXT,
            (true, false) => key::DO_SKIP,
            (false, _) => key::DO_DONE,
        };
        Panel {
            title: Some(self.course.title()),
            state: match self.stage {
                _ if self.board.is_moving() => State::Moving,
                Stage::Learner => State::Human,
                Stage::Solved => State::Over,
                Stage::Judging(_) | Stage::Verdict(..) => State::Thinking,
            },
            result: solved.then(|| Side::of(words.variant, learner).name()),
            seats,
            active: self.board.open.then_some(learner),
            counters: self
                .course
                .place()
                .map(|text| Counter { text, urgent: false })
                .into_iter()
                .collect(),
            controls: vec![
                Button::back(),
                Button::command(key::DO_HINT, Command::Hint).enabled_if(self.board.open),
                Button { primary: solved, ..Button::command(onward, Command::Next) },
                Button::menu(),
            ],
            ..Panel::default()
        }
    }
}
