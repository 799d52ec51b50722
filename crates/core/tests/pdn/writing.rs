//! The exact text that is written.

use draughts_core::notation::pdn::{self, Comment, GameResult, Tag};
use draughts_core::{Color, Game, Position, Variant};

use crate::read;

fn rewritten(text: &str) -> String {
    let record = read(text);
    pdn::write(&record.tags, &record.game, &record.comments, record.result)
}

#[test]
fn loose_input_comes_out_strict() {
    assert_eq!(
        rewritten("[event \"E\"][Site \"\"][PlyCount \"9\"] {go} 11x15! 22–18 15-22 {a} 25x18 0-2"),
        "[Event \"E\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n\n\
         {go} 1. 11-15 22-18 2. 15x22 {a} 25x18 *\n"
    );
}

#[test]
fn only_an_ambiguous_capture_gets_its_route() {
    assert_eq!(
        rewritten("[FEN \"B:WK4:B1,13,20,32,37.\"] 01-06 4x15 37-41 1-0"),
        "[Result \"2-0\"]\n[GameType \"20\"]\n[FEN \"B:WK4:B1,13,20,32,37\"]\n\n\
         1... 1-6 2. 4x27x38x15 37-41 *\n"
    );
    assert!(rewritten("[FEN \"W:W45:B40,29\"] 45x34x23").ends_with("\n1. 45x23 *\n"));
}

#[test]
fn each_game_has_its_own_results() {
    let results = [GameResult::Win(Color::White), GameResult::Win(Color::Black), GameResult::Draw];
    for (variant, texts) in [
        (Variant::English, ["0-1", "1-0", "1/2-1/2"]),
        (Variant::International, ["2-0", "0-2", "1-1"]),
    ] {
        for (result, text) in results.into_iter().zip(texts) {
            let written = pdn::write(&[], &Game::new(Position::start(variant)), &[], Some(result));
            assert!(written.starts_with(&format!("[Result \"{text}\"]\n")), "{written}");
        }
    }
}

#[test]
fn names_and_comments_cannot_break_out() {
    let tags = [
        Tag::new("White", "a\"]\n[FEN \"W:W1:B2"),
        Tag::new("Black", "C:\\b\\"),
        Tag::new("white", "again"),
        Tag::new("Not a name", "x"),
        Tag::new("FEN", "W:W50:B1"),
    ];
    let comments = [Comment { ply: 0, text: "} 9-13 {\n1-0 :-(".into() }];
    assert_eq!(
        pdn::write(&tags, &Game::new(Position::start(Variant::English)), &comments, None),
        "[White \"a\\\"] [FEN \\\"W:W1:B2\"]\n[Black \"C:\\b\\ \"]\n[Result \"*\"]\n[GameType \"21\"]\n\n\
         {﹜ 9-13 ﹛ \u{2060}1-0 :-﹙} *\n"
    );
}

#[test]
fn each_move_is_followed_by_its_clock() {
    let record = read("1. 11-15 {a} 22-18 2. 15x22 *");
    let text = pdn::write_timed(&[], &record.game, &record.comments, None, &[178, 3_725]);
    let moves = "1. 11-15 {[%clk 0:02:58]} {a} 22-18 {[%clk 1:02:05]} 2. 15x22 *\n";
    assert!(text.ends_with(moves), "{text}");
    assert_eq!(read(&text).game, record.game);
}
