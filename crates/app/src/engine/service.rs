//! The engine's end. It works in slices, so it can run in a worker or on the page, and can be cancelled.

use std::task::Poll;

use draughts_core::coach::{Job, Rung};
use draughts_core::eval::Unpacking;
use draughts_core::search::{Clock, Engine, Limits, NoClock, Task, accepts_draw};
use draughts_core::{Game, Variant};

use super::protocol::{self, Answer, Order, PRACTICE, Question, Reply, Request};

const DRAW_OFFER_MS: u32 = 250;

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// For the page's [`Client`](super::Client).
    Message(Vec<u8>),
    /// To be kept on the device and handed back through [`Service::supply`].
    Keep { name: String, bytes: Vec<u8> },
}

/// Does a slice of one question's work, and gives its answer or how far it has come.
type Work = Box<dyn FnMut(&mut Engine, f64, &dyn Clock) -> Result<Answer, u8>>;

struct Asked {
    id: u32,
    percent: u8,
    work: Work,
}

pub struct Service {
    /// Only one game's engine is in memory at a time.
    engine: Option<Engine>,
    table_megabytes: usize,
    queue: Vec<Asked>,
    /// Weights that came in mid-question, which now waits for them.
    unpacking: Option<Unpacking>,
    building_tables: bool,
    outputs: Vec<Output>,
}

impl Default for Service {
    fn default() -> Service {
        Service::new(Engine::TABLE_MEGABYTES)
    }
}

impl Service {
    pub fn new(table_megabytes: usize) -> Service {
        let mut service = Service {
            engine: None,
            table_megabytes,
            queue: Vec::new(),
            unpacking: None,
            building_tables: false,
            outputs: Vec::new(),
        };
        service.reply(&Reply::Ready);
        service
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    fn reply(&mut self, reply: &Reply) {
        self.outputs.push(Output::Message(protocol::encode(reply)));
    }

    pub fn receive(&mut self, message: &[u8]) {
        match postcard::from_bytes(message) {
            Ok(Order::Ask(Request { id, start, moves, question })) => {
                let Ok(game) = Game::replay(start, &moves) else { return };
                self.switch_to(game.variant());
                self.queue.retain(|asked| asked.id != PRACTICE);
                self.queue.push(Asked { id, percent: 0, work: work_for(game, question) });
            }
            Ok(Order::CancelAll) => self.queue.clear(),
            Err(_) => {}
        }
    }

    fn switch_to(&mut self, variant: Variant) {
        if self.engine.as_ref().is_none_or(|engine| engine.variant() != variant) {
            self.engine = None;
            self.queue.clear();
            self.unpacking = None;
            self.building_tables = false;
            self.engine = Some(Engine::new(variant, self.table_megabytes));
        }
    }

    /// Takes a file that the client asked to have fetched or recalled; `None` if it could not be had.
    pub fn supply(&mut self, name: &str, bytes: Option<&[u8]>) {
        let Some(engine) = &mut self.engine else { return };
        if name == protocol::tables_file(engine.variant()) {
            self.building_tables = bytes.is_none_or(|bytes| engine.import_tables(bytes).is_err());
        } else if name == protocol::data_file(engine.variant()) {
            self.unpacking = bytes.and_then(|bytes| Unpacking::start(engine.variant(), bytes).ok());
            if self.unpacking.is_none() {
                self.reply(&Reply::NoData);
            } else if !self.has_questions() {
                // Left for the next question, it would make that answer late.
                self.unpack_weights(f64::INFINITY, &NoClock);
            }
        }
    }

    pub fn has_work(&self) -> bool {
        self.has_questions() || self.building_tables
    }

    pub fn has_questions(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Works for about `slice_ms`. Endgame tables are built only while no question is waiting.
    pub fn work(&mut self, slice_ms: f64, clock: &dyn Clock) {
        let Some(engine) = &mut self.engine else { return };
        if let Some(Asked { id, percent, work }) = self.queue.first_mut() {
            let id = *id;
            let progress = match self.unpacking {
                Some(_) => Err(*percent),
                None => work(engine, slice_ms, clock).inspect_err(|done| *percent = *done),
            };
            let reply = match progress {
                Ok(answer) => {
                    drop(self.queue.remove(0));
                    Reply::Answer { id, answer }
                }
                Err(percent) => Reply::Working { id, percent },
            };
            self.reply(&reply);
            self.unpack_weights(slice_ms, clock);
        } else if self.building_tables && engine.build_tables(slice_ms / 2.0, clock) {
            self.building_tables = false;
            let name = protocol::tables_file(engine.variant());
            self.outputs.extend(engine.export_tables().map(|bytes| Output::Keep { name, bytes }));
        }
    }

    fn unpack_weights(&mut self, slice_ms: f64, clock: &dyn Clock) {
        let (Some(unpacking), Some(engine)) = (&mut self.unpacking, &mut self.engine) else {
            return;
        };
        let end = clock.now_ms() + slice_ms;
        let weights = loop {
            match unpacking.step().transpose() {
                Some(weights) => break weights,
                None if clock.now_ms() > end => return,
                None => {}
            }
        };
        self.unpacking = None;
        if weights.and_then(|weights| engine.use_weights(weights)).is_err() {
            self.reply(&Reply::NoData);
        }
    }
}

fn work_for(game: Game, question: Question) -> Work {
    match question {
        Question::Move { opponent, rung, think_ms, seed } => match opponent.level() {
            Some(level) => {
                let task = Task::play(game, level, Limits::millis(think_ms), seed);
                search(task, |found| Answer::Move(found.map(|found| found.best)))
            }
            None => coach(Job::rung_move(&game, Rung::from(rung), seed), |choice| {
                Answer::Move(choice.map(|choice| choice.played))
            }),
        },
        Question::Draw(computer) => {
            let sign = if game.position().turn() == computer { 1 } else { -1 };
            search(Task::analyse(game.clone(), Limits::millis(DRAW_OFFER_MS)), move |found| {
                Answer::Draw(
                    found.is_some_and(|found| accepts_draw(&game, computer, sign * found.score)),
                )
            })
        }
        Question::Hint => coach(Job::hint(&game), Answer::Hint),
        Question::Warning => coach(Job::warning(&game), Answer::Warning),
        Question::WhatHappened => coach(Job::what_happened(&game), Answer::WhatHappened),
        Question::Review(player) => coach(Job::review(&game, player), Answer::Review),
        Question::Judge { known, tried } => coach(Job::judge(&game, known, tried), Answer::Judge),
    }
}

fn search(
    mut task: Task,
    answer: impl Fn(Option<draughts_core::search::Analysis>) -> Answer + 'static,
) -> Work {
    Box::new(move |engine, slice_ms, clock| match engine.resume(&mut task, slice_ms, clock) {
        Poll::Ready(found) => Ok(answer(found)),
        Poll::Pending => Err(0),
    })
}

fn coach<T: 'static>(mut job: Job<T>, answer: fn(T) -> Answer) -> Work {
    Box::new(move |engine, slice_ms, clock| match job.resume(engine, slice_ms, clock) {
        Poll::Ready(found) => Ok(answer(found)),
        Poll::Pending => Err(job.percent()),
    })
}
