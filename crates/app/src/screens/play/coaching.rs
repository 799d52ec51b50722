//! The coach's part in a game: hints, warnings and the way into replays and reviews.

use draughts_core::coach::{Hint, Trap};

use super::{Phase, Play};
use crate::context::Context;
use crate::engine::Question;
use crate::screens::feedback::advise;
use crate::screens::replay::Replay;
use crate::screens::study::Study;
use crate::voice::{Message, Mood};
use crate::words::coach;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum HintStage {
    None,
    /// The engine is looking, and Hint has been pressed this many times.
    Asked(u8),
    Showing(Hint),
}

impl HintStage {
    pub fn is_showing(&self) -> bool {
        matches!(self, HintStage::Showing(_))
    }
}

impl Play {
    pub(super) fn press_hint(&mut self, context: &mut Context) {
        if self.phase != Phase::Human {
            return;
        }
        match self.hint.clone() {
            HintStage::None => {
                context.ask(&self.record.game, Question::Hint);
                self.hint = HintStage::Asked(1);
            }
            HintStage::Asked(_) => self.hint = HintStage::Asked(2),
            HintStage::Showing(hint) => self.show_hint(hint, true, context),
        }
    }

    pub(super) fn take_hint(&mut self, hint: Hint, context: &mut Context) {
        if let HintStage::Asked(presses) = self.hint {
            self.show_hint(hint, presses > 1, context);
        }
    }

    fn show_hint(&mut self, hint: Hint, in_full: bool, context: &mut Context) {
        let Some(route) = self.record.game.position().route_of(hint.best) else { return };
        let reason = in_full.then(|| coach::hint(self.words(), &hint));
        advise(&mut self.board, route, reason, context);
        self.hint = HintStage::Showing(hint);
    }

    pub(super) fn forget_hint(&mut self) {
        self.hint = HintStage::None;
        self.board.overlays.clear();
    }

    pub(super) fn take_warning(&mut self, trap: Option<Trap>, context: &mut Context) {
        self.enter(Phase::Warned);
        match trap {
            Some(trap) => {
                let text = coach::warning(self.words(), &trap);
                context.voice.say(Message::new(Mood::Rule, String::new(), text));
            }
            None => self.let_move_stand(context),
        }
    }

    pub(super) fn keep_move(&mut self, context: &mut Context) {
        if self.phase == Phase::Warned {
            context.voice.hush();
            self.let_move_stand(context);
        }
    }

    pub(super) fn let_move_stand(&mut self, context: &mut Context) {
        self.proceed(context);
        let captured = self.record.game.moves().last().is_some_and(|last| last.is_capture());
        if captured && self.phase == Phase::Human {
            context.ask(&self.record.game, Question::WhatHappened);
        }
    }

    fn human(&self) -> Option<draughts_core::Color> {
        self.computer().map(|computer| !computer)
    }

    pub(super) fn replay_trap(&mut self, context: &mut Context) {
        if let Some(trap) = self.trap.clone() {
            context.opening =
                Some(Box::new(Replay::new(trap, self.human(), self.board.geometry.bottom)));
        }
    }

    pub(super) fn review(&mut self, context: &mut Context) {
        let study =
            Study::review_of(self.annotate(context), self.human(), self.board.geometry.bottom);
        context.opening = Some(Box::new(study));
    }
}
