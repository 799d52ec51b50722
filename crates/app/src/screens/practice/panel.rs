//! What surrounds the board in an exercise.

use super::state::{Command, Practice, Stage};
use crate::action::{Action, Destination};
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
        let has_learned = solved && self.course.lesson().is_some() && !self.course.has_more();
        let first_game = Action::Open(Destination::FirstGame(words.variant));
        let previous = self.course.lesson().map(|index| {
            Button::command(key::DO_PREVIOUS, Command::Previous).enabled_if(index > 0)
        });
        Panel {
            offers: Vec::from_iter(
                has_learned.then(|| Button::primary(key::DO_FIRST_GAME, first_game)),
            ),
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
            controls: [
                Some(Button::back()),
                Some(Button::command(key::DO_HINT, Command::Hint).enabled_if(self.board.open)),
                previous,
                Some(Button {
                    primary: solved && !has_learned,
                    ..Button::command(onward, Command::Next)
                }),
                Some(Button::menu()),
            ]
            .into_iter()
            .flatten()
            .collect(),
            ..Panel::default()
        }
    }
}
