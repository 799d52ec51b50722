//! The page's connection to the engine, wherever that runs.

use std::rc::Rc;

use draughts_app::Event;
use draughts_engine::Service;
use gloo_events::EventListener;
use js_sys::Uint8Array;
use web_sys::Worker;

use crate::host::Host;
use crate::runner::{MESSAGES, Runner};
use crate::shell::{self, Input};
use crate::worker::{pack, unpack};

/// Half a frame, so that the page stays smooth while it searches.
const PAGE_SLICE_MS: f64 = 8.0;
/// Small enough to set up and clear without holding up the page.
const PAGE_TABLE_MEGABYTES: usize = 2;

/// Dropping it ends the engine.
pub enum EngineLink {
    Worker { worker: Worker, _listeners: [EventListener; 2] },
    Page(Rc<Runner>),
}

impl EngineLink {
    pub fn start(host: &Host, in_worker: bool) -> EngineLink {
        let Some(worker) = in_worker.then(|| host.spawn_worker().ok()).flatten() else {
            return EngineLink::Page(Runner::start(
                Service::new(PAGE_TABLE_MEGABYTES),
                PAGE_SLICE_MS,
                deliver,
            ));
        };
        let on_message = EventListener::new(&worker, "message", |event| {
            if let Some((channel, Some(bytes))) = unpack(event) {
                deliver(&channel, bytes);
            }
        });
        let on_error = EventListener::new(&worker, "error", |_| shell::send(Event::EngineDied));
        EngineLink::Worker { worker, _listeners: [on_message, on_error] }
    }

    pub fn send(&self, channel: &str, bytes: Option<Uint8Array>) {
        match self {
            EngineLink::Page(runner) => runner.receive(channel, bytes),
            EngineLink::Worker { worker, .. } => {
                let (message, handed_over) = pack(channel, bytes);
                let _ = worker.post_message_with_transfer(&message, &handed_over);
            }
        }
    }
}

impl Drop for EngineLink {
    fn drop(&mut self) {
        if let EngineLink::Worker { worker, .. } = self {
            worker.terminate();
        }
    }
}

fn deliver(channel: &str, bytes: Uint8Array) {
    match channel {
        MESSAGES => shell::send(Event::Engine(bytes.to_vec())),
        file => shell::enqueue(Input::Keep(file.to_owned(), bytes)),
    }
}
