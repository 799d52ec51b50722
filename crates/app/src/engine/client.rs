//! The page's end: it remembers what was asked, and replaces an engine that dies or falls silent.

use draughts_core::{Game, Variant};
use draughts_engine::DataName;
use draughts_engine::protocol::{self, Answer, Order, Question, Reply, Request};

use crate::event::Effect;

/// A working engine reports several times a second, so this much silence means it has hung.
const SILENCE_MS: f64 = 3000.0;
/// After this many workers in a row have failed, the engine runs on the page.
const WORKERS_TRIED: u8 = 3;

/// What the engine has to say to a screen.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Answer(Question, Answer),
    /// How much of a review is done, from 0 to 100.
    Progress(u8),
    NoData,
}

/// What the running engine has been handed for the game it is on.
#[derive(Default)]
struct Supplied {
    variant: Option<Variant>,
    data: bool,
    tables: bool,
}

#[derive(Default)]
pub struct Client {
    effects: Vec<Effect>,
    started: bool,
    ready: bool,
    failures: u8,
    heard_at: f64,
    last_id: u32,
    pending: Vec<Request>,
    supplied: Supplied,
}

impl Client {
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Starts the engine if it is not running, so that it is ready by the first question.
    pub fn warm_up(&mut self, now: f64) {
        if !self.started {
            self.start(now);
        }
    }

    pub fn running(&mut self, now: f64) {
        self.heard_at = now;
    }

    pub fn missing(&mut self) {
        self.started = false;
    }

    fn start(&mut self, now: f64) {
        (self.started, self.ready, self.heard_at) = (true, false, now + 60_000.0);
        self.supplied = Supplied::default();
        self.effects.push(Effect::StartEngine { in_worker: self.failures < WORKERS_TRIED });
    }

    pub fn ask(&mut self, game: &Game, question: Question, now: f64) {
        self.warm_up(now);
        if self.pending.is_empty() && self.ready {
            self.heard_at = now;
        }
        self.last_id += 1;
        let request = Request {
            id: self.last_id,
            start: *game.start(),
            moves: game.moves().to_vec(),
            question,
        };
        if self.ready {
            self.send(request.clone());
        }
        self.pending.push(request);
    }

    /// Drops every open question. Their answers will be ignored if they still come.
    pub fn cancel_all(&mut self) {
        for request in self.pending.iter().filter(|_| self.ready) {
            self.effects.push(Effect::ToEngine(protocol::encode(&Order::Cancel(request.id))));
        }
        self.pending.clear();
    }

    fn send(&mut self, request: Request) {
        let variant = request.start.variant();
        let (data, tables) = match request.question {
            // Nothing is downloaded before the first move.
            _ if request.moves.is_empty() => (false, false),
            Question::HardMove { .. } => (true, true),
            Question::RungMove { .. } => (true, false),
            Question::Hint | Question::Review(_) | Question::Judge { .. } => (true, false),
            Question::Draw(_) | Question::Warning | Question::WhatHappened => (false, false),
        };
        self.effects.push(Effect::ToEngine(protocol::encode(&Order::Ask(request))));
        if self.supplied.variant != Some(variant) {
            self.supplied = Supplied { variant: Some(variant), ..Supplied::default() };
        }
        if data && !std::mem::replace(&mut self.supplied.data, true) {
            self.effects.push(Effect::FetchForEngine(DataName::Weights(variant)));
        }
        if tables && !std::mem::replace(&mut self.supplied.tables, true) {
            self.effects.push(Effect::RecallForEngine(DataName::Tables(variant)));
        }
    }

    pub fn receive(&mut self, message: &[u8], now: f64) -> Option<News> {
        let reply = protocol::decode(message)?;
        self.heard_at = now;
        match reply {
            Reply::Ready => {
                self.ready = true;
                self.pending.clone().into_iter().for_each(|request| self.send(request));
                None
            }
            Reply::Working { id, percent } => {
                let reviewing = |request: &Request| {
                    request.id == id && matches!(request.question, Question::Review(_))
                };
                self.pending.iter().any(reviewing).then_some(News::Progress(percent))
            }
            Reply::Answer { id, answer } => {
                let asked = self.pending.iter().position(|request| request.id == id)?;
                let question = self.pending.remove(asked).question;
                if self.failures < WORKERS_TRIED {
                    self.failures = 0;
                }
                Some(News::Answer(question, answer))
            }
            Reply::Data { usable, .. } => (!usable).then_some(News::NoData),
        }
    }

    /// Gives up on the running engine. Open questions go to its successor.
    pub fn replace(&mut self, now: f64) {
        self.failures = self.failures.saturating_add(1);
        self.start(now);
    }

    /// When the engine will have been silent for too long.
    pub fn deadline(&self) -> Option<f64> {
        (!self.pending.is_empty()).then_some(self.heard_at + SILENCE_MS)
    }

    pub fn tick(&mut self, now: f64) {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.replace(now);
        }
    }
}
