//! FENs as people type them, and each way in which one can be wrong.

use draughts_core::notation::FenError;
use draughts_core::{Color, Position, Variant};

use Variant::{English, International};

#[test]
fn every_spelling_gives_the_same_position() {
    for fen in [
        "B:W21,22,K23,K24:B1,2",
        "B:B2,1:WK24,K23,22,21",
        "B:W21-22,K23-24:B1-2",
        "b:w21,22,k23,k24:b01,02.",
        " B : W 21 , 22, K 23 – 24 :\u{a0}B1,2, .\r\n",
        "B:W21 22 K23 K24:B1 2",
        "W:B:W21,22,K23,K24:B1,2",
        "\u{feff}B:W21,22,K23,K24:B1,2:H0:F1",
    ] {
        let read = Position::from_fen(English, fen).map(|position| position.to_fen());
        assert_eq!(read.as_deref(), Ok("B:W21,22,K23,K24:B1,2"), "{fen:?}");
    }
}

#[test]
fn start_positions_and_empty_sides_are_read() {
    for (variant, fen) in [(English, "B:W21-32:B1-12"), (International, "W:W31-50:B1-20")] {
        assert_eq!(Position::from_fen(variant, fen), Ok(Position::start(variant)));
    }
    for fen in ["B:W50:B", "W:W:BK1", "W:W:B"] {
        assert_eq!(Position::from_fen(International, fen).unwrap().to_fen(), fen);
    }
}

#[test]
fn each_fault_is_named() {
    let not_a_square = |text: &str| FenError::NotASquare(text.into());
    for (fen, error) in [
        ("", FenError::Shape),
        ("W:W21", FenError::Shape),
        ("W:W21:W22", FenError::Shape),
        ("W:21:B1", FenError::Shape),
        ("W:W21:B1:B2", FenError::Shape),
        ("X:W21:B1", FenError::SideToMove("X".into())),
        ("WB:W21:B1", FenError::SideToMove("WB".into())),
        (":W21:B1", FenError::SideToMove(String::new())),
        ("W:WK:B1", not_a_square("K")),
        ("W:W2é:B1", not_a_square("2é")),
        ("W:W22-21:B1", not_a_square("22-21")),
        ("W:W21-:B1", not_a_square("21-")),
        ("W:W9999999999999999999999999:B1", not_a_square("99999999999999999999")),
        ("W:W33:B1", FenError::OffBoard { square: 33, last: 32 }),
        ("W:W0:B1", FenError::OffBoard { square: 0, last: 32 }),
        ("W:W21-4000000000:B1", FenError::OffBoard { square: 4_000_000_000, last: 32 }),
        ("W:W21,K21:B1", FenError::GivenTwice(21)),
        ("W:W12-14:B13", FenError::GivenTwice(13)),
        ("W:W4:B9", FenError::ManOnCrowningRow(4)),
        ("W:W9:B29", FenError::ManOnCrowningRow(29)),
        ("W:W32:B1-13", FenError::TooManyPieces { color: Color::Black, count: 13, most: 12 }),
    ] {
        assert_eq!(Position::from_fen(English, fen), Err(error), "{fen:?}");
    }
}

#[test]
fn the_larger_board_has_its_own_bounds() {
    for (fen, error) in [
        ("W:W51:B1", FenError::OffBoard { square: 51, last: 50 }),
        ("W:W5:B29", FenError::ManOnCrowningRow(5)),
        ("W:W30-50:B1", FenError::TooManyPieces { color: Color::White, count: 21, most: 20 }),
    ] {
        assert_eq!(Position::from_fen(International, fen), Err(error), "{fen:?}");
    }
}

#[test]
fn an_unchecked_read_leaves_a_man_on_its_crowning_row() {
    let position = Position::from_fen_unchecked(English, "W:W4:B29").unwrap();
    assert_eq!((position.to_fen().as_str(), position.uncrowned_men().len()), ("W:W4:B29", 2));
}
