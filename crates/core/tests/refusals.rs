//! The reason given for each illegal choice, and the legal moves that call for a word.

use draughts_core::rules::{Refusal, Surprise};
use draughts_core::{Position, Square, Variant};

use Variant::{English, International};

fn squares(variant: Variant, numbers: &[u32]) -> Vec<Square> {
    numbers.iter().map(|&number| Square::from_number(variant, number).unwrap()).collect()
}

fn check(variant: Variant, fen: &str, path: &[u32]) -> Result<(), Refusal> {
    Position::from_fen(variant, fen).unwrap().check_path(&squares(variant, path))
}

#[test]
fn each_illegal_choice_names_its_rule() {
    let cases: [(Variant, &str, &[u32], Refusal); 18] = [
        (English, "B:W21-32:B1-12", &[15], Refusal::NoPiece),
        (English, "B:W21-32:B1-12", &[22], Refusal::OpponentsPiece),
        (English, "B:W21-32:B1-12", &[1], Refusal::Blocked),
        (English, "B:W21-32:B1-12", &[9, 18], Refusal::OutOfReach),
        (English, "B:W21-32:B1-12", &[9, 15], Refusal::OutOfReach),
        (English, "B:W32:B9,13", &[9, 13], Refusal::Occupied),
        (English, "B:W32:B14", &[14, 10], Refusal::StepsBackwards),
        (English, "W:W14:B1", &[14, 18], Refusal::StepsBackwards),
        (English, "B:W10:B14", &[14, 7], Refusal::CapturesBackwards),
        (English, "B:W10,18:B14", &[14, 7], Refusal::CapturesBackwards),
        (English, "B:W32:BK14", &[14, 7], Refusal::OutOfReach),
        (English, "B:W14,22:B9", &[9, 18, 23], Refusal::KeepJumping),
        (International, "W:W31-50:B1-20", &[46], Refusal::Blocked),
        (International, "W:W28:B1", &[28, 33], Refusal::StepsBackwards),
        (International, "B:W50:B28", &[28, 22], Refusal::StepsBackwards),
        (International, "W:W28:B1", &[28, 19], Refusal::OutOfReach),
        (International, "W:WK46,28:B1", &[46, 23], Refusal::OutOfReach),
        (International, "W:W35:B19,30", &[35, 24, 20], Refusal::KeepJumping),
    ];
    for (variant, fen, path, refusal) in cases {
        assert_eq!(check(variant, fen, path), Err(refusal), "{fen} {path:?}");
    }
}

#[test]
fn a_square_beyond_a_crowning_names_the_crowning_rule() {
    for (fen, path) in [
        ("W:W11:B6,7", &[11, 9][..]),
        ("W:W11:B6,7", &[11, 2, 9]),
        ("W:W11:B6,7,14", &[11, 18]),
        ("W:W20:B6,7,16", &[20, 11, 9]),
        ("B:W26,27:B22", &[22, 24]),
    ] {
        assert_eq!(check(English, fen, path), Err(Refusal::CrowningEndsMove), "{fen} {path:?}");
    }
    // Not even a king could go there, or the square lies on a legal route.
    for (fen, path) in [("W:W11:B7", [11, 9]), ("W:W11:B6,7", [11, 10]), ("W:W20:B6,7,16", [20, 2])]
    {
        assert!(matches!(check(English, fen, &path), Err(Refusal::MustCapture { .. })), "{fen}");
    }
}

#[test]
fn every_beginning_of_a_legal_route_is_accepted() {
    for path in [&[][..], &[35], &[35, 24], &[35, 24, 13]] {
        assert_eq!(check(International, "W:W31,35:B19,27,30", path), Ok(()));
    }
    // 8×8 has no majority rule.
    assert_eq!(check(English, "B:W14,16,22:B9,12", &[12, 19]), Ok(()));
}

#[test]
fn a_compulsory_capture_points_at_the_pieces_that_may_make_it() {
    let must_capture = |variant, capturers: &[u32]| {
        Err(Refusal::MustCapture { capturers: squares(variant, capturers).into_iter().collect() })
    };
    for path in [&[1][..], &[9, 13]] {
        assert_eq!(check(English, "B:W14,16,22:B1,9,12", path), must_capture(English, &[9, 12]));
    }
    // The man on 31 could take one piece, which the majority rule forbids.
    let fen = "W:W31,35,50:B19,27,30";
    assert_eq!(check(International, fen, &[50]), must_capture(International, &[35]));
}

#[test]
fn too_small_a_capture_gives_both_counts_and_a_longest_route() {
    let cases: [(&str, &[u32], u32, &str); 4] = [
        ("W:W31,35:B19,27,30", &[31], 1, "35x24x13"),
        ("W:W33:B18,28,K29", &[33, 24], 1, "33x22x13"),
        ("W:WK46:B13,23", &[46, 14], 1, "46x19x8"),
        ("W:W45:B9,19,29,30,40", &[45, 34, 25], 2, "45x34x23x14x3"),
    ];
    for (fen, path, fewer, route) in cases {
        let Err(Refusal::TooFew { takes, longest }) = check(International, fen, path) else {
            panic!("{fen} {path:?} was not refused by the majority rule");
        };
        assert_eq!((takes, longest.text(International).as_str()), (fewer, route));
    }
}

#[test]
fn surprising_rules_are_reported_only_when_a_move_shows_them() {
    use Surprise::{BackwardCapture, CrowningStopsChain, FlyingKing, PassedFarRow};
    let cases: [(Variant, &str, &str, &[Surprise]); 14] = [
        (International, "W:W28:B33", "28x39", &[BackwardCapture]),
        (International, "B:W22:B28", "28x17", &[BackwardCapture]),
        (International, "W:W28:B22", "28x17", &[]),
        (International, "W:W13:B7,8", "13x2x11", &[PassedFarRow, BackwardCapture]),
        (International, "W:W13:B8", "13x2", &[]),
        (International, "W:WK46:B1", "46-37", &[FlyingKing]),
        (International, "W:WK46:B1", "46-41", &[]),
        (International, "W:WK46:B23", "46x19", &[FlyingKing]),
        (International, "W:WK46:B41", "46x32", &[FlyingKing]),
        (International, "W:WK28:B33", "28x39", &[]),
        (English, "W:W11:B6,7", "11x2", &[CrowningStopsChain]),
        (English, "W:W11:B6,7,9", "11x2", &[]),
        (English, "W:WK11:B6,7", "11x2x9", &[]),
        (English, "W:W7:B6", "7-2", &[]),
    ];
    for (variant, fen, played, expected) in cases {
        let position = Position::from_fen(variant, fen).unwrap();
        let route = position.parse_move(played).unwrap();
        assert_eq!(position.surprises(&route), expected, "{fen} {played}");
    }
}
