//! Finding the right move: lessons, puzzles and "try it yourself".

mod course;

use draughts_core::coach::{Answer as Verdict, Moment};
use draughts_core::{Color, Game, Move, Route};

use super::Screen;
use super::feedback::advise;
use super::panel::{Button, Counter, Panel, State, plain_seats};
use crate::action::{Action, PracticeAction};
use crate::board::Board;
use crate::context::Context;
use crate::engine::{Answer, News, Question};
use crate::sound::Sound;
use crate::voice::Message;
use crate::words::{key, moves};
pub use course::{Course, is_solved};

/// A move stays in view this long before it is answered or taken back.
const PAUSE_MS: f64 = 450.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Learner,
    /// The engine is judging a retry.
    Judging,
    /// The verdict on the last move takes effect at this time.
    Verdict(Verdict, f64),
    Solved,
}

pub struct Practice {
    course: Course,
    game: Game,
    board: Board,
    stage: Stage,
}

impl Practice {
    pub fn new(course: Course) -> Practice {
        let start = course.position();
        Practice {
            course,
            game: Game::new(start),
            board: Board::new(start, start.turn()),
            stage: Stage::Learner,
        }
    }

    pub fn retry(game: Game, moment: Moment, bottom: Color) -> Practice {
        let mut practice = Practice::new(Course::Retry(game, Box::new(moment)));
        practice.board.geometry.bottom = bottom;
        practice
    }

    fn enter(&mut self, stage: Stage) {
        self.board.open = stage == Stage::Learner;
        self.stage = stage;
    }

    fn deliver(&mut self, verdict: Verdict, context: &Context) {
        let pause = if let Verdict::Right { reply: None, .. } = verdict { 0.0 } else { PAUSE_MS };
        self.enter(Stage::Verdict(verdict, self.board.rests_at().max(context.now) + pause));
    }

    fn deliver_judgement(&mut self, good: bool, context: &Context) {
        self.deliver(
            if good { Verdict::Right { reply: None, solved: true } } else { Verdict::Wrong },
            context,
        );
    }

    fn note_move(&mut self, route: &Route, context: &mut Context) {
        context.voice.announce(moves::spoken(self.game.position(), route));
        if self.game.play(route.to_move()).is_err() {
            self.board.set_to(&self.game, self.game.moves().len());
        }
    }

    fn reply(&mut self, reply: Move, solved: bool, context: &mut Context) {
        if let Some(route) = self.game.position().route_of(reply) {
            self.board.play(route.clone(), context.now);
            self.note_move(&route, context);
        }
        self.deliver(Verdict::Right { reply: None, solved }, context);
    }

    fn take_back(&mut self, context: &mut Context) {
        self.game.undo();
        self.board.set_to(&self.game, self.game.moves().len());
        context.voice.say(self.course.nudge());
        context.sound(Sound::Refusal);
        self.enter(Stage::Learner);
    }

    fn solve(&mut self, context: &mut Context) {
        self.enter(Stage::Solved);
        context.voice.say(self.course.praise(self.game.moves()));
        context.sound(Sound::Win);
        if let Course::Puzzles(puzzles, index) = &self.course {
            context.library.edit_profile(&|profile| {
                let progress = profile.progress_mut(self.game.variant());
                if !is_solved(progress, &puzzles[*index]) {
                    progress.solved_puzzles.push(puzzles[*index].id.to_string());
                }
            });
        }
    }

    /// The first press rings the piece, and the second draws its move.
    fn hint(&mut self, context: &mut Context) {
        let next =
            self.course.next_move(self.game.moves()).filter(|_| self.stage == Stage::Learner);
        let Some(route) = next.and_then(|next| self.game.position().route_of(next)) else { return };
        self.board.let_go();
        let reason = (!self.board.overlays.is_empty())
            .then(|| self.course.words().get(key::PRACTICE_PLAY_THIS));
        advise(&mut self.board, route, reason, context);
    }
}

