//! The ways in which one game is written down.

use draughts_core::Color;
use draughts_core::notation::pdn::{self, GameResult, Note, Tag};

use crate::{comments, moves, read};

#[test]
fn every_spelling_of_the_moves_gives_the_same_game() {
    for text in [
        "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 9-14",
        "1.32-28 19-23 2.28x19 14x23 3.37-32 9-14*",
        "32-28 19-23 28x19 14x23 37-32 9-14",
        "1 32-28 19-23 2 28x19 14x23 3 37-32 9-14",
        "1. 32x28 19x23 2. 28-19 14-23 3. 37X32 9:14",
        "1. 32 - 28 19 -23 2. 28 x 19 14x 23 3. 37-\n32  9- 14",
        "01. 32-28 19-23 02. 28x19 14x23 03. 37-32 09-14",
        "1. 32-28 1... 19-23 2. 28x19 2. ... 14x23 3. 37-32 3…9-14",
        "1. 32-28 - 19-23 2. 28x19 - 14x23 3. 37-32 - 9-14",
        "32-28, 19-23; 28x19,14x23, 37-32 9-14.",
        "1. 32-28! 19-23?! 2. 28x19* 14x23(!?) 3. 37-32 $14 9-14$1 +-",
        "1.\u{a0}32–28\u{a0}19—23 2.\u{202f}28×19 14х23\u{200b} 3.\t37‑32 9−14",
        "1. 32-28 (1. 33-28 (1. 31-27 {a ) b} 1-0) 18-22 *) 19-23 2. 28x19 14x23 3. 37-32 9-14",
        "% 31-26\n1. 32-28 19-23 % 33-29 {\n2. 28x19 14x23 ; 34-30\n3. 37-32 9-14",
        "1. 32-28best 19-23 [or 18-23] 2. 28x19 (a 50% chance ; or less) 14x23 forced 3. 37-32 9-14",
        "1. 32-28 [the \"main\" line] 19-23{x}2. 28x19(!)14x23 a 3-move plan 3. 37-32 9-14\u{1a}",
        "1. 32-28 * 19-23 2. 28x19 14x23 * 3. 37-32 9-14 *",
    ] {
        for tags in ["", "[Event \"e\"]\n"] {
            let record = read(&format!("{tags}{text}"));
            assert_eq!(moves(&record), "32-28 19-23 28x19 14x23 37-32 9-14", "{text:?}");
        }
    }
}

#[test]
fn a_capture_may_be_short_long_or_in_between() {
    let final_fen = |capture: &str| {
        read(&format!("[FEN \"W:WK4:B13,20,32,37\"] 1. {capture}")).game.position().to_fen()
    };
    for capture in ["4x27x38x15", "4-27-38-15", "4 x 27 x 38 x 15", "04x27x15", "4x38x15"] {
        assert_eq!(final_fen(capture), "B:WK15:B37", "{capture}");
    }
    assert_eq!(final_fen("4x31x42x15"), "B:WK15:B32");
    for capture in ["32x32", "32x21x12x23x32", "32x23x12x21x32"] {
        let record = read(&format!("[FEN \"W:W32:B17,18,27,28,50\"] {capture}"));
        assert_eq!(record.game.position().to_fen(), "B:W32:B50");
    }
}

#[test]
fn later_moves_settle_an_ambiguous_capture() {
    let game = |rest: &str| moves(&read(&format!("[FEN \"W:WK4:B1,13,20,32,37\"] 1. 4x15 {rest}")));
    assert_eq!(game("37-41"), "4x27x38x15 37-41");
    assert_eq!(game("32-38"), "4x31x42x15 32-38");
    assert_eq!(game("1-6 2. 15-4 6-11 3. 4-15 32-37"), "4x31x42x15 1-6 15-4 6-11 4-15 32-37");
}

#[test]
fn results_name_the_first_mover_first() {
    use GameResult::{Draw, Win};
    for (text, first_wins) in [("1-0", true), ("2-0", true), ("0-1", false), ("0–2", false)] {
        let winner = |first: Color| Some(Win(if first_wins { first } else { !first }));
        assert_eq!(read(&format!("11-15 {text}")).result, winner(Color::Black));
        assert_eq!(read(&format!("32-28 {text}")).result, winner(Color::White));
        assert_eq!(read(&format!("[Result \"{text}\"] 11-15 *")).result, winner(Color::Black));
    }
    for text in ["1-1", "1/2-1/2", "½–½", "1/2 - 1/2", "1/2", "0.5-0.5"] {
        assert_eq!(read(&format!("32-28 {text}")).result, Some(Draw), "{text}");
    }
    for text in ["*", "", "0-0"] {
        assert_eq!(read(&format!("32-28 {text}")).result, None);
    }
    assert_eq!(read("[Result \"*\"] 32-28 1-1").result, Some(Draw));
    assert_eq!(moves(&read("[Result \"4-6\"] 32-28 4-6")), "32-28");
}

