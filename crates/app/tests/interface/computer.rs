//! Playing the computer, whatever becomes of its engine.

use draughts_app::event::Wake;
use draughts_app::{Effect, Event};
use draughts_core::Variant;
use draughts_engine::DataName;

use crate::driver::{Tab, data_file};

const WORKER: Effect = Effect::StartEngine { in_worker: true };

fn thinking(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.rest().drag(11, 15);
    assert_eq!(tab.state(), "thinking");
    tab
}

#[test]
fn the_same_seed_gives_the_same_game_through_hints_undos_and_reloads() {
    for opponent in ["easy", "normal"] {
        let address = |seed| format!("?variant=international&opponent={opponent}&seed={seed}");
        let plain = Tab::open(&address(7)).play_any(8).moves();
        let mut tab = Tab::open(&address(7));
        tab.play_any(2).press("Hint").rest().play_any(3).press("Undo").reload();
        assert_eq!(tab.play_any(4).moves(), plain);
        assert_ne!(Tab::open(&address(8)).play_any(8).moves(), plain);
    }
}

#[test]
fn undo_takes_back_the_reply_and_the_move() {
    let mut tab = Tab::open("?opponent=easy&side=second");
    let first = tab.rest().fen();
    assert!(!tab.can_press("Undo"));
    assert_eq!(tab.play_any(1).press("Undo").rest().fen(), first);
}

#[test]
fn undo_while_the_computer_thinks_stops_the_search() {
    let mut tab = thinking("?opponent=hard&think=60000");
    tab.wait(100.0).press("Undo");
    assert!(!tab.engine.as_ref().unwrap().has_work());
    assert_eq!((tab.rest().moves().len(), tab.state()), (0, "human"));
}

#[test]
fn a_stale_answer_is_dropped_even_where_it_is_legal() {
    let mut tab = thinking("?opponent=match");
    let stale = tab.run_engine();
    assert!(!stale.is_empty());
    tab.press("Undo").drag(12, 16).engine = None;
    stale.into_iter().for_each(|message| tab.send(message));
    tab.send(Event::Engine(b"noise".to_vec()));
    assert_eq!(tab.wait(2000.0).moves(), ["12-16"]);
}

#[test]
fn a_dead_engine_is_replaced_and_the_game_goes_on() {
    let mut tab = thinking("?opponent=hard&think=400");
    tab.wait(50.0).send(Event::EngineDied);
    assert_eq!((tab.rest().moves().len(), tab.count(&WORKER)), (2, 2));
    assert_eq!(tab.count(&Effect::FetchForEngine(DataName::Weights(Variant::English))), 2);
}

#[test]
fn a_silent_engine_is_replaced_as_often_as_it_takes() {
    let mut tab = Tab::open("?opponent=match&seed=1");
    for turn in 1..=4 {
        tab.rest().engine = None;
        tab.play(&tab.position().routes()[0].text(tab.app.variant()));
        assert_eq!((tab.moves().len(), tab.count(&WORKER)), (2 * turn, 1 + turn));
    }
}

#[test]
fn a_long_search_is_not_taken_for_silence() {
    let mut tab = Tab::open("?opponent=hard&think=12000");
    assert_eq!((tab.play("11-15").moves().len(), tab.count(&WORKER)), (2, 1));
    assert!(tab.now > 3000.0);
}

#[test]
fn where_no_worker_runs_the_engine_moves_to_the_page() {
    let mut tab = Tab::open("");
    tab.workers_hang = true;
    assert_eq!(tab.match_me().play_any(2).moves().len(), 4);
    assert_eq!(tab.count(&Effect::StartEngine { in_worker: false }), 1);
}

#[test]
fn hard_plays_without_its_data_and_says_so_once() {
    let mut tab = Tab::open("?opponent=hard&think=20");
    tab.offline = true;
    assert_eq!(tab.play_any(3).moves().len(), 6);
    assert_eq!(tab.times_heard("could not load its data"), 1);
}

#[test]
fn weights_that_come_in_mid_question_are_read_over_several_slices_and_then_used() {
    let play = |offline| {
        let mut tab = Tab::open("?opponent=hard&think=20&seed=1");
        tab.offline = offline;
        tab.rest().drag(11, 15);
        let reports = [tab.run_engine(), tab.run_engine()].concat();
        let still_asked = tab.engine.as_ref().unwrap().has_questions();
        reports.into_iter().for_each(|message| tab.send(message));
        (still_asked, tab.rest().play_any(8).moves())
    };
    let (learned, built_in) = (play(false), play(true));
    assert!(learned.0 && !built_in.0);
    assert_ne!(learned.1, built_in.1);
}

