//! How a game ends, and what follows it.

use std::cmp::Ordering;

use draughts_core::coach::Rung;
use draughts_core::notation::pdn::{GameResult, Tag};
use draughts_core::{Color, Game};

use super::{Phase, Play, Screen};
use crate::action::{Action, Dialog};
use crate::calendar;
use crate::context::Context;
use crate::engine::Question;
use crate::screens::Annotated;
use crate::settings::{Opponent, Side};
use crate::sound::Sound;
use crate::storage::{Concession, Record};
use crate::voice::{Message, Mood};
use crate::words::{key, names, results};

impl Play {
    pub(super) fn resign(&mut self, context: &mut Context) {
        let loser = self.computer().map_or(self.acting(), |computer| !computer);
        self.concede(Concession::resignation(self.record.setup.variant, loser), context);
    }

    pub(super) fn agree_draw(&mut self, context: &mut Context) {
        self.concede(Concession::DrawAgreed, context);
    }

    fn concede(&mut self, concession: Concession, context: &mut Context) {
        if self.record.is_over() {
            return;
        }
        context.engine.cancel_all();
        self.board.set_to(&self.record.game, self.move_texts.len());
        self.last_remark = None;
        self.record.concession = Some(concession);
        self.save(context);
        self.proceed(context);
    }

    pub(super) fn offer_draw(&mut self, context: &mut Context) {
        match self.computer() {
            _ if self.record.is_over() => {}
            None => context.follow_ups.push(Action::Open(Dialog::DrawOffer)),
            Some(computer) => {
                context.engine.cancel_all();
                context.ask(&self.record.game, Question::Draw(computer));
                self.board.let_go();
                self.forget_hint();
                self.enter(Phase::Considering);
            }
        }
    }

    pub(super) fn take_draw_answer(&mut self, accepted: bool, context: &mut Context) {
        if accepted {
            return self.agree_draw(context);
        }
        context.voice.say(self.words().message(Mood::Plain, key::DRAW_DECLINED));
        self.proceed(context);
    }

    /// How the game went for the human who plays the computer.
    fn fortune(&self) -> Option<Ordering> {
        let computer = self.computer()?;
        Some(match self.record.winner()? {
            None => Ordering::Equal,
            Some(winner) if winner == computer => Ordering::Less,
            Some(_) => Ordering::Greater,
        })
    }

    /// `first`, `second` or `draw`, once the game is over.
    pub(super) fn result_name(&self) -> Option<&'static str> {
        let winner = self.record.winner()?;
        Some(winner.map_or("draw", |winner| Side::of(self.record.setup.variant, winner).name()))
    }

    pub(super) fn conclude(&mut self, context: &mut Context) {
        self.enter(Phase::Over);
        let mut message = self.result_message();
        self.last_remark.iter().for_each(|remark| message.add(remark));
        self.climb_ladder(context).iter().for_each(|change| message.add(change));
        context.voice.say(message);
        context.sound(match (self.fortune(), self.record.winner()) {
            (Some(Ordering::Less), _) => Sound::Loss,
            (_, Some(None)) => Sound::Draw,
            _ => Sound::Win,
        });
        if let Some(winner) =
            self.record.winner().flatten().filter(|&it| Some(it) != self.computer())
        {
            self.board.celebrate(winner, context.now);
        }
        let Record { setup, game, .. } = &self.record;
        let texts = [
            ("opponent", setup.opponent.name()),
            ("result", self.result_name().unwrap_or_default()),
            ("reason", results::reason_name(&self.record)),
            ("fen", &game.position().to_fen()),
        ];
        context.emit("end", setup.variant, &texts, &[("moves", &game.moves().len().to_string())]);
    }

    pub(super) fn result_message(&self) -> Message {
        results::result(&self.record)
    }

    /// Moves "Match me" up or down, once a game, and says how.
    pub(super) fn climb_ladder(&mut self, context: &mut Context) -> Option<String> {
        let Record { setup, rated, rung, .. } = self.record;
        // Giving up before both sides have moved says nothing of the player's strength.
        let unplayed = self.record.concession.is_some() && self.move_texts.len() < 2;
        let counts = setup.opponent == Opponent::Match && !rated && !unplayed;
        let fortune = self.fortune().filter(|_| counts)?;
        let next = Rung::from(rung).after(fortune).number();
        context
            .library
            .edit_profile(&|profile| profile.progress_mut(setup.variant).rung = Some(next));
        self.record.rated = true;
        self.save(context);
        (next != rung).then(|| self.words().get(key::ResultNextRung { rung: &next }))
    }

    pub(super) fn rematch(&mut self, context: &mut Context) {
        let Record { setup, think_ms, flipped, seed, .. } = self.record;
        let start = Game::new(*self.record.game.start());
        let start = if start.outcome().is_some() {
            Game::new(draughts_core::Position::start(setup.variant))
        } else {
            start
        };
        let rung = context.library.profile().progress(setup.variant).rung_number();
        let score = self.record.score_now();
        let record = Record {
            think_ms,
            flipped,
            rung,
            score,
            ..Record::new(setup, start, seed.wrapping_add(1))
        };
        context.engine.cancel_all();
        context.voice.hush();
        *self = Play::begin(record, context);
        self.show(context);
    }

    pub(super) fn annotate(&self, context: &Context) -> Annotated {
        let words = self.words();
        let name = |color: Color| match self.computer() {
            Some(computer) if computer == color => {
                words.get(key::PdnComputer { level: &self.level_name() })
            }
            Some(_) => words.get(key::PDN_PLAYER),
            None => names::side(words, color),
        };
        let day = context.today() - context.days_since(self.record.saved_at) as u32;
        let tags = vec![
            Tag::new("Event", &words.get(key::GAME)),
            Tag::new("Date", &calendar::pdn_date(day)),
            Tag::new("White", &name(Color::White)),
            Tag::new("Black", &name(Color::Black)),
        ];
        let result =
            self.record.winner().map(|winner| winner.map_or(GameResult::Draw, GameResult::Win));
        Annotated { tags, result, ..Annotated::bare(self.record.game.clone()) }
    }
}
