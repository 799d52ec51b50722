//! Any link reads without a panic, and a game that loads makes the same link and save again.
#![no_main]

use draughts_app::storage::{Record, link};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// A fuzzer cannot guess a checksum, so each input is also tried with the right one.
fn sealed(body: &[u8]) -> String {
    let bytes = [body, &draughts_core::checksum(body).to_le_bytes()].concat();
    // Unlike Base64, a link takes the lowest bits first.
    let byte = |index: usize| usize::from(bytes.get(index).copied().unwrap_or(0));
    let letter = |bit: usize| ALPHABET[(byte(bit / 8) | byte(bit / 8 + 1) << 8) >> (bit % 8) & 63];
    let text: String = (0..bytes.len() * 8).step_by(6).map(letter).map(char::from).collect();
    format!("{}{text}", link::PREFIX)
}

libfuzzer_sys::fuzz_target!(
    init: {
        let seed = include_bytes!("../seeds/link/played-game");
        link::decode(&sealed(seed)).expect("a sealed input gets past the checksum");
    },
    |bytes: &[u8]| {
        for fragment in [String::from_utf8_lossy(bytes).into_owned(), sealed(bytes)] {
            let Ok(record) = link::decode(&fragment) else { continue };
            assert_eq!(link::decode(&link::encode(&record)).as_ref(), Ok(&record));
            assert_eq!(Record::from_json(&record.to_json()), Ok(record));
        }
    }
);
