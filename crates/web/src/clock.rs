//! The steady clock, and the one on the wall.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// Local time, as milliseconds since 1970.
pub fn local_ms() -> f64 {
    let date = js_sys::Date::new_0();
    date.get_time() - date.get_timezone_offset() * 60_000.0
}
