//! Moves being made and taken back, and the computer's replies.

use draughts_core::search::Level;
use draughts_core::{Move, Route};
use draughts_engine::DataName;

use super::state::{Loss, Phase, Play};
use crate::context::Context;
use crate::engine::NoEngine;
use crate::screens::hinting::HintStage;
use crate::screens::screen::Screen;
use crate::settings::{Opponent, Settings, Side};
use crate::storage::Record;
use crate::words::{key, moves};

/// The computer waits this long after the player's move, so that the two do not blur into one.
const PAUSE_MS: f64 = 320.0;
/// With less than this on its clock the computer moves at once, as Normal does.
const HURRY_MS: u32 = 1000;

impl Play {
    /// Hands the game to whoever must act in the position reached.
    pub(super) fn proceed(&mut self, context: &mut Context) {
        if self.record.is_over() {
            self.enter(Phase::Ending);
        } else if self.record.awaits_check {
            self.enter(Phase::Checking(context.engine.warning(&self.record.game)));
        } else if self.computer() == Some(self.turn()) {
            self.ask_computer(context);
        } else {
            self.enter(Phase::Human);
        }
    }

    fn ask_computer(&mut self, context: &mut Context) {
        let Record { setup, rung, seed, ref game, .. } = self.record;
        let rank = setup.ladder_rank();
        let think_ms = self.thinking_time(context);
        let rests_at = self.board.rests_at().max(context.now);
        let not_before = rests_at + PAUSE_MS * self.board.pace.slowness;
        // The pause is part of a timed search, never added to it.
        let timed = not_before.min(rests_at.max(context.now + f64::from(think_ms)));
        let is_short_of_time = self.time_left_ms(self.turn()).is_some_and(|left| left < HURRY_MS);
        let thinking = match (setup.opponent.level(), rank) {
            (_, Some(rank)) if rank.is_quick() => {
                let chosen = rank.quick_move(game, seed).map(|choice| choice.played);
                return self.choose(chosen, not_before);
            }
            (Some(level), _) if level != Level::Hard => {
                return self.choose_on_page(level, not_before);
            }
            _ if is_short_of_time => return self.choose_on_page(Level::Normal, not_before),
            (Some(_), _) => Phase::Thinking(context.engine.hard_move(game, think_ms, seed), timed),
            (_, Some(rank)) => {
                Phase::Thinking(context.engine.rank_move(game, rank, think_ms, seed), not_before)
            }
            _ => Phase::Thinking(context.engine.rung_move(game, rung.into(), seed), not_before),
        };
        self.enter(thinking);
    }

    /// The top of the ladder is the same for everyone, whatever Hard's time is set to.
    pub(super) fn thinking_time(&self, context: &Context) -> u32 {
        let Record { setup, think_ms, ref clock, ref game, .. } = self.record;
        let settings = if setup.rank.is_some() { Settings::default() } else { context.settings() };
        let side = Side::of(setup.variant, self.turn());
        let budget = clock.as_ref().map_or(u32::MAX, |clock| clock.budget_ms(side, game));
        think_ms.unwrap_or(settings.think_ms).min(budget)
    }

    fn choose_on_page(&mut self, level: Level, not_before: f64) {
        let chosen = level.quick_move(&self.record.game, self.record.seed);
        self.choose(chosen.map(|chosen| chosen.best), not_before);
    }

    fn choose(&mut self, chosen: Option<Move>, not_before: f64) {
        if let Some(route) = chosen.and_then(|it| self.record.game.position().route_of(it)) {
            self.enter(Phase::Chosen(route, not_before));
        }
    }

    pub(super) fn take_reply(
        &mut self,
        reply: Result<Option<Move>, NoEngine>,
        not_before: f64,
        context: &mut Context,
    ) {
        let Ok(reply) = reply else {
            context.voice.mention(self.words().get(key::NOTICE_NO_ENGINE));
            self.record.note_stand_in();
            return self.choose_on_page(Level::Normal, not_before);
        };
        match reply.and_then(|reply| self.record.game.position().route_of(reply)) {
            Some(route) => self.enter(Phase::Chosen(route, not_before)),
            None => {
                self.ask_computer(context);
                context.engine.restart();
            }
        }
    }

    /// Says once that Hard plays without its weights, and whether it has just said so.
    pub(super) fn tell_of_missing_data(&mut self, context: &mut Context) -> bool {
        let is_news = self.record.setup.opponent == Opponent::Hard
            && !self.told_of_missing_data
            && context.engine.data(DataName::Weights(self.variant())).has_failed();
        if is_news {
            self.told_of_missing_data = true;
            context.voice.mention(self.words().get(key::NOTICE_NO_ENGINE_DATA));
        }
        is_news
    }

    /// Records a move that the board is already showing. If it is to be `checked`, it does not stand yet.
    pub(super) fn commit(&mut self, route: &Route, checked: bool, context: &mut Context) {
        let before = *self.record.game.position();
        let counts_before = self.record.game.countdowns();
        if self.record.game.play(route.to_move()).is_err() {
            return self.rewind(self.move_texts.len(), context);
        }
        self.record.clock.iter_mut().for_each(|clock| clock.press(&self.record.game));
        self.ticking_since = None;
        (self.hint, self.loss) = (HintStage::None, Loss::None);
        self.record.awaits_check = checked && !self.record.is_over();
        self.move_texts.push(before.move_text(route.to_move()));
        self.emit_move(self.move_texts.len() - 1, context);
        context.voice.announce(moves::spoken(&before, route));
        self.remark_on(&before, route, &counts_before, context);
        self.save_change(context);
    }

    /// How many moves are left after an undo: the player's last move goes, and the reply to it.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let game = &self.record.game;
        if self.record.concession.is_some() {
            return Some(game.moves().len());
        }
        (0..game.moves().len()).rfind(|&ply| Some(game.positions()[ply].turn()) != self.computer())
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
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

    pub(super) fn rewind(&mut self, length: usize, context: &mut Context) {
        context.voice.hush();
        self.record.game = self.record.game.truncated(length);
        (self.record.concession, self.record.awaits_check, self.record.ended_elsewhere) =
            (None, false, false);
        self.move_texts.truncate(length);
        self.record.clock.iter_mut().for_each(|clock| clock.rewind(length));
        self.record.helped = true;
        self.record.hinted.retain(|&ply| ply < length);
        self.forget_last_move();
        self.reset_board();
        context.emit_undo(self.record.game.position());
        self.save_change(context);
        self.proceed(context);
    }
}
