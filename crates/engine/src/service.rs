//! The engine's end. It works in slices, so it can run in a worker or on the page, and can be cancelled.

use draughts_core::eval::Unpacking;
use draughts_core::search::{Clock, Engine, NoClock};
use draughts_core::{Game, Position, Variant};

use crate::data::DataName;
use crate::needs::TableUse;
use crate::pondering::{Pondering, Spare};
use crate::protocol::{self, Order, Question, Reply, Request};
use crate::work::{Progress, Work, work_for};

/// How long [`TableUse::WaitsAWhile`] is, out of a review's ten seconds.
const A_WHILE_MS: f64 = 2_400.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// An encoded [`Reply`].
    Message(Vec<u8>),
    /// To be kept on the device and handed back through [`Service::supply`].
    Keep { name: DataName, bytes: Vec<u8> },
}

struct Asked {
    id: u32,
    percent: u8,
    work: Work,
    /// The position whose tables it waits for, and for how much longer.
    ending: Position,
    patience_ms: f64,
    stopped: bool,
}

/// A clock that asks a search to finish now.
struct Stopping<'a>(&'a dyn Clock);

impl Clock for Stopping<'_> {
    fn now_ms(&self) -> f64 {
        self.0.now_ms()
    }

    fn stop_requested(&self) -> bool {
        true
    }
}

