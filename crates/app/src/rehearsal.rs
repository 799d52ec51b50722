//! A turn against the computer that nobody sees.
//!
//! Browsers compile each wasm function at its first call, and the page shares the result with its
//! worker. A worker that rehearses therefore spares the player's first move that wait.

use draughts_core::search::NoClock;

use crate::engine::{Output, Service};
use crate::event::{Environment, PointerPhase, Surroundings};
use crate::storage::Store;
use crate::{App, Effect, Event};

/// The centres of 11 and 15 in 5 vs 10, as shares of the board.
const TAPS: [(f64, f64); 2] = [(2.5 / 8.0, 5.5 / 8.0), (3.5 / 8.0, 4.5 / 8.0)];
const STEP_MS: f64 = 150.0;
const STEPS: usize = 12;

struct Nowhere;

impl Store for Nowhere {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&mut self, _: &str, _: &str) -> bool {
        true
    }

    fn remove(&mut self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Plays the turn, and returns the app as it left it.
pub fn rehearse() -> App {
    let environment = Environment { query: "opponent=easy".into(), ..Environment::default() };
    let mut app = App::new(environment, Surroundings::default(), Box::new(Nowhere), 0.0);
    let (mut engine, mut events) = (Service::new(1), Vec::new());
    for (x, y) in TAPS {
        events.push(Event::Pointer { phase: PointerPhase::Down, x, y });
        events.push(Event::Pointer { phase: PointerPhase::Up, x, y });
    }
    for step in 0..STEPS {
        let event = if events.is_empty() { Event::Tick } else { events.remove(0) };
        for effect in app.update(event, step as f64 * STEP_MS) {
            if let Effect::ToEngine(message) = effect {
                engine.receive(&message);
            }
        }
        engine.work(STEP_MS, &NoClock);
        for output in engine.take_outputs() {
            if let Output::Message(message) = output {
                events.push(Event::Engine(message));
            }
        }
        std::hint::black_box((app.scene(), app.wake()));
    }
    std::hint::black_box(app.view());
    app
}

#[test]
fn the_rehearsal_reaches_the_end_of_the_computers_reply() {
    let app = rehearse();
    assert_eq!(app.screen().unwrap().game_so_far().moves().len(), 2);
    assert_eq!(app.view().attribute("data-state"), Some("human"));
}
