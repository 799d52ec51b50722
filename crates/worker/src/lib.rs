//! The engine's wasm. web/host/engine.js runs it in a worker, or on the page where none can start.
#![cfg(target_arch = "wasm32")]

use draughts_core::Variant;
use draughts_core::search::{self, Clock};
use draughts_engine::{DataName, Output, Service, Spare};
use wasm_bindgen::prelude::*;

/// The channel of questions and answers. Any other channel is the name of a file.
const MESSAGES: &str = "";
/// Long enough that the pauses cost the search little, and short enough to cancel it promptly.
const WORKER_SLICE_MS: f64 = 120.0;
/// Half a frame, so that the page stays smooth while it searches.
const PAGE_SLICE_MS: f64 = 8.0;
/// Small enough to set up and clear without holding up the page.
const PAGE_TABLE_MEGABYTES: usize = 2;
/// After an answer the page moves a piece, which work on the endgame tables would compete with.
const REST_MS: u32 = 500;
/// A device that tells of less memory than this goes without the large endgame tables.
const AMPLE_GIGABYTES: f64 = 4.0;

#[wasm_bindgen]
extern "C" {
    pub type Outbox;

    #[wasm_bindgen(method)]
    fn post(this: &Outbox, channel: &str, bytes: Vec<u8>);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// In gigabytes. Only Chromium tells it.
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = deviceMemory)]
    static DEVICE_MEMORY: Option<f64>;
}

struct Performance;

impl Clock for Performance {
    fn now_ms(&self) -> f64 {
        now()
    }
}

fn spare() -> Spare {
    let is_short = DEVICE_MEMORY.with(|told| told.is_some_and(|it| it < AMPLE_GIGABYTES));
    if is_short { Spare::Time } else { Spare::TimeAndMemory }
}

/// Its methods return the milliseconds until `work` is next due, or nothing if there is no work.
#[wasm_bindgen]
pub struct Runner {
    service: Service,
    slice_ms: f64,
    outbox: Outbox,
}

#[wasm_bindgen]
impl Runner {
    #[wasm_bindgen(constructor)]
    pub fn new(outbox: Outbox, in_worker: bool) -> Runner {
        console_error_panic_hook::set_once();
        let (service, slice_ms) = match in_worker {
            true => (Service::default().sparing(spare()), WORKER_SLICE_MS),
            false => (Service::new(PAGE_TABLE_MEGABYTES), PAGE_SLICE_MS),
        };
        Runner { service, slice_ms, outbox }
    }

    pub fn receive(&mut self, channel: &str, bytes: Option<Vec<u8>>) -> Option<u32> {
        self.run(|service| match DataName::from_file_name(channel) {
            Some(name) => service.supply(name, bytes.as_deref()),
            None => service.receive(&bytes.unwrap_or_default()),
        })
    }

    pub fn work(&mut self) -> Option<u32> {
        let slice_ms = self.slice_ms;
        self.run(|service| service.work(slice_ms, &Performance))
    }

    fn run(&mut self, step: impl FnOnce(&mut Service)) -> Option<u32> {
        let was_asked = self.service.has_questions();
        step(&mut self.service);
        for output in self.service.take_outputs() {
            match output {
                Output::Message(bytes) => self.outbox.post(MESSAGES, bytes),
                Output::Keep { name, bytes } => self.outbox.post(&name.file_name(), bytes),
            }
        }
        let answered = was_asked && !self.service.has_questions();
        self.service.has_work().then_some(if answered { REST_MS } else { 0 })
    }
}

/// The nodes searched by the engine's benchmark, which is the count that `draughts bench` prints.
#[wasm_bindgen]
pub fn bench(international: bool, weights: Option<Vec<u8>>, depth: u8) -> Option<f64> {
    let variant = if international { Variant::International } else { Variant::English };
    search::bench(variant, weights.as_deref(), depth).ok().map(|nodes| nodes as f64)
}
