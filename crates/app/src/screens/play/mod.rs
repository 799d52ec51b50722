//! A game in progress, against the computer or between two players.

mod coaching;
mod ending;
mod panel;
mod remarks;

use draughts_core::coach::Trap;
use draughts_core::{Color, Game, Route, Square};

use super::panel::Panel;
use super::{Annotated, Screen};
use crate::action::{Action, PlayAction};
use crate::board::Board;
use crate::context::Context;
use crate::engine::{Answer, News, Question};
use crate::settings::Opponent;
use crate::storage::{Record, Shelved};
use crate::words::{Words, key, moves};
use coaching::HintStage;

/// The computer waits this long after the player's move, so that the two do not blur into one.
const PAUSE_MS: f64 = 320.0;

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Human,
    /// The coach is looking at the player's move before it stands.
    Checking,
    Warned,
    /// The computer is choosing, and will not move before this time.
    Thinking(f64),
    /// The computer has chosen, and moves at this time.
    Chosen(Route, f64),
    /// The computer is weighing a draw offer.
    Considering,
    /// The game is over, but its last move is still being shown.
    Ending,
    Over,
}

pub struct Play {
    record: Record,
    place: Shelved,
    board: Board,
    phase: Phase,
    move_texts: Vec<String>,
    hint: HintStage,
    /// The sequence that has just cost a player material.
    trap: Option<Trap>,
    /// Sentences about the last move that the result must not wipe out.
    last_remark: Option<String>,
    told_of_missing_data: bool,
}

impl Play {
    /// Starts a new game and saves it.
    pub fn begin(record: Record, context: &mut Context) -> Play {
        let mut play = Play::new(context.library.new_place(), record, false, context);
        play.save(context);
        play
    }

    pub fn resume(place: Shelved, record: Record, context: &mut Context) -> Play {
        let play = Play::new(place, record, true, context);
        play.remember_place(context);
        play
    }

    fn new(place: Shelved, record: Record, resumed: bool, context: &mut Context) -> Play {
        let Record { setup, game, .. } = &record;
        let mut board = Board::new(*game.position(), setup.bottom());
        if record.flipped {
            board.flip();
        }
        let fen = game.position().to_fen();
        let texts =
            [("opponent", setup.opponent.name()), ("side", setup.side.name()), ("fen", &fen)];
        if !(resumed && record.is_over()) {
            context.emit(
                "start",
                setup.variant,
                &texts,
                &[("resumed", if resumed { "true" } else { "false" })],
            );
        }
        if matches!(setup.opponent, Opponent::Hard | Opponent::Match) {
            context.engine.warm_up(context.now);
        }
        Play {
            phase: if resumed && record.is_over() { Phase::Over } else { Phase::Human },
            move_texts: record.move_texts(),
            hint: HintStage::None,
            trap: None,
            last_remark: None,
            told_of_missing_data: false,
            record,
            place,
            board,
        }
    }

    fn words(&self) -> Words {
        Words::new(self.record.setup.variant)
    }

    fn turn(&self) -> Color {
        self.record.game.position().turn()
    }

    fn computer(&self) -> Option<Color> {
        self.record.setup.computer()
    }

    fn save(&mut self, context: &mut Context) {
        self.record.saved_at = context.clock_s();
        context.library.save(&mut self.place, &self.record);
        self.remember_place(context);
    }

    fn remember_place(&self, context: &mut Context) {
        let address = context.address_key.clone();
        context.library.edit_profile(&|profile| {
            profile.set_open_game(&address, Some(&self.place.id));
            profile.progress_mut(self.record.setup.variant).latest_game =
                Some(self.place.id.clone());
        });
    }

    fn enter(&mut self, phase: Phase) {
        self.board.open = phase == Phase::Human;
        self.phase = phase;
    }

    /// Hands the game to whoever must act in the position reached.
    fn proceed(&mut self, context: &mut Context) {
        if self.record.is_over() {
            self.enter(Phase::Ending);
            self.tick(context);
        } else if self.computer() == Some(self.turn()) {
            self.ask_computer(context);
        } else {
            self.enter(Phase::Human);
        }
    }

    fn ask_computer(&mut self, context: &mut Context) {
        let Record { setup, rung, seed, .. } = self.record;
        let think_ms = self.record.think_ms.unwrap_or(context.settings().think_ms);
        let rests_at = self.board.rests_at().max(context.now);
        let mut not_before = rests_at + PAUSE_MS * self.board.pace.slowness;
        if setup.opponent == Opponent::Hard {
            // The pause is part of Hard's time, never added to it.
            not_before = not_before.min(rests_at.max(context.now + f64::from(think_ms)));
        }
        self.enter(Phase::Thinking(not_before));
        let question = match setup.opponent.level() {
            None => Question::RungMove { rung: rung.into(), seed },
            Some(draughts_core::search::Level::Hard) => Question::HardMove { think_ms, seed },
            Some(level) => {
                let reply = level.quick_move(&self.record.game, seed);
                return self.take_reply(reply.map(|reply| reply.best), context);
            }
        };
        context.ask(&self.record.game, question);
    }

    /// Records a move that the board is already showing.
    fn commit(&mut self, route: &Route, context: &mut Context) {
        let before = *self.record.game.position();
        let counts_before = self.record.game.draw_counts();
        if self.record.game.play(route.to_move()).is_err() {
            return self.rewind(self.move_texts.len(), context);
        }
        context.engine.cancel_all();
        (self.hint, self.trap) = (HintStage::None, None);
        let text = before.move_text(route.to_move());
        let fen = self.record.game.position().to_fen();
        context.emit("move", before.variant(), &[("move", &text), ("fen", &fen)], &[]);
        self.move_texts.push(text);
        context.voice.announce(moves::spoken(&before, route));
        self.remark_on(&before, route, &counts_before, context);
        self.save(context);
    }

