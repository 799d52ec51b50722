//! The browser shell. One wasm file runs both the page and its engine's worker.
#![cfg(target_arch = "wasm32")]

mod audio;
mod clock;
pub mod dom;
mod engine_link;
mod errands;
mod focus;
mod host;
mod input;
pub mod paint;
mod runner;
mod shell;
pub mod storage;
mod surroundings;
mod transfer;
mod worker;

use wasm_bindgen::prelude::*;

/// Starts the game in `#game`.
#[wasm_bindgen]
pub fn run_page(host: host::Host) -> Result<(), JsValue> {
    host::report_panics_to(host.clone());
    shell::start(host)
}

/// Serves the engine inside a worker.
#[wasm_bindgen]
pub fn run_worker() {
    console_error_panic_hook::set_once();
    worker::serve();
}

/// The nodes searched by the engine's benchmark, which is the same count that `draughts bench` prints.
#[wasm_bindgen]
pub fn bench(international: bool, data: Option<Vec<u8>>, depth: u8) -> Option<f64> {
    let variant = draughts_core::Variant::ALL[usize::from(international)];
    draughts_core::search::bench(variant, data.as_deref(), depth).ok().map(|nodes| nodes as f64)
}
