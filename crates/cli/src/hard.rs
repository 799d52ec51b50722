//! The engine as the page runs it.

use draughts_core::Variant;
use draughts_core::search::{Engine, NoClock};

/// The learned evaluation that the page fetches.
pub fn engine_data(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::English => include_bytes!("../../../web/data/engine-english.bin"),
        Variant::International => include_bytes!("../../../web/data/engine-international.bin"),
    }
}

/// Hard with its learned evaluation. [`complete_tables`] adds the endgame tables.
pub fn hard_engine(variant: Variant) -> Engine {
    let mut engine = Engine::new(variant, Engine::TABLE_MEGABYTES);
    if let Err(error) = engine.load_data(engine_data(variant)) {
        eprintln!("warning: {error}, so the built-in evaluation is used");
    }
    engine
}

/// Builds the endgame tables in one go, which takes a second or two on 8×8.
pub fn complete_tables(engine: &mut Engine) {
    engine.build_tables(f64::INFINITY, &NoClock);
}
