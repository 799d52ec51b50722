//! The stacks of taken pieces, and the moments of a chain, a crowning and a win.

use draughts_app::event::Wake;
use draughts_app::sound::Sound;
use draughts_app::{Effect, Event};

use crate::driver::Tab;

/// The Fives must play 1x10x19x28, and the game then goes on.
const TRIPLE: &str = "B:W6,15,24,29,30:B1,3,4";
const LAST_COIN: &str = "?opponent=easy&fen=B:W17:B1,14";

/// What each stack holds and is called, the upper one first.
fn stacks(tab: &Tab) -> Vec<(usize, &str)> {
    let stacks = tab.all(|node| node.class == "taken").into_iter();
    stacks.map(|it| (it.children.len(), it.attribute("aria-label").unwrap())).collect()
}

fn shown(tab: &Tab, class: &str) -> usize {
    tab.all(|node| node.class == class).len()
}

#[test]
fn a_stack_holds_what_was_taken_in_this_game_through_undo_and_reload() {
    let mut tab = Tab::two_players("english", "B:W14,22,29,32:B1,9");
    assert_eq!(stacks(&tab), [], "pieces that were never on the board are not taken");
    tab.play("9x18x25 29x22");
    assert_eq!(stacks(&tab), [(1, "1 coin taken"), (2, "2 coins taken")]);
    tab.reload();
    assert_eq!(stacks(&tab), [(1, "1 coin taken"), (2, "2 coins taken")]);
    assert_eq!(shown(&tab, "flyer"), 0);
    assert_eq!(stacks(tab.press("Undo")), [(2, "2 coins taken")]);
    assert_eq!(stacks(tab.press("Undo")), []);
}

#[test]
fn taken_coins_leave_only_when_the_chain_has_landed() {
    let mut tab = Tab::two_players("english", TRIPLE);
    tab.play("1x10x19").tap(28);
    assert_eq!((shown(&tab, "flyer"), stacks(&tab).len()), (0, 0));
    assert_eq!(tab.texts("count")[0], "5 coins left");
    tab.wait_until(|tab| shown(tab, "flyer") > 0);
    let order = |number| tab.square(number).children[0].attribute("data-order").unwrap();
    assert_eq!([6, 15, 24].map(order), ["0", "1", "2"]);
    assert_eq!(tab.all(|node| node.attribute("data-awaits").is_some()).len(), 3);
    assert!(tab.sprite_on(15).is_none(), "a flying coin is not on the canvas too");
    assert_eq!(tab.texts("count")[0], "2 coins left");
}

#[test]
fn a_chain_counts_up_in_words_and_sound_and_is_heard_once() {
    let mut tab = Tab::two_players("english", TRIPLE);
    let shouts = ["1x10", "19", "28"].map(|hop| tab.play(hop).text("shout"));
    assert_eq!(shouts, ["", "Double!", "Triple!"]);
    assert_eq!([1, 2, 3].map(|jump| tab.count(&Effect::Sound(Sound::Jump(jump)))), [1; 3]);
    assert_eq!((tab.times_heard("Double!"), tab.times_heard("Triple!")), (0, 1));
}

#[test]
fn a_chain_that_is_taken_back_takes_its_word_with_it() {
    let mut tab = Tab::two_players("english", TRIPLE);
    assert_eq!(tab.play("1x10x19").press("Undo").text("shout"), "");
}

#[test]
fn a_crowning_has_its_moment() {
    let mut tab = Tab::two_players("english", "B:W13:B27");
    assert_eq!(tab.play("27-31").text("shout"), "Crowned!");
    assert_eq!(tab.square(31).children[0].class, "crowning");
}

#[test]
fn the_tap_that_ends_an_effect_still_picks_up_its_piece() {
    let mut tab = Tab::two_players("english", TRIPLE);
    tab.play("1x10x19").tap(28).wait_until(|tab| shown(tab, "flyer") > 0);
    assert_eq!(tab.tap(29).selected(), Some(29));
    assert_eq!((shown(&tab, "flyer"), shown(&tab, "shout")), (0, 0));
    assert_eq!(stacks(&tab), [(3, "3 coins taken")]);
}

#[test]
fn a_chain_that_wins_is_called_out_before_the_result_unless_it_is_tapped_away() {
    for (taps, state) in [(false, "moving"), (true, "over")] {
        let mut tab = Tab::two_players("english", "B:W14,22:B9");
        tab.play("9x18").tap(25).wait_until(|tab| tab.text("shout") == "Double!");
        if taps {
            tab.tap(1);
        }
        assert_eq!(tab.wait(400.0).state(), state);
    }
}

#[test]
fn a_tap_anywhere_ends_the_celebration_and_says_nothing() {
    let on_board: fn(&mut Tab) = |tab| _ = tab.tap(1);
    let beside_it: fn(&mut Tab) = |tab| {
        let action = tab.all(|node| node.class == "table")[0].action.clone();
        tab.send(Event::Action(action.unwrap()));
    };
    for tap in [on_board, beside_it] {
        let mut tab = Tab::open(LAST_COIN);
        tab.tap(14).tap(21).wait_until(|tab| tab.state() == "over");
        let result = tab.message();
        assert_eq!(shown(&tab, "shower"), 1);
        tap(&mut tab);
        assert_eq!((shown(&tab, "shower"), tab.message()), (0, result));
        assert_eq!(tab.app.wake(), Wake::Never);
    }
}

#[test]
fn a_reopened_win_and_a_loss_have_no_celebration() {
    let mut won = Tab::open(LAST_COIN);
    won.play("14x21").reload();
    let mut lost = Tab::open(&format!("{LAST_COIN}&side=second"));
    for tab in [won.rest(), lost.rest()] {
        assert_eq!((tab.state(), shown(tab, "shower")), ("over", 0));
    }
}
