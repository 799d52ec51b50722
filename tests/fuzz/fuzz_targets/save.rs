//! Any save reads without a panic, and a game that loads can be saved and shared again.
#![no_main]

use draughts_app::storage::{Record, link};

libfuzzer_sys::fuzz_target!(|json: &str| {
    let Ok(record) = Record::from_json(json) else { return };
    assert_eq!(link::decode(&link::encode(&record)).unwrap().game, record.game);
    assert_eq!(Record::from_json(&record.to_json()), Ok(record));
});
