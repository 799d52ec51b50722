//! Lessons and puzzles.

use draughts_app::{Effect, Event};
use draughts_core::{Position, Variant};

use crate::driver::Tab;

fn start_screen(variant: Variant) -> Tab {
    Tab::open(&format!("?variant={variant}"))
}

/// Plays what the hints draw, to the end of the exercise.
fn follow_hints(tab: &mut Tab) {
    while tab.state() == "human" {
        let route = tab.press("Hint").press("Hint").arrow();
        route.into_iter().for_each(|square| _ = tab.tap(square));
        assert!(!tab.rest().message().contains("Not that one"));
    }
    assert_eq!(tab.state(), "over");
}

#[test]
fn each_games_lessons_run_to_a_first_two_for_one() {
    for variant in Variant::ALL {
        let mut tab = start_screen(variant);
        tab.menu("How to play").press("Take the two-minute lesson").says("Moving");
        follow_hints(&mut tab);
        while tab.can_press("Next") {
            follow_hints(tab.press("Next"));
        }
        assert_eq!(tab.says("You gave one and took two.").press("Done").state(), "menu");
    }
}

#[test]
fn a_wrong_move_is_taken_back_with_a_nudge() {
    let mut tab = start_screen(Variant::English);
    tab.menu("Lesson");
    while tab.can_press("Skip") {
        tab.press("Skip");
    }
    let start = tab.fen();
    assert_eq!(tab.play("3-8").says("Not that one. Step your front coin").fen(), start);
    tab.play("10-15").says("Now find the next move.").play("7x14x21").says("took two");
}

#[test]
fn the_daily_puzzle_follows_the_date() {
    let daily = |hours_later: f64| {
        let mut tab = Tab::open("");
        tab.wait(hours_later * 3_600_000.0).menu("Puzzles").press("Today’s puzzle").fen()
    };
    assert_eq!(daily(0.0), daily(11.9));
    assert_ne!(daily(0.0), daily(12.1));
}

#[test]
fn a_puzzle_leaves_the_game_under_it_to_go_on() {
    let mut tab = Tab::open("?opponent=easy");
    tab.tap(11).tap(15).menu("Puzzles").press("Today’s puzzle").rest();
    assert_eq!(tab.press("Back").press("Close").rest().moves().len(), 2);
}

#[test]
fn a_failed_load_is_explained_and_can_be_tried_again() {
    let mut tab = Tab::open("");
    tab.offline = true;
    assert_eq!(tab.menu("Puzzles").says("could not be loaded").dialog(), None);
    assert_eq!(tab.menu("Lesson").says("could not be loaded").state(), "menu");
    tab.offline = false;
    assert_eq!(tab.menu("Puzzles").press("Today’s puzzle").state(), "human");
}

#[test]
fn a_file_that_holds_no_exercises_is_a_failed_load() {
    for served in ["", "# only a comment", "<!doctype html><title>Not found</title>"] {
        for button in ["Lesson", "Puzzles"] {
            let mut tab = Tab::open("");
            tab.receive_screens(true);
            let action = tab.menu_with(button).button(button).action.clone().unwrap();
            let effects = tab.app.update(Event::Action(action), 0.0);
            let [Effect::Fetch(name)] = &effects[..] else { panic!("{effects:?}") };
            tab.send(Event::Tick);
            assert_eq!(
                (tab.dialog().as_deref(), tab.text("quiet").as_str()),
                (Some(button), "Loading…")
            );
            tab.send(Event::Fetched { name: *name, bytes: Some(served.into()) });
            tab.says("could not be loaded");
        }
    }
}

#[test]
fn the_lessons_keep_their_place_over_a_reload_and_can_go_back() {
    let mut tab = start_screen(Variant::English);
    assert!(!tab.menu("Lesson").can_press("Previous"));
    tab.press("Skip").press("Skip").reload();
    assert_eq!(tab.text("counters"), "Step 3 of 10");
    assert_eq!(tab.press("Previous").text("counters"), "Step 2 of 10");
    tab.press("Back").reload();
    assert_eq!(tab.state(), "menu");
}

#[test]
fn a_double_tap_on_next_skips_no_lesson() {
    let mut tab = start_screen(Variant::English);
    follow_hints(tab.menu("Lesson"));
    assert_eq!(tab.press("Next").wait(150.0).press("Skip").text("counters"), "Step 2 of 10");
    assert_eq!(tab.wait(500.0).press("Skip").text("counters"), "Step 3 of 10");
}

#[test]
fn the_lessons_lead_to_the_game_that_they_taught() {
    for (button, state) in [("Play a first game", "human"), ("Done", "menu")] {
        let mut tab = start_screen(Variant::English);
        tab.menu("How to play").press("International").press("Take the two-minute lesson");
        while tab.can_press("Skip") {
            tab.press("Skip");
        }
        follow_hints(&mut tab);
        assert_eq!(tab.press(button).state(), state);
        assert_eq!(tab.position(), Position::start(Variant::International));
    }
}

#[test]
fn a_tab_that_slept_through_midnight_has_the_new_days_puzzle() {
    let mut tab = Tab::open("");
    let yesterday = tab.menu("Puzzles").press("Today’s puzzle").fen();
    tab.press("Back").slept = 86_400_000.0;
    tab.send(Event::Tick);
    assert_ne!(tab.press("Today’s puzzle").fen(), yesterday);
}