#[test]
fn weights_that_come_between_questions_do_not_delay_the_next() {
    let mut tab = Tab::open("?opponent=hard&think=20");
    tab.offline = true;
    let name = DataName::Weights(Variant::English);
    tab.play_any(1).engine.as_mut().unwrap().supply(name, Some(&data_file(&name.file_name())));
    tab.press("Undo").rest().drag(11, 15).run_engine();
    assert!(!tab.engine.as_ref().unwrap().has_questions());
}

#[test]
fn easy_and_normal_play_without_the_engine() {
    for opponent in ["easy", "normal"] {
        let mut tab = Tab::open(&format!("?opponent={opponent}&seed=1"));
        assert_eq!((tab.play("9-13").moves().len(), tab.count(&WORKER)), (2, 0));
    }
}

#[test]
fn nothing_is_fetched_before_the_first_move() {
    let mut tab = Tab::open("?opponent=hard&think=20&side=second");
    assert_eq!(tab.rest().moves().len(), 1);
    let fetches = |effect: &Effect| matches!(effect, Effect::Fetch(_) | Effect::FetchForEngine(_));
    assert!(!tab.effects.iter().any(fetches));
    assert!(tab.play_any(1).effects.iter().any(fetches));
}

#[test]
fn an_idle_page_asks_for_no_frames() {
    let mut tab = Tab::open("?opponent=easy&fen=B:W14,22,32:B9");
    assert_eq!(tab.app.wake(), Wake::Never);
    assert_eq!(tab.tap(9).app.wake(), Wake::Never);
    assert_eq!(tab.tap(18).app.wake(), Wake::NextFrame);
    assert_eq!(tab.wait(400.0).app.wake(), Wake::Never);
    assert_eq!(tab.tap(25).wait(2000.0).app.wake(), Wake::Never);
    let scene = tab.scene();
    tab.wait(60_000.0).send(Event::Tick);
    assert_eq!(tab.scene(), scene);
}

#[test]
fn without_the_engine_normal_stands_in_until_it_can_be_loaded() {
    let mut tab = Tab::open("");
    tab.engine_is_missing = true;
    tab.press("Hard").press("Play").play("11-15").says("Normal moves for it");
    assert_eq!(tab.moves().len(), 2);
    tab.engine_is_missing = false;
    assert_eq!((tab.play_any(1).moves().len(), tab.engine.is_some()), (4, true));
    assert_eq!(tab.times_heard("Normal moves for it"), 1);
}

#[test]
fn without_the_engine_the_coach_says_so_and_the_game_goes_on() {
    let mut tab = Tab::open("?opponent=easy");
    tab.engine_is_missing = true;
    tab.press("Hint").says("could not be loaded");
    assert_eq!(tab.set("Warn me").play("11-15").moves().len(), 2);
    assert_eq!(tab.menu("Offer a draw").says("could not be loaded").state(), "human");
    assert!(tab.resign().press("Review").says("could not be loaded").can_press("Review"));
    tab.engine_is_missing = false;
    assert_eq!(tab.press("Review").rest().all(|node| node.class == "graph").len(), 1);
}

#[test]
fn a_slow_download_of_the_engine_is_not_taken_for_silence() {
    let mut tab = Tab::open("?opponent=easy");
    let hint = tab.button("Hint").action.clone().unwrap();
    assert_eq!(tab.app.update(Event::Action(hint), 0.0), [WORKER]);
    assert_eq!((tab.app.update(Event::Tick, 30_000.0), tab.app.wake()), (vec![], Wake::Never));
}

#[test]
fn data_that_failed_to_load_is_fetched_again_until_it_has_come() {
    let fetch = Effect::FetchForEngine(DataName::Weights(Variant::English));
    let mut tab = Tab::open("?opponent=hard&think=20");
    tab.offline = true;
    assert_eq!(tab.play_any(1).count(&fetch), 1);
    tab.offline = false;
    assert_eq!(tab.play_any(3).count(&fetch), 2);
}

#[test]
fn an_engine_that_never_runs_anywhere_is_given_up() {
    let mut tab = thinking("?opponent=hard");
    (0..6).for_each(|_| tab.send(Event::EngineDied));
    assert_eq!(tab.says("Normal moves for it").rest().moves().len(), 2);
}
