//! Where one game ends and the next begins.

use draughts_core::notation::pdn::{self, FileError};

use crate::outline;

#[test]
fn games_part_at_a_result_a_tag_or_a_new_first_move() {
    for text in [
        "[Event \"a\"]\n1. 32-28 19-23 1-0\n\n[Event \"b\"]\n1. 11-15 *",
        "[Event \"a\"] 1. 32-28 19-23 0-1[Event \"b\"] 1. 11-15",
        "[Event \"a\"]\n1. 32-28 19-23\n[White \"b\"]\n1. 11-15",
        "[Event \"a\"]\n\n[White \"w\"]\n\n\n1. 32-28 19-23 * 11-15",
        "[Event \"a\"]\n[Result \"*\"]\n[Result \"*\"]\n32-28 19-23 * * 1-0 11-15",
        "32-28 19-23 * 11-15 *",
        "1. 32-28 19-23\n\n1. 11-15",
        "1. 32-28 19-23\n[Event \"b\"] 11-15",
        "[Event \"a\"] 1. 32-28 19-23 *\r\u{feff}[Event \"b\"]\r11-15 *\0\0",
        "[Event \"a\"] 1. 32-28 19-23 *\n\n2. Next: rounds 1-5\n10x10 games\n[Event \"b\"] 11-15",
    ] {
        assert_eq!(outline(text), ["32-28 19-23", "11-15"], "{text:?}");
    }
}

#[test]
fn games_with_only_tags_are_games() {
    for text in [
        "[Event \"a\"] *\n[White \"b\"] 11-15",
        "[Event \"a\"]\n\n[White \"a\"]\n[Event \"b\"] 11-15",
        "[Event \"a\"]\n[FEN \"W:W50:B1\"]\n[Event \"b\"] 11-15",
        "[Event \"a\"]\n[White \"a\"]\n\n[White \"b\"] 11-15",
        "[Event \"a\"]\n[FEN \"W:W50:B1\"]\n[FEN \"B:W32:B11\"] 11-15",
        "W:W50:B1\nB:W32:B11\n11-15",
    ] {
        assert_eq!(outline(text), ["", "11-15"], "{text:?}");
    }
}

#[test]
fn text_before_and_after_the_games_is_passed_over() {
    for prose in [
        "My games",
        "10x10 draughts, rounds 1-5, saved 2020-01-05 at 12:30. We won 2-0!",
        "12-10-99",
        "From: Ann <ann@example.org>\nSubject: games (part 1 of 2) :-)\n---",
        "{ A comment } [draft] % and more",
    ] {
        for game in ["[Event \"a\"]\n32-28 19-23 *", "1. 32-28 19-23 *"] {
            let text = format!("{prose}\n\n{game}\n\n{prose}");
            assert_eq!(outline(&text), ["32-28 19-23"], "{text:?}");
        }
    }
    for prose in ["Openings: 1. 32-28 and 1. 33-29 mostly", "an open { brace", "an open ( or ["] {
        assert_eq!(outline(&format!("{prose}\n[Event \"a\"] 11-15")), ["11-15"], "{prose}");
    }
    assert_eq!(outline("Here is the game that I played today: 1. 32-28"), ["32-28"]);
}

#[test]
fn moves_that_trail_a_result_belong_to_its_game() {
    assert_eq!(outline("[Event \"a\"] 1. 32-28 1-0\n\n19-23 1-0"), ["32-28 19-23"]);
    assert_eq!(outline("[Event \"a\"] 1. 32-28 1-0\n\n36x27 1-0"), ["32-28!"]);
}

#[test]
fn a_text_with_no_game_is_refused() {
    for text in ["", " \n", "hello", "*", "{only a comment}", "a 10x10 board", "1. e4 e5 2. Nf3"] {
        assert_eq!(pdn::list(text), Err(FileError::NoGames), "{text:?}");
    }
}
