//! How a game answers the player, the engine and the clock.

use draughts_core::{Game, Route, Square, Variant};

use super::state::{Command, Loss, Phase, Play, TurningPoint};
use crate::action::{Action, Destination};
use crate::board::Board;
use crate::context::Context;
use crate::event::Key;
use crate::screens::hinting::HintStage;
use crate::screens::screen::{Screen, Step, View};
use crate::storage::Record;
use crate::view::portrait;
use crate::words::{self, key};

impl Screen for Play {
    fn variant(&self) -> Variant {
        self.record.setup.variant
    }

    fn view(&self, context: &Context) -> View<'_> {
        View::Table(&self.board, Box::new(self.build_panel(context)))
    }

    fn show(&mut self, context: &mut Context) {
        self.catch_up(context);
        self.reset_board();
        self.look_for_loss(context);
        if self.record.setup.rank.is_some() {
            portrait::want(context);
        }
        if matches!(self.phase, Phase::Over) {
            return self.tell_result(context);
        }
        self.greet(context);
        self.proceed(context);
    }

    fn cover(&mut self) {
        self.hint = HintStage::None;
        if matches!(self.turning_point, TurningPoint::Asked(_)) {
            self.turning_point = TurningPoint::None;
        }
        if !matches!(self.phase, Phase::Over) {
            self.enter(Phase::Paused);
        }
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Step {
        if *action == Action::Flip {
            self.record.flipped = self.board.geometry.bottom != self.record.setup.bottom();
            self.save(context);
        }
        let Some(&command) = action.as_command() else { return Step::Stay };
        match command {
            Command::Undo => self.undo(context),
            Command::Rewind(length) => self.rewind(length, context),
            Command::Hint => self.press_hint(context),
            Command::KeepMove => self.keep_move(context),
            Command::Resign(side) => self.resign(side, context),
            Command::OfferDrawFor(side) => return Step::Push(self.ask_for_draw(side)),
            Command::AgreeDraw => self.agree_draw(context),
            Command::AskToResign => return Step::Push(self.ask_to_resign()),
            Command::OfferDraw => return self.offer_draw(context),
            Command::Rematch => return Step::Push(self.rematch(None, context)),
            Command::Climb(rank) => return Step::Push(self.rematch(Some(rank), context)),
            Command::TryFromTurningPoint => self.try_from_turning_point(context),
            Command::Review => {
                let (viewpoint, hinted) = (self.viewpoint(), self.record.hinted.clone());
                return Step::Push(Destination::Review { viewpoint, hinted });
            }
            Command::WhatHappened => {
                if let Loss::Found(trap) = &self.loss {
                    let trap = Box::new(trap.clone());
                    return Step::Push(Destination::Replay(trap, self.viewpoint()));
                }
            }
        }
        Step::Stay
    }

    fn advance(&mut self, context: &mut Context) -> bool {
        let mut changed = self.charge_clock(context)
            | self.take_hint(context)
            | self.take_chosen_draws(context)
            | self.take_loss()
            | self.take_turning_point(context)
            | self.tell_of_missing_data(context);
        while self.advance_phase(context).is_some() {
            changed = true;
        }
        if changed && !matches!(self.phase, Phase::Thinking(..) | Phase::Chosen(..)) {
            context.voice.retract(&self.words().get(key::CLOSED_THINKING));
        }
        if changed && !matches!(self.phase, Phase::Checking(_)) {
            context.voice.retract(&self.words().get(key::CLOSED_CHECKING));
        }
        self.set_clock_going(context);
        self.ponder(context);
        changed
    }

    fn due_at(&self) -> Option<f64> {
        match self.phase {
            Phase::Chosen(_, at) => Some(at.max(self.board.rests_at())),
            Phase::Ending => Some(self.board.rests_at()),
            _ => self.clock_due_at(),
        }
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        match key {
            Key::Character('u') => Some(Action::command(Command::Undo)),
            Key::Character('h') => Some(Action::command(Command::Hint)),
            _ => None,
        }
    }

    fn names_squares(&self) -> bool {
        self.hint.names_squares()
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn played(&mut self, route: Route, context: &mut Context) {
        context.voice.hush();
        let advised =
            matches!(&self.hint, HintStage::Showing(it) if it.hint.best == route.to_move());
        self.record.hinted.extend(advised.then_some(self.move_texts.len()));
        let own_choice = self.record.player(self.turn()).and_then(|player| player.warnings);
        let warns = own_choice.unwrap_or(context.settings().warn_of_traps);
        self.commit(&route, warns && !advised, context);
        if self.record.awaits_check { self.proceed(context) } else { self.let_move_stand(context) }
    }

    fn touched(&mut self, _: Option<Square>, context: &mut Context) -> Option<words::Key> {
        // The player has come back from the game's own tab, and means to go on here.
        if matches!(self.phase, Phase::Paused) {
            self.proceed(context);
        }
        // The second half of a double tap lands here.
        self.why_closed().filter(|_| !self.board.is_moving())
    }

    fn analysed(&mut self, context: &mut Context) {
        if !self.record.is_over() && !std::mem::replace(&mut self.record.helped, true) {
            self.save(context);
        }
    }

    fn storage_changed(&mut self, context: &mut Context) {
        if self.catch_up(context) {
            context.voice.hush();
            self.show(context);
        }
    }

    fn hand_over(&mut self) {
        let is_at_work =
            matches!(self.phase, Phase::Checking(_) | Phase::Thinking(..) | Phase::Chosen(..));
        if is_at_work || self.ticking_since.is_some() {
            self.enter(Phase::Paused);
        }
    }

    fn picked_up(&mut self, context: &mut Context) {
        // What was said about a move that is still being shown has not been read yet.
        if !matches!(self.hint, HintStage::Showing(_)) && !self.board.is_moving() {
            context.voice.hush();
        }
    }

    fn game_so_far(&self) -> Game {
        self.record.game.clone()
    }

    fn record(&self) -> Option<(&str, &Record)> {
        Some((&self.place.id, &self.record))
    }
}

impl Play {
    pub(super) fn why_closed(&self) -> Option<words::Key> {
        match self.phase {
            Phase::Thinking(..) | Phase::Chosen(..) | Phase::Considering(_) => {
                Some(key::CLOSED_THINKING)
            }
            Phase::Checking(_) => Some(key::CLOSED_CHECKING),
            Phase::Warned => Some(key::CLOSED_WARNED),
            Phase::Over => Some(key::CLOSED_OVER),
            Phase::Paused | Phase::Human | Phase::Ending => None,
        }
    }

    /// Leaves the phase if what it waits for has come. `None` if it goes on waiting.
    fn advance_phase(&mut self, context: &mut Context) -> Option<()> {
        match &self.phase {
            Phase::Checking(ticket) => self.take_warning(ticket.take()?, context),
            Phase::Thinking(ticket, at) => self.take_reply(ticket.take()?, *at, context),
            Phase::Considering(ticket) => self.take_draw_answer(ticket.take()?, context),
            Phase::Chosen(route, at) if context.now >= *at && !self.board.is_moving() => {
                let route = route.clone();
                self.board.play(route.clone(), context.now);
                self.commit(&route, false, context);
                self.let_move_stand(context);
            }
            Phase::Ending if !self.board.is_moving() => self.conclude(context),
            _ => return None,
        }
        Some(())
    }
}
