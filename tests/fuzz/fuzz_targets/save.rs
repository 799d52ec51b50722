//! Any save reads without a panic, and a game or profile that loads can be saved again. A game can be shared.
#![no_main]

use draughts_app::storage::{Profile, Record, link};

libfuzzer_sys::fuzz_target!(|json: &str| {
    if let Ok(profile) = Profile::from_json(json) {
        assert_eq!(Profile::from_json(&profile.to_json()), Ok(profile));
    }
    let Ok(record) = Record::from_json(json) else { return };
    assert_eq!(link::decode(&link::encode(&record)).unwrap().game, record.game);
    assert_eq!(Record::from_json(&record.to_json()), Ok(record));
});
