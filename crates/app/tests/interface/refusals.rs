//! An illegal choice changes nothing, shakes the piece and names the rule.

use draughts_app::board::{Mark, Tone};
use draughts_app::event::{Surroundings, Wake};
use draughts_app::sound::Sound;
use draughts_app::{Effect, Event};

use crate::driver::Tab;

const CAPTURES: &str = "B:W14,16,22,32:B1,9,12";
const MAJORITY: &str = "W:W31,35:B19,27,30";

/// Taps `path`, whose last square must be refused with `sentence` while `culprit` shakes.
#[track_caller]
fn refused(variant: &str, fen: &str, path: &[u8], culprit: u8, sentence: &str) -> Tab {
    let mut tab = Tab::two_players(variant, fen);
    let (&last, allowed) = path.split_last().unwrap();
    allowed.iter().for_each(|&square| _ = tab.tap(square).rest());
    let before = (tab.fen(), tab.selected(), tab.lit());
    tab.tap(last).says(sentence).wait(40.0);
    assert_eq!(tab.sprite_on(culprit), None, "{culprit} should be shaking");
    assert!(tab.rest().sprite_on(culprit).is_some());
    assert_eq!((tab.fen(), tab.selected(), tab.lit()), before);
    assert_eq!((tab.times_heard(sentence), tab.count(&Effect::Sound(Sound::Refusal))), (1, 1));
    tab
}

fn route(tab: &Tab) -> Vec<u8> {
    tab.marked(|mark| if let Mark::Route(points) = mark { Some(points) } else { None })
}

#[test]
fn a_compulsory_capture_rings_the_pieces_that_can() {
    let mut tab = refused("english", CAPTURES, &[1], 1, "compulsory, and the ringed coins can");
    assert_eq!(tab.ringed(Tone::Rule), [9, 12]);
    assert_eq!((tab.tap(9).ringed(Tone::Rule), tab.message()), (vec![], String::new()));
    refused("english", CAPTURES, &[9, 13], 9, "You must capture.");
    refused("international", "W:W28,50:B33", &[50], 50, "Men capture backwards too.");
}

#[test]
fn a_chain_must_be_finished_with_the_same_piece() {
    for other in [12, 23, 9, 22] {
        let tab = refused("english", CAPTURES, &[9, 18, other], 18, "Keep jumping.");
        assert_eq!(tab.ringed(Tone::Rule), [18]);
    }
}

#[test]
fn too_short_a_capture_gets_both_counts_and_a_longest_route() {
    let tab = refused("international", MAJORITY, &[31], 31, "That takes 1. You must take 2.");
    assert_eq!(route(&tab), [35, 24, 13]);
    let fork = "W:W33:B19,28,29";
    let tab = refused("international", fork, &[33, 22], 33, "That takes 1. You must take 2.");
    assert_eq!(route(&tab), [33, 24, 13]);
}

#[test]
fn a_square_beyond_a_crowning_names_the_crowning_rule() {
    refused("english", "B:W26,27:B22", &[22, 24], 22, "Crowning ends the move.");
}

#[test]
fn each_other_fault_is_named() {
    refused("english", "", &[1], 1, "That coin is blocked.");
    refused("english", "", &[22], 22, "your opponent’s. You are moving the Fives.");
    refused("international", "", &[18], 18, "You are moving the white pieces.");
    refused("english", "B:W32:B14", &[14, 10], 14, "Coins cannot step backwards.");
    refused("international", "W:W28:B1", &[28, 33], 28, "Men cannot step backwards.");
    refused("english", "B:W10:B14", &[14, 7], 14, "Coins cannot capture backwards.");
    refused("english", "", &[11, 19], 11, "That square is out of reach.");
}

#[test]
fn a_drag_is_refused_as_a_tap_is() {
    let mut tab = Tab::open("?opponent=human");
    tab.drag(1, 15).says("blocked").drag(22, 18).says("opponent’s");
    tab.drag(11, 19).says("out of reach").drag(11, 7).says("That square is taken.");
    assert!(tab.moves().is_empty());
}

#[test]
fn a_typed_move_is_refused_with_the_marks_that_its_sentence_speaks_of() {
    let mut tab = Tab::two_players("english", CAPTURES);
    assert_eq!(tab.type_in("1-5").says("ringed coins").ringed(Tone::Rule), [9, 12]);
    assert_eq!(tab.wait(40.0).sprite_on(1), None);
    let mut tab = Tab::two_players("international", MAJORITY);
    assert_eq!(route(tab.type_in("31x22").says("marked route")), [35, 24, 13]);
}

#[test]
fn reduced_motion_gets_a_still_cue_and_no_glide() {
    let mut tab = Tab::open("?opponent=human");
    tab.send(Event::Surroundings(Surroundings { reduced_motion: true, ..Default::default() }));
    assert_eq!(tab.tap(1).app.wake(), Wake::Never);
    assert!(tab.scene().marks.contains(&Mark::Refused(tab.centre(1))));
    assert!(tab.tap(11).tap(15).wait(40.0).sprite_on(15).is_some());
}

#[test]
fn each_surprising_rule_is_explained_the_first_time_only() {
    for (variant, fen, route, line) in [
        ("international", "W:W28:B1,33", "28x39", "A backward capture."),
        ("international", "W:WK46:B1,2,3,4", "46-19", "Kings fly."),
        ("english", "W:W11:B6,7", "11x2", "Crowned, so it stops."),
        ("international", "W:W28:B33", "28x39", "men capture backwards as well"),
    ] {
        let mut tab = Tab::two_players(variant, fen);
        assert_eq!(tab.play(route).says(line).times_heard(line), 1);
        tab.press("Undo").reload();
        assert_eq!(tab.play(route).times_heard(line), 0);
    }
    let mut tab = Tab::two_players("international", "W:W13:B7,8,26");
    tab.play("13x2x11").says("No crown this time.");
}

#[test]
fn an_explanation_of_the_computers_move_outlasts_an_early_tap() {
    let mut tab = Tab::open("?variant=international&opponent=easy&fen=B:W18,50:B23");
    tab.wait_until(|tab| tab.state() == "moving").tap(50).rest().says("A backward capture.");
}
