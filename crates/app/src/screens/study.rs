//! Stepping through a game, with its comments and the coach's review.

use draughts_core::coach::{Moment, Review};
use draughts_core::{Color, Game};

use super::panel::{Button, Counter, Graph, MoveSheet, Panel, plain_seats};
use super::practice::Practice;
use super::{Annotated, Screen};
use crate::action::{Action, StartAction, StudyAction};
use crate::board::{Board, Overlay, Tone};
use crate::context::Context;
use crate::engine::{Answer, News, Question};
use crate::storage::move_texts;
use crate::voice::{Message, Mood};
use crate::words::{Words, coach, key, moves};

enum Reviewing {
    No,
    Running(u8),
    Done(Review),
}

pub struct Study {
    annotated: Annotated,
    move_texts: Vec<String>,
    /// How many moves have been played on the board.
    ply: usize,
    board: Board,
    you: Option<Color>,
    reviewing: Reviewing,
    /// What reading the file had to say, shown on arrival.
    reading_note: Option<Message>,
}

impl Study {
    /// An imported game, at its first position.
    pub fn imported(annotated: Annotated, reading_note: Option<Message>) -> Study {
        let game = &annotated.game;
        Study {
            board: Board::new(*game.start(), game.variant().first_mover()),
            move_texts: move_texts(game),
            annotated,
            ply: 0,
            you: None,
            reviewing: Reviewing::No,
            reading_note,
        }
    }

    /// A game just played, at its end, with its review under way.
    pub fn review_of(annotated: Annotated, you: Option<Color>, bottom: Color) -> Study {
        let mut study =
            Study { you, reviewing: Reviewing::Running(0), ..Study::imported(annotated, None) };
        study.board.geometry.bottom = bottom;
        study.ply = study.move_texts.len();
        study
    }

    fn words(&self) -> Words {
        Words::new(self.annotated.game.variant())
    }

    fn moments(&self) -> &[Moment] {
        match &self.reviewing {
            Reviewing::Done(review) => &review.moments,
            _ => &[],
        }
    }

    fn moment_here(&self) -> Option<(usize, &Moment)> {
        self.moments().iter().enumerate().find(|(_, moment)| moment.ply == self.ply)
    }

    fn go_to(&mut self, ply: usize, context: &mut Context) {
        let game = &self.annotated.game;
        let ply = ply.min(game.moves().len());
        let last = ply.checked_sub(1).map(|last| (game.positions()[last], game.moves()[last]));
        self.board.set_to(game, ply);
        if let Some((before, played)) = last.filter(|_| ply != self.ply)
            && let Some(route) = before.route_of(played)
        {
            context.voice.announce(moves::spoken(&before, &route));
            if ply == self.ply + 1 {
                self.board.set(before, None);
                self.board.play(route, context.now);
            }
        }
        self.ply = ply;
        context.voice.hush();
        if let Some(message) = self.explain_moment().or_else(|| self.comment()) {
            context.voice.say(message);
        }
    }

    fn comment(&self) -> Option<Message> {
        let comment = self.annotated.comments.iter().find(|comment| comment.ply == self.ply)?;
        Some(Message::plain(comment.text.clone()))
    }

    /// Draws the move played and the better one, and words the fault.
    fn explain_moment(&mut self) -> Option<Message> {
        let words = self.words();
        let (_, moment) = self.moment_here()?;
        let position = self.board.position();
        let played = position.route_of(*self.annotated.game.moves().get(self.ply)?)?;
        let better = position.route_of(moment.better.best)?;
        let title = words.get(key::ReviewMoment {
            played: &self.move_texts[self.ply],
            better: &position.move_text(moment.better.best),
        });
        let message = Message::new(Mood::Advice, title, coach::moment(words, moment, self.you));
        self.board.overlays = vec![Overlay::Route(played), Overlay::Arrow(better, Tone::Advice)];
        Some(message)
    }

    fn start_review(&mut self, context: &mut Context) {
        self.reviewing = Reviewing::Running(0);
        context.ask(&self.annotated.game, Question::Review(self.you));
        context.voice.say(Message::plain(self.words().get(key::REVIEW_RUNNING)));
    }

    fn next_moment(&mut self, context: &mut Context) {
        let later = self.moments().iter().find(|moment| moment.ply > self.ply);
        if let Some(moment) = later.or(self.moments().first()) {
            self.go_to(moment.ply, context);
        }
    }

    fn offers(&self, context: &Context) -> Vec<Button> {
        let upright = context.surroundings.width < context.surroundings.height;
        let study = |key, action| Button::new(key, Action::Study(action));
        let play_on = Button::new(key::DO_PLAY_ON, Action::Start(StartAction::PlayOn));
        let play_on = (!self.board.position().legal_moves().is_empty()).then_some(play_on);
        let next = (self.moments().len() > usize::from(self.moment_here().is_some()))
            .then(|| study(key::DO_NEXT_MOMENT, StudyAction::NextMoment));
        let offers = match self.reviewing {
            // Under the board a comment needs the room, and both offers are in the menu too.
            Reviewing::No if upright && self.comment().is_some() => [None, None],
            Reviewing::No => [
                (!self.move_texts.is_empty()).then(|| study(key::DO_REVIEW, StudyAction::Review)),
                play_on,
            ],
            Reviewing::Running(_) => [Some(study(key::DO_CANCEL, StudyAction::CancelReview)), None],
            Reviewing::Done(_) if self.moment_here().is_some() => {
                [Some(Button::primary(key::DO_TRY_IT, Action::Study(StudyAction::TryIt))), next]
            }
            Reviewing::Done(_) => [play_on, next],
        };
        offers.into_iter().flatten().collect()
    }

