//! Bad games: what is said, and what still loads.

use draughts_core::notation::FenError;
use draughts_core::notation::pdn::Cause;
use draughts_core::rules::Refusal;

use crate::{comments, error, moves, only, outline, read_all};

#[test]
fn an_illegal_move_names_its_game_line_text_and_rule() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text =
            "11-15 *\n\n[Event \"b\"]\n1. 32-28 {a\nb} 19-23\n2. 37–32 {c} 14-19 1-0\n\n9-13 *"
                .replace('\n', line_end);
        assert_eq!(outline(&text), ["11-15", "32-28 19-23!", "9-13"]);
        let record = read_all(&text).remove(1).unwrap();
        assert_eq!(comments(&record)[0], (1, "a b"));
        assert!(record.comments.iter().all(|comment| comment.ply <= 2));
        assert_eq!(
            record.error.unwrap().to_string(),
            "game 2, line 6, \"37–32\": illegal move: capturing is compulsory, and this is no legal capture"
        );
    }
}

#[test]
fn the_rule_is_found_for_short_captures_too() {
    let refusal = |fen: &str, played: &str| match error(&format!("[FEN \"{fen}\"] {played}")).cause
    {
        Cause::Illegal(refusal) => refusal,
        other => panic!("{other}"),
    };
    assert_eq!(refusal("W:W45:B40,29,18", "45x23"), Refusal::KeepJumping);
    assert_eq!(refusal("W:W45:B40,29,18", "45x34x23"), Refusal::KeepJumping);
    assert_eq!(refusal("W:W45:B1", "45-50"), Refusal::StepsBackwards);
    assert_eq!(refusal("W:W45:B1", "44-40"), Refusal::NoPiece);
    assert_eq!(refusal("W:W45:B1", "1-6"), Refusal::OpponentsPiece);
    assert_eq!(refusal("W:W45:B1", "45-40-34"), Refusal::KeepJumping);
    let Refusal::TooFew { takes, longest } = refusal("W:W43:B38,27,39,29,18", "43x21") else {
        panic!("the majority rule was not named");
    };
    assert_eq!((takes, longest.hops.len()), (2, 3));
    assert_eq!(error("32-28 19-51").cause, Cause::OffBoard(51));
    assert_eq!(error("11-15 33-29").cause, Cause::OffBoard(33));
}

#[test]
fn a_capture_that_nothing_settles_is_not_guessed() {
    let text = "[FEN \"B:WK4:B1,13,20,32,37\"]\n1-6\n4x15 6-11 *";
    let record = only(text).unwrap();
    assert_eq!(moves(&record), "1-6");
    let error = error(text);
    assert_eq!((error.line, error.text.as_str(), error.cause), (3, "4x15", Cause::Ambiguous));
}

#[test]
fn a_mistyped_move_is_never_passed_over_as_prose() {
    for word in ["19-", "l9-23", "1g-23", "19-z3", "19x", "then19-23", "19-23456", "c3-d4", "/FEN"]
    {
        let text = format!("[Event \"a\"] 1. 32-28 {word}");
        assert_eq!(outline(&text), ["32-28!"], "{word}");
        let error = error(&text);
        assert_eq!((error.text.as_str(), error.cause), (word, Cause::Unreadable));
    }
    assert_eq!(error("[Event \"a\"] 1. 3228 1923").cause, Cause::Unreadable);
    assert_eq!(error("[Event \"chess\"] 1. e4 e5").cause, Cause::Unreadable);
}

#[test]
fn a_stray_bracket_spoils_only_the_rest_of_its_game() {
    for (fault, cause) in [
        ("{ open", Cause::Unclosed('{')),
        ("( (18-23)", Cause::Unclosed('(')),
        ("[ open", Cause::Unclosed('[')),
        ("{ a { b } }", Cause::Unopened('}')),
        (")", Cause::Unopened(')')),
    ] {
        let first = format!("[Event \"a\"]\n1. 32-28\n{fault} 19-23 *\n\n");
        let error = error(&first);
        assert_eq!((error.line, error.cause), (3, cause));
        assert_eq!(outline(&(first + "[Event \"b\"]\n11-15 {c} *")), ["32-28!", "11-15"]);
    }
}

#[test]
fn a_bad_or_cut_fen_loads_nothing() {
    let error = only("[Event \"a\"]\n[FEN \"W:W51:B1\"] *").unwrap_err();
    let cause = Cause::Fen(FenError::OffBoard { square: 51, last: 50 });
    assert_eq!((error.line, error.cause), (2, cause));
    assert_eq!(only("[FEN \"W:W31:B1,2").unwrap_err().cause, Cause::Unclosed('['));
    let crowded = only("[FEN \"W:W30-50:B1\"]").unwrap_err().cause;
    assert!(matches!(crowded, Cause::Fen(FenError::TooManyPieces { count: 21, .. })));
}
