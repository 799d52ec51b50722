//! What surrounds the board during a game.

use draughts_core::Color;
use draughts_core::rules::{DrawCount, DrawRule};

use super::remarks::WARNINGS;
use super::state::{Command, HintStage, Loss, Phase, Play};
use crate::action::{Action, Destination};
use crate::context::Context;
use crate::screens::screen::Screen;
use crate::settings::{Opponent, Settings};
use crate::storage::Finish;
use crate::view::panel::{Button, Counter, MoveSheet, Panel, Seat, State};
use crate::words::{key, names, results};

impl Play {
    pub(super) fn build_panel(&self, context: &Context) -> Panel {
        let state = match self.phase {
            _ if self.board.is_moving() => State::Moving,
            Phase::Human | Phase::Warned => State::Human,
            Phase::Over => State::Over,
            Phase::Ending => State::Moving,
            _ => State::Thinking,
        };
        let over = state == State::Over;
        Panel {
            state,
            result: self.record.finish().filter(|_| over).map(Finish::name),
            seats: Color::ALL.map(|color| self.seat(color, context.settings())),
            active: (!self.record.is_over()).then(|| self.acting()),
            two_players: self.computer().is_none(),
            counters: self.counters(context),
            offers: self.offers(),
            controls: vec![
                Button::command(key::DO_UNDO, Command::Undo)
                    .enabled_if(self.board.in_chain() || self.undo_target().is_some()),
                Button::command(key::DO_HINT, Command::Hint).enabled_if(self.board.open),
                Button::open(key::DO_NEW_GAME, Destination::NewGame),
                Button::menu(),
            ],
            menu: self.menu(context.settings()),
            moves: Some(MoveSheet::new(
                &self.record.game,
                &self.move_texts,
                self.move_texts.len(),
                None,
            )),
            ..Panel::default()
        }
    }

    pub(super) fn level_name(&self) -> String {
        match self.record.setup.opponent {
            Opponent::Match => self.words().get(key::SeatRung { rung: &self.record.rung }),
            opponent => names::opponent(self.words(), opponent),
        }
    }

    fn seat(&self, color: Color, settings: Settings) -> Seat {
        let words = self.words();
        let acts = !self.record.is_over() && self.acting() == color;
        let (name, status) = match self.computer() {
            Some(computer) if computer == color && acts => (
                words.get(key::SEAT_COMPUTER),
                words.get(key::SeatThinking { level: &self.level_name() }),
            ),
            Some(computer) if computer == color => {
                (words.get(key::SEAT_COMPUTER), self.level_name())
            }
            Some(_) if self.record.ended_elsewhere => (names::side(words, color), String::new()),
            Some(_) if acts => (words.get(key::SEAT_YOU), words.get(key::SEAT_YOUR_MOVE)),
            Some(_) => (words.get(key::SEAT_YOU), names::side(words, color)),
            // The result panel faces one player, so the other reads it here.
            None if matches!(self.phase, Phase::Over)
                && settings.face_to_face
                && color != self.board.geometry.bottom =>
            {
                (results::result(&self.record).title, String::new())
            }
            None if acts => (words.get(key::ToMove { side: &color }), String::new()),
            None => (names::side(words, color), String::new()),
        };
        let status = match self.hint {
            HintStage::Asked { .. } if acts => words.get(key::SEAT_AWAITS_HINT),
            _ if acts && self.board.in_chain() => words.get(key::SEAT_KEEP_JUMPING),
            _ => status,
        };
        Seat { name, status, ..Seat::default() }
    }

    fn counters(&self, context: &Context) -> Vec<Counter> {
        if matches!(self.phase, Phase::Over) {
            let score = context.library.profile().progress(self.variant()).score_with(&self.record);
            return vec![Counter { text: results::score(&self.record, score), urgent: false }];
        }
        let counter = |count| Counter {
            text: results::counter(self.words(), count),
            urgent: count.left() <= WARNINGS[0],
        };
        // Where counts run side by side, only the one that runs out first matters.
        let soonest = self.record.game.draw_clock().moves_left();
        let matters =
            |count: &DrawCount| count.rule == DrawRule::Repetition || count.left() == soonest;
        self.record.game.draw_counts().into_iter().filter(matters).map(counter).collect()
    }

    fn offers(&self) -> Vec<Button> {
        let primary = |key, command: Command| Button::primary(key, Action::command(command));
        let drawn_ending = self
            .record
            .game
            .draw_clock()
            .counts()
            .any(|count| count.rule == DrawRule::TwoAgainstKing);
        match self.phase {
            Phase::Over if self.move_texts.is_empty() => {
                vec![primary(key::DO_REMATCH, Command::Rematch)]
            }
            Phase::Over if matches!(self.loss, Loss::Found(_)) => vec![
                Button::command(key::DO_WHAT_HAPPENED, Command::WhatHappened),
                Button::command(key::DO_REVIEW, Command::Review),
                primary(key::DO_REMATCH, Command::Rematch),
            ],
            Phase::Over => vec![
                Button::command(key::DO_REVIEW, Command::Review),
                primary(key::DO_REMATCH, Command::Rematch),
            ],
            Phase::Warned => vec![
                Button::command(key::DO_KEEP_MOVE, Command::KeepMove),
                primary(key::DO_TAKE_BACK, Command::Undo),
            ],
            Phase::Ending => Vec::new(),
            _ if drawn_ending => vec![Button::command(key::DO_OFFER_DRAW, Command::OfferDraw)],
            Phase::Human if matches!(self.loss, Loss::Found(_)) && !self.board.is_moving() => {
                vec![Button::command(key::DO_WHAT_HAPPENED, Command::WhatHappened)]
            }
            _ => Vec::new(),
        }
    }

    fn menu(&self, settings: Settings) -> Vec<Button> {
        let mut menu = if self.record.is_over() {
            vec![
                Button::command(key::DO_REVIEW, Command::Review)
                    .enabled_if(!self.move_texts.is_empty()),
            ]
        } else {
            vec![
                Button::command(key::DO_OFFER_DRAW, Command::OfferDraw),
                Button::command(key::DO_RESIGN, Command::AskToResign),
            ]
        };
        if self.computer().is_none() {
            let key =
                if settings.face_to_face { key::DO_SIDE_BY_SIDE } else { key::DO_FACE_TO_FACE };
            let changed = Settings { face_to_face: !settings.face_to_face, ..settings };
            menu.push(Button::new(key, Action::ChangeSettings(changed)));
        }
        menu
    }
}
