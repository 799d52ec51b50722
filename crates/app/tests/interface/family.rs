//! Two people who play each other day after day.

use draughts_app::Event;
use draughts_app::event::Key;
use draughts_core::notation::pdn;
use draughts_core::{Color, Variant};

use crate::driver::{Storage, Tab};

fn choosing(storage: &Storage, first: &str, second: &str) -> Tab {
    let mut tab = Tab::open_with(storage, "");
    tab.press("Two players").press_rival().fill(0, first).fill(1, second);
    tab
}

fn playing(first: &str, second: &str) -> Tab {
    let mut tab = choosing(&Storage::default(), first, second);
    tab.press("Done").press("Play");
    tab
}

/// Presses the second player's button of this name.
fn press_seconds(tab: &mut Tab, name: &str) {
    let named = tab.all(|node| node.tag == "button" && node.text == name);
    tab.send(Event::Action(named[1].action.clone().unwrap()));
}

#[test]
fn they_take_turns_to_start_and_keep_their_seats_and_their_score_over_days() {
    let mut tab = playing("Zoe", " Ben ");
    assert_eq!(tab.texts("who"), ["Ben", "Zoe to move"]);
    tab.play("11-15").menu("Resign");
    assert_eq!(tab.dialog().as_deref(), Some("Does Ben resign?"));
    assert_eq!(tab.press("Resign").says("Zoe wins!").text("score"), "Zoe 1–0 Ben");
    assert_eq!(tab.press("Rematch").texts("who"), ["Ben to move", "Zoe"]);
    assert_eq!(tab.play("11-15 22-18").resign().text("score"), "Zoe 2–0 Ben");
    assert_eq!(
        tab.press("Undo").menu("Offer a draw").press("Accept").text("score"),
        "Zoe 1–0 Ben, 1 drawn"
    );

    tab.press("New game").press("Easy").press("Play").play("11-15").resign().press("New game");
    let mut later = Tab::open_with(&tab.storage, "");
    later.slept = 9.0 * 86_400_000.0;
    assert!(later.press("Two players").text("rival").ends_with("Zoe 1–0 Ben, 1 drawn"));
    assert!(later.chosen().contains(&"Zoe starts".to_owned()));
    assert_eq!(later.press("Ben starts").press("Play").texts("who"), ["Ben to move", "Zoe"]);
    assert!(later.saved_games().iter().any(|game| game.contains("Zoe and Ben Zoe won")));
}

#[test]
fn each_pair_has_its_own_score_whichever_way_round_they_sit() {
    let mut tab = playing("Ann", "Ben");
    tab.play("11-15").resign().press("New game");
    let score = |first, second| choosing(&tab.storage, first, second).press("Done").text("rival");
    assert!(score("Ann", "Cy").contains("No games yet"));
    assert!(score("Ben", "Ann").ends_with("Ben 0–1 Ann"));
}

#[test]
fn a_handicap_follows_its_giver_from_side_to_side_and_its_games_count() {
    for (game, full) in [("5 vs 10", 12), ("International", 20)] {
        let mut tab = choosing(&Storage::default(), "Ann", "Dad");
        tab.press("−1");
        press_seconds(&mut tab, "−4");
        tab.press("Done").press(game).press("Play");
        let counts = |tab: &Tab| {
            let first = tab.app.variant().first_mover();
            [first, !first].map(|side| tab.position().pieces(side).len())
        };
        assert_eq!(counts(&tab), [full, full - 4]);
        assert_eq!(tab.play_any(1).resign().text("score"), "Ann 1–0 Dad");
        assert_eq!(counts(tab.press("Rematch")), [full - 4, full]);
    }
}

#[test]
fn hints_and_trap_warnings_are_set_for_each_seat() {
    let mut tab = Tab::open("?fen=W:W19,21,32:B3,7,10");
    tab.press("Two players").press("Who is playing?").press("Hints");
    press_seconds(&mut tab, "Trap warnings");
    assert!(tab.press("Done").press("Play").can_press("Hint"));
    tab.play("21-17").press("Keep it").rest();
    assert!(!tab.can_press("Hint"));
    tab.send(Event::Key { key: Key::Character('h'), on_board: true });
    tab.says("Hints are off for Player 1.");
    assert!(!tab.play("10-14").offers("Keep it"));
}

#[test]
fn a_name_stays_text_in_the_page_the_pdn_and_a_link() {
    let names = ["<b>\"Zoë\"</b> {x} \\ $1]", "𝒜".repeat(24).leak()];
    let mut tab = playing(names[0], names[1]);
    tab.play("11-15");
    let bars = [format!("{} to move", names[1]), names[0].to_owned()];
    assert_eq!(tab.texts("who"), bars);
    assert_eq!(Tab::open(&tab.share()).texts("who"), bars);
    let text = tab.menu("Export").press("Copy the game as PDN").handed_over();
    let read = pdn::read_game(&text, &pdn::list(&text).unwrap()[0], Variant::English).unwrap();
    let tag = |name| read.tags.iter().find(|tag| tag.name == name).unwrap().value.as_str();
    assert_eq!([tag("Black"), tag("White")], names);
    assert_eq!(read.game.position().turn(), Color::White);
}

#[test]
fn a_name_that_will_not_do_gets_a_sentence_and_changes_nothing() {
    let mut tab = choosing(&Storage::default(), "Ann", "Ben");
    let fault = tab.fill(1, &"é".repeat(25)).press("Done").text("fault");
    assert_eq!(fault, "A name can have up to 24 characters, and this one has 25.");
    assert!(
        tab.fill(1, "Ann").press("Done").text("fault").starts_with("Both players are called Ann.")
    );
    assert!(tab.press("Close").text("rival").starts_with("Ann and Ben"));
}

#[test]
fn an_address_or_a_friends_link_leaves_the_family_alone() {
    let mut home = playing("Ann", "Ben");
    assert_eq!(
        Tab::open_with(&home.storage, "?opponent=human").texts("who"),
        ["Tens", "Fives to move"]
    );
    let link = playing("Ann", "Ben").play("9-14").share();
    let mut linked = Tab::open_with(&home.storage, &link);
    assert_eq!(linked.resign().text("score"), "Ann 1–0 Ben");
    assert_eq!(linked.press("Rematch").play("9-14").resign().text("score"), "Ann 1–1 Ben");
    assert!(home.press("New game").text("rival").contains("No games yet"));
}