    fn graph(&self) -> Option<Graph> {
        let Reviewing::Done(review) = &self.reviewing else { return None };
        let sign =
            if self.board.geometry.bottom == self.words().variant.first_mover() { 1 } else { -1 };
        Some(Graph {
            leads: review.leads.iter().map(|lead| sign * lead * 100 / Review::FULL_LEAD).collect(),
            moments: review.moments.iter().map(|moment| moment.ply).collect(),
            current: self.ply,
        })
    }

    fn tag(&self, name: &str) -> Option<String> {
        let tag = self.annotated.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))?;
        (!matches!(tag.value.trim_ascii(), "" | "?")).then(|| tag.value.clone())
    }
}

impl Screen for Study {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn panel(&self, context: &Context) -> Panel {
        let words = self.words();
        let turn = self.board.position().turn();
        let mut seats = plain_seats(words, turn);
        for (seat, tag) in seats.iter_mut().zip(["White", "Black"]) {
            if let Some(name) = self.tag(tag) {
                seat.name = name;
            }
        }
        if let Some(you) = self.you {
            seats[you as usize].name = words.get(key::SEAT_YOU);
        }
        let step =
            |key, action, enabled| Button::new(key, Action::Study(action)).enabled_if(enabled);
        let text = match self.moment_here() {
            Some((index, _)) => {
                words.get(key::ReviewPlace { moment: &(index + 1), moments: &self.moments().len() })
            }
            None => words.get(key::StudyPlace { ply: &self.ply, moves: &self.move_texts.len() }),
        };
        Panel {
            title: self.tag("Event"),
            seats,
            active: Some(turn),
            counters: vec![Counter { text, urgent: false }],
            progress: if let Reviewing::Running(percent) = self.reviewing {
                Some(percent)
            } else {
                None
            },
            offers: self.offers(context),
            controls: vec![
                Button::back(),
                step(key::DO_PREVIOUS, StudyAction::Previous, self.ply > 0),
                step(key::DO_NEXT, StudyAction::Next, self.ply < self.move_texts.len()),
                Button::menu(),
            ],
            menu: vec![
                step(
                    key::DO_REVIEW,
                    StudyAction::Review,
                    !self.move_texts.is_empty() && matches!(self.reviewing, Reviewing::No),
                ),
                Button::new(key::DO_PLAY_ON, Action::Start(StartAction::PlayOn))
                    .enabled_if(!self.board.position().legal_moves().is_empty()),
            ],
            moves: Some(MoveSheet::new(&self.annotated.game, &self.move_texts, self.ply, true)),
            graph: self.graph(),
            ..Panel::default()
        }
    }

    fn show(&mut self, context: &mut Context) {
        self.go_to(self.ply, context);
        if let Some(mut note) = self.reading_note.take() {
            self.comment().iter().for_each(|comment| note.add(&comment.text));
            context.voice.say(note);
        }
        if matches!(self.reviewing, Reviewing::Running(_)) {
            self.start_review(context);
        }
    }

    fn act(&mut self, action: &Action, context: &mut Context) {
        let Action::Study(action) = action else { return };
        match *action {
            StudyAction::Previous if self.ply > 0 => self.go_to(self.ply - 1, context),
            StudyAction::Next if self.ply < self.move_texts.len() => {
                self.go_to(self.ply + 1, context)
            }
            StudyAction::Previous | StudyAction::Next => {}
            StudyAction::GoTo(ply) => self.go_to(ply, context),
            StudyAction::Review => self.start_review(context),
            StudyAction::CancelReview => {
                context.engine.cancel_all();
                context.voice.hush();
                self.reviewing = Reviewing::No;
            }
            StudyAction::NextMoment => self.next_moment(context),
            StudyAction::TryIt => {
                if let Some((_, moment)) = self.moment_here() {
                    let practice = Practice::retry(
                        self.game_so_far(),
                        moment.clone(),
                        self.board.geometry.bottom,
                    );
                    context.opening = Some(Box::new(practice));
                }
            }
        }
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        match news {
            News::Progress(percent) => self.reviewing = Reviewing::Running(percent),
            News::Answer(_, Answer::Review(review)) => {
                let first = review.moments.first().map(|moment| moment.ply);
                self.reviewing = Reviewing::Done(review);
                match first {
                    Some(ply) => self.go_to(ply, context),
                    None => context.voice.say(Message::plain(self.words().get(key::REVIEW_CLEAN))),
                }
            }
            _ => {}
        }
    }

    fn steps(&self) -> bool {
        true
    }

    fn game_so_far(&self) -> Game {
        self.annotated.game.truncated(self.ply)
    }

    fn annotated(&self, _: &Context) -> Annotated {
        self.annotated.clone()
    }
}
