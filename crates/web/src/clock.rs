//! The steady clock, which a page and a worker both have.

use draughts_core::search::Clock;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

pub struct Performance;

impl Clock for Performance {
    fn now_ms(&self) -> f64 {
        now()
    }
}
