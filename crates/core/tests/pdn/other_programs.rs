//! The forms that other programs and sites write.

use draughts_core::Color::{Black, White};
use draughts_core::Variant::{self, English, International};
use draughts_core::notation::FenError;
use draughts_core::notation::pdn::{self, Cause, GameResult, OtherKind, Tag};
use draughts_core::rules::Refusal;

use crate::{comments, error, moves, outline, read, read_all, read_all_as};

#[test]
fn each_form_is_one_game_that_ends_in_its_position() {
    for row in include_str!("../data/forms.tsv").lines().skip(1) {
        let [text, fen, shows] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        for preferred in Variant::ALL {
            let games = read_all_as(&text.replace("\\n", "\n"), preferred);
            let [Ok(record)] = &games[..] else { panic!("{shows}: {games:?}") };
            assert_eq!((&record.error, &record.notes[..]), (&None, &[][..]), "{shows}");
            assert_eq!(record.game.position().to_fen(), fen, "{shows}");
        }
    }
}

#[test]
fn the_later_value_of_a_repeated_tag_counts() {
    let text = "[Event \"a\"]\n[Result \"0-1\"]\n[event \"b\"]\n[Result \"1-0\"]\n11-15";
    let (listed, record) = (&pdn::list(text).unwrap()[0], read(text));
    assert_eq!((listed.event.as_str(), listed.result.as_str()), ("b", "1-0"));
    assert_eq!(record.tags, [Tag::new("Event", "b"), Tag::new("Result", "1-0")]);
    assert_eq!(record.result, Some(GameResult::Win(Black)));
}

#[test]
fn a_chain_written_as_several_moves_keeps_its_comments_and_later_errors_in_place() {
    let text =
        "[FEN \"W:W45,50:B1,18,29,40\"] {a} 1. 45x34 {b} 34x23 2. 23x12 {c} 1-6 {d} 50-41 {e}";
    let record = read_all(text).remove(0).unwrap();
    assert_eq!(moves(&record), "45x12 1-6");
    assert_eq!(comments(&record), [(0, "a"), (1, "b c"), (2, "d")]);
    assert_eq!(record.error.unwrap().text, "50-41");
}

#[test]
fn only_a_whole_legal_chain_is_joined() {
    for (text, stop, refusal) in [
        ("[FEN \"W:W45:B1,18,29,40\"] 45x34 34x23 1-6", "45x34", Refusal::KeepJumping),
        ("1. 32-28 28-23", "28-23", Refusal::OpponentsPiece),
        ("[FEN \"W:W11:B6,7\"][GameType \"21\"] 11x2 2x9", "2x9", Refusal::OpponentsPiece),
        ("[FEN \"W:W11:B6,7\"][GameType \"21\"] 11x9", "11x9", Refusal::CrowningEndsMove),
    ] {
        let error = error(text);
        assert_eq!((error.text.as_str(), error.cause), (stop, Cause::Illegal(refusal)), "{text}");
    }
}

#[test]
fn letters_are_read_only_where_the_tags_name_english_draughts() {
    assert_eq!(moves(&read("[GameType \"21\"] 1. C3-D4 f6e5 2. d4×f6")), "11-15 22-18 15x22");
    for square in ["d3", "i3", "c9", "c33"] {
        let text = format!("[Variant \"English\"] 1. {square}-d4");
        assert_eq!(error(&text).cause, Cause::Unreadable, "{square}");
    }
    assert_eq!(error("[GameType \"20\"] 1. c3-d4").cause, Cause::OtherKind(OtherKind::Letters));
    let lettered_fen = error("[GameType \"21\"][FEN \"W:Wa1:Bh8\"]").cause;
    assert_eq!(lettered_fen, Cause::Fen(FenError::NotASquare("A1".into())));
}

#[test]
fn a_fen_of_one_colour_is_whole_only_in_its_tag() {
    for (fen, whole) in [("B:B1,K2.", "B:W:B1,K2"), ("W:W31:H0:F1", "W:W31:B")] {
        let record = pdn::read_position(&format!("[FEN \"{fen}\"]"), English).unwrap().unwrap();
        assert_eq!(record.game.start().to_fen(), whole);
        assert_eq!(pdn::read_position(fen, English), Some(Err(Cause::Fen(FenError::Shape))));
    }
    assert_eq!(outline("W:W31:B1\nW:W31"), ["", "!"]);
}

#[test]
fn each_of_a_list_of_lettered_fens_gets_its_cause() {
    let games = read_all("W:Wa1,c3:Bh8\nB:WKe5:Bb8,d8\nW:W:Bb6");
    let causes: Vec<_> = games.into_iter().map(|game| game.unwrap_err().cause).collect();
    assert_eq!(causes, vec![Cause::OtherKind(OtherKind::Letters); 3]);
}

#[test]
fn a_set_up_among_the_moves_is_named_and_stops_them() {
    for (text, before) in [
        ("[Event \"a\"] 1. 32-28 /FEN \"W:W31-33:B1\"/ 1. 31-27 *", "32-28!"),
        ("[Event \"a\"]\n/FEN \"W:W31:B1\"/\n1. 31-27 *", "!"),
        ("/FEN \"W:W31:B1\"/ 1. 31-27 *", "!"),
    ] {
        assert_eq!((error(text).cause, outline(text)), (Cause::SetUp, vec![before.into()]));
    }
    assert_eq!(moves(&read("1. 32-28 (/FEN \"W:W31:B1\"/ 31-27) 19-23")), "32-28 19-23");
}

#[test]
fn a_listed_game_says_who_won() {
    use GameResult::{Draw, Win};
    for (text, expected) in [
        ("1. 11-15 1-0", Some((English, Win(Black)))),
        ("1. 11-15 0-1", Some((English, Win(White)))),
        ("1. 32-28 1-0", Some((International, Win(White)))),
        ("[Result \"1-1\"] 1. 32-28", Some((International, Draw))),
        ("[FEN \"W:W32:B28\"] 1. 32x23 *", Some((International, Win(White)))),
        ("[FEN \"W:W32:B28\"] 1. 32x23 0-2", Some((International, Win(Black)))),
        ("[FEN \"W:W32:B28\"] 1. 32x23 1-6 *", None),
        ("1. 32-28 *", None),
        ("1. c3-d4 1-0", None),
    ] {
        assert_eq!(pdn::list(text).unwrap()[0].read_result(text, English), expected, "{text}");
    }
}