    /// How many moves are left after an undo: the player's last move goes, and the reply to it.
    fn undo_target(&self) -> Option<usize> {
        let game = &self.record.game;
        if self.record.concession.is_some() {
            return Some(game.moves().len());
        }
        (0..game.moves().len()).rfind(|&ply| Some(game.positions()[ply].turn()) != self.computer())
    }

    fn undo(&mut self, context: &mut Context) {
        if self.board.in_chain() {
            self.board.let_go();
            context.voice.hush();
        } else if let Some(length) = self.undo_target() {
            self.rewind(length, context);
        } else {
            return;
        }
        context.voice.announce(self.words().get(key::HEARD_UNDONE));
    }

    fn rewind(&mut self, length: usize, context: &mut Context) {
        context.engine.cancel_all();
        context.voice.hush();
        self.record.game = self.record.game.truncated(length);
        self.record.concession = None;
        self.move_texts.truncate(length);
        (self.hint, self.trap, self.last_remark) = (HintStage::None, None, None);
        self.board.set_to(&self.record.game, self.move_texts.len());
        self.save(context);
        self.proceed(context);
    }

    fn take_reply(&mut self, reply: Option<draughts_core::Move>, context: &mut Context) {
        let Phase::Thinking(not_before) = self.phase else { return };
        match reply.and_then(|reply| self.record.game.position().route_of(reply)) {
            Some(route) => self.enter(Phase::Chosen(route, not_before)),
            None => {
                context.engine.replace(context.now);
                self.ask_computer(context);
            }
        }
    }
}

impl Screen for Play {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn panel(&self, context: &Context) -> Panel {
        self.build_panel(context)
    }

    fn show(&mut self, context: &mut Context) {
        self.board.set_to(&self.record.game, self.move_texts.len());
        self.hint = HintStage::None;
        if self.phase == Phase::Over {
            // The tab may have closed while the last move was being shown.
            self.climb_ladder(context);
            return context.voice.say(self.result_message());
        }
        self.greet(context);
        self.proceed(context);
    }

    fn act(&mut self, action: &Action, context: &mut Context) {
        match *action {
            Action::Flip => {
                self.record.flipped = self.board.geometry.bottom != self.record.setup.bottom();
                self.save(context);
            }
            Action::Play(PlayAction::Undo) => self.undo(context),
            Action::Play(PlayAction::Rewind(length)) => self.rewind(length, context),
            Action::Play(PlayAction::Hint) => self.press_hint(context),
            Action::Play(PlayAction::KeepMove) => self.keep_move(context),
            Action::Play(PlayAction::WhatHappened) => self.replay_trap(context),
            Action::Play(PlayAction::Review) => self.review(context),
            Action::Play(PlayAction::Resign) => self.resign(context),
            Action::Play(PlayAction::OfferDraw) => self.offer_draw(context),
            Action::Play(PlayAction::AgreeDraw) => self.agree_draw(context),
            Action::Play(PlayAction::Rematch) => self.rematch(context),
            _ => {}
        }
    }

    fn played(&mut self, route: Route, context: &mut Context) {
        context.voice.hush();
        let advised =
            matches!(&self.hint, HintStage::Showing(hint) if hint.best == route.to_move());
        self.commit(&route, context);
        if context.settings().warn_of_traps && !advised && !self.record.is_over() {
            context.ask(&self.record.game, Question::Warning);
            return self.enter(Phase::Checking);
        }
        self.let_move_stand(context);
    }

    fn touched(&mut self, _: Option<Square>, context: &mut Context) {
        if matches!(self.phase, Phase::Thinking(_)) && !self.board.is_moving() {
            context.voice.announce(self.words().get(key::HEARD_WAIT));
        }
    }

    fn picked_up(&mut self, context: &mut Context) {
        // What was said about a move that is still being shown has not been read yet.
        if !self.hint.is_showing() && !self.board.is_moving() {
            context.voice.hush();
        }
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        match news {
            News::Answer(_, Answer::Move(reply)) => self.take_reply(reply, context),
            News::Answer(_, Answer::Verdict(accepted)) => self.take_draw_answer(accepted, context),
            News::Answer(_, Answer::Hint(Some(hint))) => self.take_hint(hint, context),
            News::Answer(Question::Warning, Answer::Trap(trap)) => self.take_warning(trap, context),
            News::Answer(_, Answer::Trap(trap)) => self.trap = trap,
            News::NoData
                if self.record.setup.opponent == Opponent::Hard && !self.told_of_missing_data =>
            {
                self.told_of_missing_data = true;
                context.voice.mention(self.words().get(key::NOTICE_NO_ENGINE_DATA));
            }
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        match &self.phase {
            Phase::Chosen(route, at) if context.now >= *at && !self.board.is_moving() => {
                let route = route.clone();
                self.board.play(route.clone(), context.now);
                self.commit(&route, context);
                self.let_move_stand(context);
            }
            Phase::Ending if !self.board.is_moving() => self.conclude(context),
            _ => return false,
        }
        true
    }

    fn due_at(&self) -> Option<f64> {
        match self.phase {
            Phase::Chosen(_, at) => Some(at.max(self.board.rests_at())),
            Phase::Ending => Some(self.board.rests_at()),
            _ => None,
        }
    }

    fn game_so_far(&self) -> Game {
        self.record.game.clone()
    }

    fn annotated(&self, context: &Context) -> Annotated {
        self.annotate(context)
    }

    fn record(&self) -> Option<(&str, &Record)> {
        Some((&self.place.id, &self.record))
    }
}
