//! Playing against the clock.

use draughts_app::Event;
use draughts_app::event::{Surroundings, Wake};
use draughts_app::storage::Record;

use crate::driver::Tab;

/// The top bar's clock, then the bottom one's.
fn faces(tab: &Tab) -> Vec<String> {
    tab.texts("seat-clock")
}

fn set_hidden(tab: &mut Tab, hidden: bool) {
    tab.send(Event::Surroundings(Surroundings { hidden, ..Surroundings::default() }));
}

fn step(tab: &mut Tab, from: u8, to: u8) -> &mut Tab {
    tab.tap(from).tap(to).wait_until(|tab| tab.state() == "human")
}

#[test]
fn there_is_no_clock_until_one_is_chosen_and_then_it_is_remembered() {
    let mut tab = Tab::open("");
    assert!(faces(tab.press("Play")).is_empty());
    assert_eq!(tab.rest().app.wake(), Wake::Never);
    tab.press("New game").press("Clock");
    assert!(["Off", "3+2", "5+3", "10+5", "Your own"].iter().all(|name| tab.can_press(name)));
    tab.press("5+3").reload();
    assert!(tab.can_press("Clock: 5+3"));
    assert_eq!(faces(tab.press("Play")), ["5:00", "5:00"]);
    assert!(faces(&Tab::open_with(&tab.storage, "?opponent=easy")).is_empty());
}

#[test]
fn only_the_mover_is_charged_and_a_move_adds_its_increment() {
    let mut tab = Tab::open("?opponent=human&clock=180+2");
    assert_eq!(faces(tab.wait(10_000.0)), ["3:00", "2:50"]);
    assert_eq!(faces(step(&mut tab, 11, 15).wait(5_000.0)), ["2:55", "2:52"]);
    assert_eq!(faces(tab.press("Undo")), ["3:00", "3:00"]);
}

#[test]
fn running_out_loses() {
    let mut tab = Tab::open("?opponent=easy&clock=20");
    assert_eq!(tab.wait(19_900.0).state(), "human");
    assert_eq!(tab.times_heard("15 seconds left."), 1);
    assert_eq!(tab.wait(200.0).says("You ran out of time.").result(), Some("second"));
    assert_eq!(tab.emitted("end")[0]["reason"], "time");
    tab.reload();
    assert_eq!(faces(tab.says("You ran out of time.")), ["0:20", "0:00"]);
    assert_eq!(
        Tab::open(&tab.share()).rest().says("The Fives ran out of time.").result(),
        Some("second")
    );
    assert_eq!(faces(tab.press("Rematch")), ["0:20", "0:20"]);
}

#[test]
fn a_move_that_comes_too_late_is_not_played() {
    let mut tab = Tab::open("?opponent=human&clock=5");
    tab.tap(11).now += 6_000.0;
    assert_eq!((tab.tap(15).rest().moves().len(), tab.result()), (0, Some("second")));
}

#[test]
fn a_clock_stops_while_the_page_is_hidden_or_the_game_is_covered_and_survives_a_reload() {
    let mut tab = Tab::open("?opponent=human&clock=300 0,60 0");
    set_hidden(tab.wait(4_500.0), true);
    set_hidden(tab.wait(3_600_000.0), false);
    tab.menu("Set up a position").wait(600_000.0).press("Back");
    assert_eq!(faces(&tab), ["1:00", "4:56"]);
    set_hidden(&mut tab, true);
    tab.reload();
    assert_eq!(faces(tab.wait(600.0)), ["1:00", "4:55"]);
    assert_eq!(faces(&Tab::open(&tab.share())), ["1:00", "4:55"]);
}

#[test]
fn the_computer_manages_its_time() {
    for opponent in ["hard", "match", "ladder&rank=12"] {
        let mut tab = Tab::open(&format!("?variant=international&opponent={opponent}&clock=600,3"));
        for _ in 0..12 {
            let route = tab.position().routes()[0].text(tab.app.variant());
            route.split(['-', 'x']).for_each(|square| _ = tab.tap(square.parse().unwrap()));
            tab.wait_until(|tab| matches!(tab.state(), "human" | "over"));
        }
        let clock = Record::from_json(&tab.storage.games()[0].1).unwrap().clock.unwrap();
        let left = clock.seconds_after_each_move()[23];
        assert!(tab.result().is_none() && (1..=3).contains(&left), "{opponent}: {left}");
    }
}

#[test]
fn your_own_times_may_be_unequal_and_follow_the_player() {
    let mut tab = Tab::open("");
    tab.press("Clock").press("Your own").fill(0, " 2,5 ").fill(1, "").fill(2, "0:30").press("Done");
    assert!(tab.can_press("Clock: 2:30+0 / 0:30+3"));
    assert_eq!(faces(tab.press("Play 10").press("Play")), ["2:30", "0:30"]);
}

#[test]
fn a_clock_that_makes_no_sense_gets_a_sentence_and_changes_nothing() {
    let mut tab = Tab::open("");
    tab.press("Clock").press("Your own");
    for minutes in ["", "0", "-1", "181", "soon", "1:75", "NaN", "1e99"] {
        let fault = tab.fill(2, minutes).press("Done").text("fault");
        assert!(fault.starts_with(&format!("“{minutes}” will not do for the minutes")), "{fault}");
    }
    assert!(tab.fill(2, "5").fill(1, "2.5").press("Done").text("fault").contains("a whole number"));
    assert!(tab.press("Close").can_press("Clock"));
    for clock in ["0+0", "fast", "180+999", "1+1,", "1,2,3", "99999999999", "-5"] {
        let mut tab = Tab::open(&format!("?opponent=easy&clock={clock}"));
        assert_eq!(tab.says("bad “clock”").says("like 180+2").state(), "menu", "{clock}");
    }
}

#[test]
fn the_clock_is_in_the_pdn() {
    let export = |tab: &mut Tab| tab.menu("Export").press("Copy the game as PDN").handed_over();
    let mut tab = Tab::open("?opponent=human&clock=180%2B2");
    let text = export(step(tab.wait(4_000.0), 11, 15));
    assert!(
        text.contains("[TimeControl \"180+2\"]") && text.contains("1. 11-15 {[%clk 0:02:58]}"),
        "{text}"
    );
    assert_eq!(Tab::open("").paste(&text).moves(), ["11-15"]);
    let text = export(Tab::open("?opponent=human&clock=5,60").rest());
    for tag in
        ["TimeControlBlack \"5+0", "TimeControlWhite \"60+0", "Termination \"time", "Result \"0-1"]
    {
        assert!(text.contains(tag), "{text}");
    }
}
