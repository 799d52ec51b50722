//! Going back keeps the player's place.

use draughts_app::{Effect, Event};

use crate::driver::{Storage, Tab};

#[test]
fn the_browsers_back_closes_one_thing_at_a_time_and_then_leaves() {
    let mut tab = Tab::open("");
    tab.press("Play").play("11-15").menu("Set up a position").menu("Your games");
    tab.press("Delete this game");
    assert_eq!(tab.go_back().dialog().as_deref(), Some("Your games"));
    assert!(tab.go_back().can_press("Switch turn"));
    assert_eq!(tab.go_back().moves().len(), 2);
    assert!(tab.go_back().can_press("Continue"));
    assert_eq!(tab.history, [0]);
}

#[test]
fn what_was_closed_by_its_button_costs_no_press_of_back() {
    let mut tab = Tab::open("");
    tab.menu("Set up a position").press("Menu").press("Close").press("Back");
    assert_eq!(tab.press("Menu").go_back().dialog(), None);
    assert!(!tab.history.is_empty());
    assert!(tab.go_back().history.is_empty(), "the site is left");
}

#[test]
fn back_leaves_a_game_that_the_address_began_and_returns_from_one_that_the_player_did() {
    let mut tab = Tab::open("?opponent=human");
    assert_eq!(tab.press("Menu").go_back().state(), "human");
    assert!(tab.go_back().history.is_empty());
    let mut tab = Tab::open("");
    tab.press("Play").play("11-15").reload();
    assert_eq!(tab.go_back().state(), "menu");
}

#[test]
fn an_embedded_game_leaves_the_history_alone() {
    let mut tab = Tab::embedded(&Storage::default(), "");
    tab.press("Play").menu("Settings");
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::History(_))));
}

#[test]
fn cancel_after_the_editors_done_returns_to_the_position() {
    let mut tab = Tab::open("");
    let fen = tab.menu("Set up a position").tap(13).fen();
    assert_eq!(tab.press("Done").press("Cancel").fen(), fen);
    assert!(tab.can_press("Switch turn"));
}

#[test]
fn back_from_a_files_game_returns_to_its_page_of_the_list() {
    let mut tab = Tab::open("");
    tab.paste(&"[GameType \"20\"]\n1. 32-28 *\n\n".repeat(60)).press("Next").press("Game 55");
    assert_eq!(tab.press("Back").text("quiet"), "51 to 60 of 60 games");
    tab.press("Game 56").menu("Games in the file").press("Game 2").press("Back");
    assert_eq!(tab.press("Close").state(), "menu");
}

#[test]
fn the_second_half_of_a_double_tap_does_not_answer_a_question() {
    let second_tap = |tab: &mut Tab, name| {
        tab.send(Event::SecondTap(tab.button(name).action.clone().unwrap()));
    };
    let mut tab = Tab::open("?opponent=human");
    second_tap(tab.play("11-15").press("New game"), "Leave game");
    second_tap(&mut tab, "Close");
    second_tap(tab.press("Keep playing").menu("Resign"), "Resign");
    assert_eq!(tab.dialog().as_deref(), Some("Do the Tens resign?"));
    second_tap(tab.press("Keep playing").play("24-20").press("Undo"), "Undo");
    assert!(tab.moves().is_empty(), "the same button may be pressed twice");
}

#[test]
fn set_up_from_the_start_screen_begins_with_the_position_that_was_brought() {
    let mut tab = Tab::open("");
    let fen = tab.menu("Set up a position").tap(13).fen();
    assert_eq!(tab.press("Done").menu("Set up a position").fen(), fen);
}
