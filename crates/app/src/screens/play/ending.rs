//! How a game ends, and what follows it.

use std::cmp::Ordering;

use draughts_core::notation::pdn::{GameResult, Tag};
use draughts_core::{Color, Game, Position};

use super::state::{Command, HintStage, Phase, Play};
use crate::action::{Action, Confirmation, Destination};
use crate::annotated::Annotated;
use crate::calendar;
use crate::context::Context;
use crate::engine::NoEngine;
use crate::host_event::HostEvent;
use crate::screens::feedback::tell_not_loaded;
use crate::screens::screen::{Screen, Step};
use crate::settings::Setup;
use crate::sound::Sound;
use crate::storage::{Concession, Finish, Origin, Record};
use crate::voice::Mood;
use crate::words::{key, names, results};

impl Play {
    pub(super) fn ask_to_resign(&self) -> Destination {
        let (words, side) = (self.words(), self.record.you().unwrap_or(self.acting()));
        let resign = |side| Action::command(Command::Resign(side));
        let (title, instead) = match self.computer() {
            Some(_) => (words.get(key::ASK_RESIGN), None),
            None => (
                words.get(key::AskResignSide { side: &side }),
                Some((words.get(key::DoResignInstead { side: &!side }), resign(!side))),
            ),
        };
        let (text, no, yes) = (words.text(key::ASK_RESIGN), key::DO_KEEP_PLAYING, key::DO_RESIGN);
        let action = resign(side);
        Destination::Confirm(Box::new(Confirmation { title, text, no, yes, action, instead }))
    }

    pub(super) fn ask_for_draw(&self, side: Color) -> Destination {
        let words = self.words();
        let other = Action::command(Command::OfferDrawFor(!side));
        Destination::Confirm(Box::new(Confirmation {
            title: words.get(key::AskDraw { side: &side }),
            text: words.text(key::AskDraw { side: &side }),
            no: key::DO_DECLINE,
            yes: key::DO_ACCEPT,
            action: Action::command(Command::AgreeDraw),
            instead: Some((words.get(key::DoOfferInstead { side: &!side }), other)),
        }))
    }

    pub(super) fn resign(&mut self, loser: Color, context: &mut Context) {
        self.concede(Concession::resignation(self.record.setup.variant, loser), context);
    }

    pub(super) fn agree_draw(&mut self, context: &mut Context) {
        self.concede(Concession::DrawAgreed, context);
    }

    fn concede(&mut self, concession: Concession, context: &mut Context) {
        if self.record.is_over() {
            return;
        }
        self.reset_board();
        context.voice.hush();
        self.forget_last_move();
        (self.record.concession, self.record.awaits_check) = (Some(concession), false);
        self.save_change(context);
        self.proceed(context);
    }

    pub(super) fn offer_draw(&mut self, context: &mut Context) -> Step {
        match self.computer() {
            _ if self.record.is_over() => Step::Stay,
            None => Step::Push(self.ask_for_draw(self.acting())),
            Some(computer) => {
                self.board.let_go();
                self.board.overlays.clear();
                self.hint = HintStage::None;
                let ticket = context.engine.accepts_draw(&self.record.game, computer);
                self.enter(Phase::Considering(ticket));
                Step::Stay
            }
        }
    }

    pub(super) fn take_draw_answer(
        &mut self,
        answer: Result<bool, NoEngine>,
        context: &mut Context,
    ) {
        match answer {
            Ok(true) => return self.agree_draw(context),
            Ok(false) => context.voice.say(self.words().message(Mood::Plain, key::DRAW_DECLINED)),
            Err(NoEngine) => tell_not_loaded(self.words(), context),
        }
        self.proceed(context);
    }

    pub(super) fn conclude(&mut self, context: &mut Context) {
        self.enter(Phase::Over);
        let mut message = results::result(&self.record);
        self.last_remark.iter().chain(&self.level_remark).for_each(|remark| message.add(remark));
        self.board.clear_typed();
        context.voice.say(message);
        context.sound(match (self.record.fortune(), self.record.winner()) {
            (Some(Ordering::Less), _) => Sound::Loss,
            (_, Some(None)) => Sound::Draw,
            _ => Sound::Win,
        });
        if let Some(winner) =
            self.record.winner().flatten().filter(|&it| Some(it) != self.computer())
        {
            self.board.celebrate(winner, context.now);
        }
        let Record { setup: Setup { variant, opponent, .. }, ref game, .. } = self.record;
        context.emit(&HostEvent::End {
            variant,
            opponent,
            result: self.record.finish().map_or("", Finish::name),
            reason: results::reason_name(&self.record),
            fen: game.position().to_fen(),
            moves: game.moves().len(),
        });
    }

    pub(super) fn rematch(&self, context: &mut Context) -> Destination {
        let Record { setup, think_ms, flipped, seed, .. } = self.record;
        let start = Game::new(*self.record.game.start());
        let start = if start.outcome().is_some() {
            Game::new(Position::start(setup.variant))
        } else {
            start
        };
        let mut record = context.library.new_record(setup, start, seed.wrapping_add(1));
        (record.think_ms, record.flipped) = (think_ms, flipped);
        // Two people who send each other links keep their score in the links.
        if self.record.origin == Origin::Link && setup.computer().is_none() {
            (record.origin, record.score) = (Origin::Link, self.record.score_now());
        }
        Destination::Begin(Box::new(record))
    }

    pub(super) fn annotate(&self) -> Annotated {
        let words = self.words();
        let name = |color: Color| match self.computer() {
            Some(computer) if computer == color => {
                words.get(key::PdnComputer { level: &self.level_name() })
            }
            Some(_) => words.get(key::PDN_PLAYER),
            None => names::side(words, color),
        };
        let tags = vec![
            Tag::new("Event", &words.get(key::GAME)),
            Tag::new("Date", &calendar::pdn_date(calendar::day_of(self.record.saved_at))),
            Tag::new("White", &name(Color::White)),
            Tag::new("Black", &name(Color::Black)),
        ];
        let result =
            self.record.winner().map(|winner| winner.map_or(GameResult::Draw, GameResult::Win));
        Annotated { tags, result, ..Annotated::bare(self.record.game.clone()) }
    }
}
