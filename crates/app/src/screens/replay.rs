//! "What just happened?": a forced sequence, step by step.

use draughts_core::Color;
use draughts_core::coach::{Step, Trap};

use super::Screen;
use super::panel::{Button, Counter, Panel, plain_seats};
use crate::action::{Action, PlayAction, StudyAction};
use crate::board::{Board, Overlay, Tone};
use crate::context::Context;
use crate::voice::{Message, Mood};
use crate::words::{Words, coach, key, moves};

/// The position before the mistake is left in view this long, for the eye to find its bearings.
const LEAD_IN_MS: f64 = 600.0;

pub struct Replay {
    trap: Trap,
    steps: Vec<Step>,
    you: Option<Color>,
    board: Board,
    /// How many of the steps have been played.
    shown: usize,
    begins_at: Option<f64>,
}

impl Replay {
    pub fn new(trap: Trap, you: Option<Color>, bottom: Color) -> Replay {
        Replay {
            steps: trap.steps(),
            board: Board::new(trap.line.start, bottom),
            trap,
            you,
            shown: 0,
            begins_at: None,
        }
    }

    fn words(&self) -> Words {
        Words::new(self.board.geometry.variant)
    }

    fn play_step(&mut self, index: usize, context: &mut Context) {
        let Some(step) = self.steps.get(index) else { return };
        let Some(route) = step.before.route_of(step.played) else { return };
        let mut message =
            Message::new(Mood::Advice, String::new(), coach::step(self.words(), step, self.you));
        // A single capture has said it all.
        if index + 1 == self.steps.len() && self.steps.len() > 2 {
            message.add(&coach::happened(self.words(), &self.trap, self.you));
        }
        context.voice.announce(moves::spoken(&step.before, &route));
        context.voice.say(message);
        self.board.set(step.before, None);
        self.board.play(route.clone(), context.now);
        self.board.overlays.push(Overlay::Arrow(route, Tone::Advice));
        (self.shown, self.begins_at) = (index + 1, None);
    }
}

impl Screen for Replay {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn panel(&self, _: &Context) -> Panel {
        let words = self.words();
        let more = self.shown < self.steps.len();
        let text =
            words.get(key::ReplayStep { step: &self.shown.max(1), steps: &self.steps.len() });
        let again = Action::Play(PlayAction::Rewind(self.trap.ply));
        Panel {
            title: Some(words.get(key::DO_WHAT_HAPPENED)),
            seats: plain_seats(words, self.board.position().turn()),
            counters: vec![Counter { text, urgent: false }],
            controls: vec![
                Button::back(),
                Button::new(key::DO_PREVIOUS, Action::Study(StudyAction::Previous))
                    .enabled_if(self.shown > 1),
                Button {
                    primary: more,
                    ..Button::new(key::DO_NEXT, Action::Study(StudyAction::Next)).enabled_if(more)
                },
                Button { primary: !more, ..Button::new(key::DO_TRY_AGAIN, again) },
            ],
            ..Panel::default()
        }
    }

    fn show(&mut self, context: &mut Context) {
        self.board.set(self.trap.line.start, None);
        (self.shown, self.begins_at) = (0, Some(context.now + LEAD_IN_MS));
    }

    fn act(&mut self, action: &Action, context: &mut Context) {
        match action {
            Action::Study(StudyAction::Next) => self.play_step(self.shown, context),
            Action::Study(StudyAction::Previous) if self.shown > 1 => {
                self.play_step(self.shown - 2, context)
            }
            Action::Play(PlayAction::Rewind(_)) => {
                context.follow_ups.extend([Action::Back, action.clone()])
            }
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        let due = self.begins_at.take_if(|at| context.now >= *at).is_some();
        if due {
            self.play_step(0, context);
        }
        due
    }

    fn due_at(&self) -> Option<f64> {
        self.begins_at
    }

    fn steps(&self) -> bool {
        true
    }
}