impl Screen for Practice {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn panel(&self, _: &Context) -> Panel {
        let words = self.course.words();
        let solved = self.stage == Stage::Solved;
        let learner = self.course.position().turn();
        let mut seats = plain_seats(words, learner);
        seats[learner as usize].status =
            words.get(if self.board.open { key::SEAT_YOUR_MOVE } else { key::SEAT_YOU });
        let onward = match (self.course.has_more(), solved) {
            (true, true) => key::DO_NEXT,
            (true, false) => key::DO_SKIP,
            (false, _) => key::DO_DONE,
        };
        Panel {
            title: Some(self.course.title()),
            state: match self.stage {
                _ if self.board.is_moving() => State::Moving,
                Stage::Learner => State::Human,
                Stage::Solved => State::Over,
                Stage::Judging | Stage::Verdict(..) => State::Thinking,
            },
            result: solved.then(|| crate::settings::Side::of(words.variant, learner).name()),
            seats,
            active: self.board.open.then_some(learner),
            counters: self
                .course
                .place()
                .map(|text| Counter { text, urgent: false })
                .into_iter()
                .collect(),
            controls: vec![
                Button::back(),
                Button::new(key::DO_HINT, Action::Practice(PracticeAction::Hint))
                    .enabled_if(self.board.open),
                Button {
                    primary: solved,
                    ..Button::new(onward, Action::Practice(PracticeAction::Next))
                },
                Button::menu(),
            ],
            ..Panel::default()
        }
    }

    fn show(&mut self, context: &mut Context) {
        self.game = Game::new(self.course.position());
        self.board.set_to(&self.game, 0);
        self.enter(Stage::Learner);
        context.voice.say(self.course.task());
    }

    fn act(&mut self, action: &Action, context: &mut Context) {
        match action {
            Action::Practice(PracticeAction::Hint) => self.hint(context),
            Action::Practice(PracticeAction::Next) => {
                if self.course.advance(context.library.profile().progress(self.game.variant())) {
                    self.board.geometry.bottom = self.course.position().turn();
                    self.show(context);
                } else {
                    context.follow_ups.push(Action::Back);
                }
            }
            _ => {}
        }
    }

    fn played(&mut self, route: Route, context: &mut Context) {
        self.note_move(&route, context);
        let tried = route.to_move();
        match (&self.course, self.course.exercise()) {
            (_, Some(exercise)) => self.deliver(exercise.answer(self.game.moves()), context),
            (Course::Retry(_, moment), _) if tried == moment.better.best => {
                self.deliver_judgement(true, context)
            }
            (Course::Retry(game, moment), _) if moment.line.moves.first() != Some(&tried) => {
                context.ask(game, Question::Judge { known: moment.better.best, tried });
                self.enter(Stage::Judging);
            }
            _ => self.deliver_judgement(false, context),
        }
    }

    /// The task stays on screen while the learner works on it.
    fn picked_up(&mut self, _: &mut Context) {}

    fn hear(&mut self, news: News, context: &mut Context) {
        if let (News::Answer(_, Answer::Verdict(good)), Stage::Judging) = (news, self.stage) {
            self.deliver_judgement(good, context);
        }
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        match self.stage {
            Stage::Verdict(verdict, at) if context.now >= at => match verdict {
                Verdict::Wrong => self.take_back(context),
                Verdict::Right { reply: Some(reply), solved } => self.reply(reply, solved, context),
                Verdict::Right { solved: true, .. } => self.solve(context),
                Verdict::Right { .. } => {
                    context.voice.say(Message::plain(self.course.words().get(key::PRACTICE_GO_ON)));
                    self.enter(Stage::Learner);
                }
            },
            _ => return false,
        }
        true
    }

    fn due_at(&self) -> Option<f64> {
        if let Stage::Verdict(_, at) = self.stage { Some(at) } else { None }
    }

    fn game_so_far(&self) -> Game {
        self.game.clone()
    }
}