pub struct Service {
    /// Only one game's engine is in memory at a time.
    engine: Option<Engine>,
    table_megabytes: usize,
    queue: Vec<Asked>,
    /// Weights that came in mid-question, which now waits for them.
    unpacking: Option<Unpacking>,
    building_tables: bool,
    spare: Spare,
    pondering: Option<Pondering>,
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
            spare: Spare::Nothing,
            pondering: None,
            outputs: Vec::new(),
        };
        service.reply(&Reply::Ready);
        service
    }

    #[must_use]
    pub fn sparing(self, spare: Spare) -> Service {
        Service { spare, ..self }
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    fn reply(&mut self, reply: &Reply) {
        self.outputs.push(Output::Message(protocol::encode(reply)));
    }

    /// Takes an encoded [`Order`].
    pub fn receive(&mut self, message: &[u8]) {
        match protocol::decode(message) {
            Some(Order::Ask(Request { id, start, moves, draws, question })) => {
                let Ok(game) = Game::replay(start, &moves) else { return };
                let game = game.with_draws(draws);
                self.switch_to(game.variant());
                let patience_ms = match question.table_use(&game) {
                    TableUse::WaitsFor => f64::INFINITY,
                    TableUse::WaitsAWhile => A_WHILE_MS,
                    TableUse::Prepares | TableUse::None => 0.0,
                };
                let (ending, work) = (*game.position(), work_for(game, question));
                self.queue.push(Asked {
                    id,
                    percent: 0,
                    work,
                    ending,
                    patience_ms,
                    stopped: false,
                });
            }
            Some(Order::Cancel(id)) => {
                self.queue.retain(|asked| asked.id != id);
                self.pondering.take_if(|pondering| pondering.id == id);
            }
            Some(Order::Ponder(request)) => self.pondering = self.pondering_for(request),
            Some(Order::Stop(id)) => {
                self.queue.iter_mut().for_each(|asked| asked.stopped |= asked.id == id);
            }
            Some(Order::NewGame(variant)) => {
                self.switch_to(variant);
                self.engine.iter_mut().for_each(Engine::clear);
            }
            None => {}
        }
    }

    fn pondering_for(&self, request: Request) -> Option<Pondering> {
        let Request { id, start, moves, draws, question } = request;
        let Question::HardMove { think_ms, .. } = question else { return None };
        let game = Game::replay(start, &moves).ok()?.with_draws(draws);
        (self.spare > Spare::Nothing && self.engine.as_ref()?.variant() == game.variant())
            .then(|| Pondering::new(id, game, think_ms, self.spare))
    }

    fn switch_to(&mut self, variant: Variant) {
        if self.engine.as_ref().is_none_or(|engine| engine.variant() != variant) {
            self.engine = None;
            self.queue.clear();
            self.unpacking = None;
            self.pondering = None;
            self.building_tables = false;
            self.engine = Some(Engine::new(variant, self.table_megabytes));
        }
    }

    /// Takes a file that the page asked to have fetched or recalled; `None` if it could not be had.
    pub fn supply(&mut self, name: DataName, bytes: Option<&[u8]>) {
        let engine = self.engine.as_mut().filter(|engine| engine.variant() == name.variant());
        let Some(engine) = engine else { return };
        match name {
            // A question that could not wait for the device's answer has had them built.
            DataName::Tables(_) if engine.tables_percent() == 100 => {}
            DataName::Tables(_) => {
                self.building_tables =
                    bytes.is_none_or(|bytes| engine.import_tables(bytes).is_err());
                if !self.building_tables {
                    self.reply(&Reply::Data { name, usable: true });
                }
            }
            DataName::Weights(variant) => {
                self.unpacking = bytes.and_then(|bytes| Unpacking::start(variant, bytes).ok());
                if self.unpacking.is_none() {
                    self.reply(&Reply::Data { name, usable: false });
                } else if !self.has_questions() {
                    // Left for the next question, it would make that answer late.
                    self.unpack_weights(f64::INFINITY, &NoClock);
                }
            }
        }
    }

    pub fn has_work(&self) -> bool {
        self.has_questions() || self.building_tables || self.pondering.is_some()
    }

    pub fn has_questions(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Works for about `slice_ms`. Endgame tables are built for a question that waits for them, or
    /// while there is no question. Pondering comes last.
    pub fn work(&mut self, slice_ms: f64, clock: &dyn Clock) {
        let Some(engine) = &mut self.engine else { return };
        if let Some(&Asked { id, ending, patience_ms, .. }) = self.queue.first()
            && patience_ms > 0.0
            && !engine.has_tables_for(&ending)
        {
            // The device may yet supply them, but its storage can take seconds to say no.
            let started = clock.now_ms();
            let built = self.build_tables(slice_ms.min(patience_ms), clock);
            self.queue[0].patience_ms -= clock.now_ms() - started;
            // A review's own progress must not run backwards.
            let percent = if patience_ms.is_finite() { 0 } else { built };
            self.reply(&Reply::Working { id, percent });
        } else if let Some(Asked { id, percent, work, stopped, .. }) = self.queue.first_mut() {
            let id = *id;
            let progress = match self.unpacking {
                Some(_) => Progress::Percent(*percent),
                None if *stopped => work(engine, slice_ms, &Stopping(clock)),
                None => work(engine, slice_ms, clock),
            };
            let reply = match progress {
                Progress::Done(answer) => {
                    drop(self.queue.remove(0));
                    Reply::Answer { id, answer }
                }
                Progress::Percent(done) => {
                    *percent = done;
                    Reply::Working { id, percent: done }
                }
                Progress::BestSoFar(found) => Reply::BestSoFar { id, found },
            };
            self.reply(&reply);
            self.unpack_weights(slice_ms, clock);
        } else if self.building_tables {
            self.build_tables(slice_ms / 2.0, clock);
        } else {
            self.pondering.take_if(|pondering| pondering.work(engine, clock));
        }
    }

    /// Returns how much is done, from 0 to 100.
    fn build_tables(&mut self, slice_ms: f64, clock: &dyn Clock) -> u8 {
        let Some(engine) = &mut self.engine else { return 0 };
        if !engine.build_tables(slice_ms, clock) {
            return engine.tables_percent();
        }
        self.building_tables = false;
        let name = DataName::Tables(engine.variant());
        self.outputs.extend(engine.export_tables().map(|bytes| Output::Keep { name, bytes }));
        self.reply(&Reply::Data { name, usable: true });
        100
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
        let name = DataName::Weights(engine.variant());
        let usable = weights.and_then(|weights| engine.use_weights(weights)).is_ok();
        self.reply(&Reply::Data { name, usable });
    }
}
