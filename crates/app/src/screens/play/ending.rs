//! How a game ends, and what follows it.

use std::cmp::Ordering;

use draughts_core::coach::Rung;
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
use crate::settings::{Opponent, Setup, Side};
use crate::sound::Sound;
use crate::storage::{Concession, Record};
use crate::voice::Mood;
use crate::words::{key, names, results};

impl Play {
    pub(super) fn ask_to_resign(&self) -> Destination {
        let words = self.words();
        let title = match self.computer() {
            Some(_) => words.get(key::ASK_RESIGN),
            None => words.get(key::AskResignSide { side: &self.acting() }),
        };
        Destination::Confirm(Box::new(Confirmation {
            title,
            text: words.text(key::ASK_RESIGN),
            no: key::DO_KEEP_PLAYING,
            yes: key::DO_RESIGN,
            action: Action::command(Command::Resign),
        }))
    }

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
        self.reset_board();
        self.last_remark = None;
        self.record.concession = Some(concession);
        self.save(context);
        self.proceed(context);
    }

    pub(super) fn offer_draw(&mut self, context: &mut Context) -> Step {
        let (words, side) = (self.words(), &self.acting());
        match self.computer() {
            _ if self.record.is_over() => Step::Stay,
            None => Step::Push(Destination::Confirm(Box::new(Confirmation {
                title: words.get(key::AskDraw { side }),
                text: words.text(key::AskDraw { side }),
                no: key::DO_DECLINE,
                yes: key::DO_ACCEPT,
                action: Action::command(Command::AgreeDraw),
            }))),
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
        let mut message = results::result(&self.record);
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
        let Record { setup: Setup { variant, opponent, .. }, ref game, .. } = self.record;
        context.emit(&HostEvent::End {
            variant,
            opponent,
            result: self.result_name().unwrap_or_default(),
            reason: results::reason_name(&self.record),
            fen: game.position().to_fen(),
            moves: game.moves().len(),
        });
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
            .edit_profile(|profile| profile.progress_mut(setup.variant).rung = Some(next));
        self.record.rated = true;
        self.save(context);
        (next != rung).then(|| self.words().get(key::ResultNextRung { rung: &next }))
    }

    pub(super) fn rematch(&self, context: &Context) -> Destination {
        let Record { setup, think_ms, flipped, seed, .. } = self.record;
        let start = Game::new(*self.record.game.start());
        let start = if start.outcome().is_some() {
            Game::new(Position::start(setup.variant))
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
