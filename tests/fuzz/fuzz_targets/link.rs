//! Any link reads without a panic, and a game that loads makes the same link and save again.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use draughts_app::storage::{Record, link};

/// A fuzzer cannot guess a checksum, so each input is also tried with the right one.
fn sealed(body: &[u8]) -> String {
    let bytes = [body, &crc32fast::hash(body).to_le_bytes()].concat();
    format!("{}{}", link::PREFIX, URL_SAFE_NO_PAD.encode(bytes))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for fragment in [String::from_utf8_lossy(bytes).into_owned(), sealed(bytes)] {
        let Ok(record) = link::decode(&fragment) else { continue };
        assert_eq!(link::decode(&link::encode(&record)).as_ref(), Ok(&record));
        assert_eq!(Record::from_json(&record.to_json()), Ok(record));
    }
});
