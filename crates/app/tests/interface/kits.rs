//! Choosing a board and pieces.

use draughts_app::board::{BOARDS, PIECE_SETS};
use draughts_app::storage::Profile;
use draughts_core::Variant;

use crate::driver::{Storage, Tab};

/// The board and the pieces of 5 vs 10, then those of International.
fn worn(tab: &Tab) -> [(&'static str, &'static str); 2] {
    tab.app.kits().map(|kit| (kit.board.name, kit.pieces.name))
}

const STANDARD: (&str, &str) = ("standard", "standard");

#[test]
fn each_game_keeps_its_own_choice() {
    let storage = Storage::default();
    let mut tab = Tab::open_with(&storage, "?opponent=human");
    assert_eq!(worn(&tab), [STANDARD; 2]);
    tab.set("Club").set("Wooden");
    assert_eq!(tab.page().attribute("data-pieces"), Some("wood"));
    Tab::open_with(&storage, "?opponent=human&variant=international").set("Classic");
    tab.reload();
    assert_eq!(worn(&tab), [("club", "wood"), ("classic", "standard")]);
}

#[test]
fn the_address_dresses_both_games_until_the_player_chooses() {
    let mut tab = Tab::open("?opponent=human&board=wood&pieces=classic");
    assert_eq!(worn(&tab), [("wood", "classic"); 2]);
    assert_eq!(tab.menu("Settings").chosen()[..2], ["Wood", "Red, black"]);
    tab.press("Slate").reload();
    assert_eq!(worn(&tab), [("standard", "classic"), ("wood", "classic")]);
}

#[test]
fn another_kit_in_the_address_resumes_the_same_game() {
    let storage = Storage::default();
    let fen = Tab::open_with(&storage, "?opponent=human").play("11-15").fen();
    assert_eq!(Tab::open_with(&storage, "?opponent=human&board=club&pieces=wood").fen(), fen);
}

#[test]
fn the_contrast_look_wins_and_the_choice_comes_back_after_it() {
    let mut tab = Tab::open("?opponent=human&pieces=wood");
    tab.menu("Settings").press("Club").press("Contrast");
    assert_eq!(worn(&tab), [STANDARD; 2]);
    assert!(!tab.can_press("Club") && tab.text("quiet").contains("its own board"));
    assert_eq!(worn(tab.press("Dark"))[0], ("club", "wood"));
}

#[test]
fn a_bad_name_is_answered_with_every_good_one() {
    let boards = BOARDS.iter().map(|it| ("board", it.name));
    for (parameter, good) in boards.chain(PIECE_SETS.iter().map(|it| ("pieces", it.name))) {
        let mut tab = Tab::open(&format!("?opponent=easy&{parameter}=marble"));
        tab.says(&format!("a bad “{parameter}”")).says("“marble”").says(good);
        assert_eq!((tab.state(), worn(&tab)), ("menu", [STANDARD; 2]));
    }
}

#[test]
fn every_board_and_set_has_a_name_of_its_own() {
    for variant in Variant::ALL {
        let mut tab = Tab::open(&format!("?opponent=human&variant={variant}"));
        let mut names = tab.menu("Settings").texts("choice sample");
        names.sort();
        names.dedup();
        assert_eq!(names.len(), BOARDS.len() + PIECE_SETS.len());
    }
}

#[test]
fn a_name_from_a_later_release_costs_nothing_else() {
    let mut saved: serde_json::Value = serde_json::from_str(&Profile::default().to_json()).unwrap();
    saved["settings"]["english_kit"] = serde_json::json!({ "board": "marble", "pieces": "wood" });
    let kit = Profile::from_json(&saved.to_string()).unwrap().settings.english_kit;
    assert_eq!((kit.board, kit.pieces.map(|set| set.name)), (None, Some("wood")));
}
