//! Remembers what was asked, loads the engine and its data, and replaces one that dies or falls silent.

use std::rc::{Rc, Weak};

use draughts_core::{Game, Variant};
use draughts_engine::protocol::{self, Answer, Order, Question, Reply, Request};
use draughts_engine::{DataName, TableUse};

use super::ticket::{NoEngine, Pondering, Slot, Ticket};
use crate::event::Effect;
use crate::loadable::Loadable;

/// A working engine reports several times a second, so this much silence means it has hung.
const SILENCE_MS: f64 = 3000.0;
/// After this many workers in a row have failed, the engine runs on the page.
const WORKERS_TRIED: u8 = 3;
/// After this many failures in all, the open questions are given up.
const ENGINES_TRIED: u8 = WORKERS_TRIED + 3;

struct Open {
    request: Request,
    slot: Weak<Slot>,
    sent: bool,
    uses_weights: bool,
    uses_tables: bool,
}

/// An engine whose module has arrived.
#[derive(Default)]
struct Running {
    /// It has said that it listens. Whatever is posted earlier is lost.
    listens: bool,
    /// Since when it has owed a message.
    silent_since: Option<f64>,
    /// The game that it is set up for, which its data belongs to.
    variant: Option<Variant>,
    weights: Loadable,
    tables: Loadable,
}

#[derive(Default)]
pub struct Client {
    engine: Loadable<Running>,
    /// Oldest first.
    open: Vec<Open>,
    pondering: Option<(u32, Weak<()>)>,
    last_id: u32,
    failures: u8,
    effects: Vec<Effect>,
}

impl Client {
    /// Loads the engine if it is not running, so that it is ready by the first question.
    pub fn warm_up(&mut self) {
        if self.engine.want() {
            self.effects.push(Effect::StartEngine { in_worker: self.failures < WORKERS_TRIED });
        }
    }

    pub(super) fn ask<T>(
        &mut self,
        game: &Game,
        question: Question,
        read: fn(Answer) -> Option<T>,
    ) -> Ticket<T> {
        self.warm_up();
        let uses_weights = question.uses_weights(game);
        let uses_tables = question.table_use(game) != TableUse::None;
        let request = self.request(game, question);
        let slot = Rc::default();
        self.open.push(Open {
            request,
            slot: Rc::downgrade(&slot),
            sent: false,
            uses_weights,
            uses_tables,
        });
        Ticket { slot, read }
    }

    fn request(&mut self, game: &Game, question: Question) -> Request {
        self.last_id += 1;
        let (start, moves) = (*game.start(), game.moves().to_vec());
        Request { id: self.last_id, start, moves, draws: game.draws(), question }
    }

    /// Nothing is loaded for this, so it needs an engine that has been asked about the same variant.
    pub fn ponder(&mut self, game: &Game, think_ms: u32) -> Option<Pondering> {
        self.engine.ready().filter(|engine| engine.variant == Some(game.variant()))?;
        let (request, held) =
            (self.request(game, Question::HardMove { think_ms, seed: 0 }), Rc::new(()));
        self.pondering = Some((request.id, Rc::downgrade(&held)));
        self.effects.push(Effect::ToEngine(protocol::encode(&Order::Ponder(request))));
        Some(Pondering(held))
    }

    /// Whether a question would be worked on at once, with no download to wait for.
    pub fn listens(&self) -> bool {
        self.engine.ready().is_some_and(|engine| engine.listens)
    }

    pub fn data(&self, name: DataName) -> Loadable {
        match (self.engine.ready().filter(|engine| engine.variant == Some(name.variant())), name) {
            (None, _) => Loadable::Absent,
            (Some(engine), DataName::Weights(_)) => engine.weights,
            (Some(engine), DataName::Tables(_)) => engine.tables,
        }
    }

    /// Cancels the questions whose tickets are gone and sends the new ones. Ends every update.
    pub fn flush(&mut self, now: f64) -> Vec<Effect> {
        let mut effects = std::mem::take(&mut self.effects);
        let dropped = self.open.extract_if(.., |open| open.slot.strong_count() == 0);
        let pondered = self.pondering.take_if(|(_, held)| held.strong_count() == 0).map(|it| it.0);
        let cancelled =
            dropped.filter(|open| open.sent).map(|open| open.request.id).chain(pondered);
        effects.extend(cancelled.map(|id| Effect::ToEngine(protocol::encode(&Order::Cancel(id)))));
        let Loadable::Ready(engine) = &mut self.engine else { return effects };
        engine.silent_since = self.open.first().and(engine.silent_since.or(Some(now)));
        // The engine holds one game at a time, so a question about the other waits its turn.
        let variant = self.open.first().map(|open| open.request.start.variant());
        let due =
            self.open.iter_mut().take_while(|open| Some(open.request.start.variant()) == variant);
        for open in due {
            if engine.listens && !std::mem::replace(&mut open.sent, true) {
                engine.send(open, &mut effects);
            }
        }
        effects
    }