#[test]
fn a_move_that_begins_like_a_result_is_a_move() {
    let record = read("[FEN \"W:WK1:B36\"] 1. 1-18 36-41 1-1");
    assert_eq!((moves(&record).as_str(), record.result), ("1-18 36-41", Some(GameResult::Draw)));
}

#[test]
fn comments_variations_and_prose_are_kept_by_ply() {
    let record = read(
        "[Event \"e\"] {Intro} 1. 32-28 {a\r\n  <b>} {[%clk 1:00] c} 19-23(!?) ( {or} 18-23 (17-21))\n\
         2. 28x19forced [Ann's note] {} 2-0 {resigns}",
    );
    assert_eq!(
        comments(&record),
        [
            (0, "Intro"),
            (1, "a <b> c"),
            (2, "( or 18-23 (17-21))"),
            (3, "forced [Ann's note] resigns")
        ]
    );
    assert_eq!(comments(&read("32-28 {see\n[Event \"e\"]\n}")), [(1, "see [Event \"e\"]")]);
}

#[test]
fn tag_values_survive_quotes_and_backslashes() {
    for (written, value) in [
        (r#""a \"b\" c""#, r#"a "b" c"#),
        (r#""ends \"""#, r#"ends ""#),
        (r#""a \"] b""#, r#"a "] b"#),
        (r#""a "b" c""#, r#"a "b" c"#),
        (r#""C:\games\new""#, r"C:\games\new"),
        (r#""C:\games\""#, r"C:\games\"),
        (r#""a\\b""#, r"a\b"),
        (r#""{ ( [ % ; 1-0""#, "{ ( [ % ; 1-0"),
        ("\"two\nlines\"", "two lines"),
        ("“Ann”", "Ann"),
        ("\"Ann", "Ann"),
        ("  \"\" ", ""),
    ] {
        for between in ["\n", " "] {
            let record = read(&format!("[White {written}]{between}[Black \"Bo\"]\n32-28"));
            assert_eq!(record.tags, [Tag::new("White", value), Tag::new("Black", "Bo")]);
            assert_eq!(moves(&record), "32-28");
        }
    }
    assert_eq!(read("[White \"Ann\"\n32-28").tags, [Tag::new("White", "Ann")]);
}

#[test]
fn every_spelling_of_a_fen_tag_gives_the_same_start() {
    for tag in [
        "[FEN \"B:W31-33,K50:B1,2\"]",
        "[fen \"b:b1-2:wk50,33,32,31.\"]",
        "[SetUp \"1\"][FEN \" B : W 31 – 33, K50 : B 01, 02 . \"]",
        "[FEN \"B:W31,32,\n33,K50:B1,2:H0:F1\"]",
        "[FEN B:W31-33,K50:B1,2]",
        "[FEN \"?:W31-33,K50:B1,2\"]",
        "B:W31-33,K50:B1,2\n",
    ] {
        let record = read(&format!("{tag} 1... 1-7"));
        assert_eq!(record.game.position().to_fen(), "W:W31,32,33,K50:B2,7", "{tag}");
    }
    assert_eq!(read("[FEN \"B:W50:B\"]").game.position().to_fen(), "B:W50:B");
    assert_eq!(moves(&read("[FEN \"\"] 32-28")), "32-28");
}

#[test]
fn a_man_on_its_crowning_row_loads_unchanged_with_a_note() {
    let record = read("[FEN \"W:W3,40:B20\"] 40-35");
    assert_eq!(record.game.position().to_fen(), "B:W3,35:B20");
    assert_eq!(record.notes, [Note::ManOnCrowningRow(3)]);
}

#[test]
fn a_game_loads_whole_past_a_draw() {
    let text = format!("[FEN \"W:WK47:BK5\"] {}", "47-36 5-10 36-47 10-5 ".repeat(30));
    assert_eq!(read(&text).game.moves().len(), 120);
}

#[test]
fn a_summary_has_what_a_list_shows() {
    let text = "Intro\r\n\r\n[Event \"E\"]\r\n[white \"W\"]\r[Black \"B\"]\n[Date \"D\"]\n[Result \"1-1\"] *\n\n11-15 0-1\n";
    let games = pdn::list(text).unwrap();
    let shown = games.iter().map(|game| {
        let fields = [&game.white, &game.black, &game.event, &game.date, &game.result];
        (game.number, game.line, fields.map(String::as_str))
    });
    assert!(shown.eq([(1, 3, ["W", "B", "E", "D", "1-1"]), (2, 9, ["", "", "", "", "0-1"])]));
    assert_eq!(&text[games[1].range.clone()], "11-15 0-1");
}
