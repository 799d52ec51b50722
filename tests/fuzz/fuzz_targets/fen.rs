//! Any text reads without a panic, and a position that loads can be written, and played from.
#![no_main]

use draughts_core::notation::pdn;
use draughts_core::{Position, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::ALL {
        if let Some(Ok(record)) = pdn::read_position(text, variant) {
            let again = pdn::read_position(&record.game.start().to_fen(), record.game.variant());
            assert_eq!(again.unwrap().unwrap().game, record.game);
        }
        let Ok(position) = Position::from_fen_unchecked(variant, text) else { continue };
        assert_eq!(Position::from_fen_unchecked(variant, &position.to_fen()), Ok(position));
        for played in position.legal_moves().into_iter().take(4) {
            assert_eq!(position.parse_move(&position.move_text(played)).unwrap().to_move(), played);
        }
    }
});