    pub fn started(&mut self) {
        if !matches!(self.engine, Loadable::Ready(_)) {
            self.engine = Loadable::Ready(Running::default());
        }
    }

    /// The module could not be fetched, or will not run. The next question tries again.
    pub fn missing(&mut self) {
        self.engine = Loadable::Failed;
        for slot in self.open.drain(..).filter_map(|open| open.slot.upgrade()) {
            slot.outcome.replace(Some(Err(NoEngine)));
        }
    }

    pub fn receive(&mut self, message: &[u8]) {
        let (Some(reply), Loadable::Ready(engine)) = (protocol::decode(message), &mut self.engine)
        else {
            return;
        };
        engine.silent_since = None;
        let place = |id| self.open.iter().position(|open| open.request.id == id);
        match reply {
            Reply::Ready => engine.listens = true,
            Reply::Working { id, percent } => {
                if let Some(slot) = place(id).and_then(|place| self.open[place].slot.upgrade()) {
                    slot.percent.set(percent);
                }
            }
            Reply::Answer { id, answer } => {
                let Some(place) = place(id) else { return };
                if let Some(slot) = self.open.remove(place).slot.upgrade() {
                    slot.outcome.replace(Some(Ok(answer)));
                }
                if self.failures < WORKERS_TRIED {
                    self.failures = 0;
                }
            }
            Reply::Data { name, .. } if Some(name.variant()) != engine.variant => {}
            Reply::Data { name, usable } => *engine.data_mut(name) = usable.then_some(()).into(),
            Reply::BestSoFar { .. } => {}
        }
    }

    /// Gives up on the running engine. Open questions go to its successor.
    pub fn restart(&mut self) {
        self.failures = self.failures.saturating_add(1);
        if self.failures >= ENGINES_TRIED {
            self.failures = WORKERS_TRIED;
            return self.missing();
        }
        self.engine = Loadable::Absent;
        self.open.iter_mut().for_each(|open| open.sent = false);
        self.warm_up();
    }

    /// When the engine will have been silent for too long.
    pub fn deadline(&self) -> Option<f64> {
        Some(self.engine.ready()?.silent_since? + SILENCE_MS)
    }

    pub fn tick(&mut self, now: f64) {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.restart();
        }
    }
}

impl Running {
    fn data_mut(&mut self, name: DataName) -> &mut Loadable {
        match name {
            DataName::Weights(_) => &mut self.weights,
            DataName::Tables(_) => &mut self.tables,
        }
    }

    /// Sends a question, and after it the data that it gains from. No answer waits for a download.
    fn send(&mut self, open: &Open, effects: &mut Vec<Effect>) {
        let request = &open.request;
        let variant = request.start.variant();
        if self.variant.replace(variant) != Some(variant) {
            (self.weights, self.tables) = (Loadable::Absent, Loadable::Absent);
        }
        effects.push(Effect::ToEngine(protocol::encode(&Order::Ask(request.clone()))));
        if open.uses_weights && self.weights.want() {
            effects.push(Effect::FetchForEngine(DataName::Weights(variant)));
        }
        if open.uses_tables && self.tables.want() {
            effects.push(Effect::RecallForEngine(DataName::Tables(variant)));
        }
    }
}

#[cfg(test)]
mod tests {
    use draughts_core::Position;
    use draughts_core::search::NoClock;
    use draughts_engine::{Output, Service};

    use super::*;

    /// Passes messages both ways until there are none, and returns how many answers came.
    fn converse(client: &mut Client, service: &mut Service) -> usize {
        let mut answers = 0;
        loop {
            for effect in client.flush(0.0) {
                let Effect::ToEngine(order) = effect else { continue };
                service.receive(&order);
            }
            service.work(f64::INFINITY, &NoClock);
            let outputs = service.take_outputs();
            if outputs.is_empty() {
                return answers;
            }
            for output in outputs {
                let Output::Message(reply) = output else { continue };
                answers +=
                    usize::from(matches!(protocol::decode(&reply), Some(Reply::Answer { .. })));
                client.receive(&reply);
            }
        }
    }

    #[test]
    fn a_dropped_ticket_cancels_its_question_alone_in_either_game() {
        let (mut client, mut service) = (Client::default(), Service::new(1));
        client.started();
        converse(&mut client, &mut service);
        let [english, international] = Variant::ALL.map(|it| Game::new(Position::start(it)));
        let [first, dropped, other_game] =
            [&english, &english, &international].map(|game| client.rung_move(game, 1.into(), 0));
        for effect in client.flush(0.0) {
            let Effect::ToEngine(order) = effect else { continue };
            service.receive(&order);
        }
        drop(dropped);
        assert_eq!(converse(&mut client, &mut service), 2);
        for (ticket, game) in [(first, english), (other_game, international)] {
            let chosen = ticket.take().unwrap().unwrap().unwrap();
            assert!(game.position().legal_moves().contains(&chosen));
        }
    }
}
