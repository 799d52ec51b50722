//! What the engine does on the player's time.

use draughts_core::search::{Clock, Limits, is_win};
use draughts_core::{Position, Variant};
use draughts_engine::protocol::{self, Order, Question, Request, Search};
use draughts_engine::{DataName, Service, Spare};

use crate::Ticking;
use crate::search::found;

const VARIANT: Variant = Variant::International;
const PONDERED: u32 = 5;

fn request(id: u32, start: Position, question: Question) -> Request {
    Request { id, start, moves: Vec::new(), draws: Default::default(), question }
}

fn pondering(spare: Spare, position: Position) -> Service {
    let mut service = Service::new(1).sparing(spare);
    service.receive(&protocol::encode(&Order::NewGame(position.variant())));
    ponder(&mut service, position);
    service.take_outputs();
    service
}

fn ponder(service: &mut Service, position: Position) {
    let question = Question::HardMove { think_ms: 100, seed: 0 };
    service.receive(&protocol::encode(&Order::Ponder(request(PONDERED, position, question))));
}

/// Returns the milliseconds that it took.
fn work_until_idle(service: &mut Service) -> f64 {
    let clock = Ticking::default();
    while service.has_work() {
        service.work(120.0, &clock);
    }
    clock.now_ms()
}

fn ask_hard(service: &mut Service, position: Position, depth: u8) {
    let search = Search { limits: Limits::depth(depth), seed: Some(0), among: None };
    service.receive(&protocol::encode(&Order::Ask(request(1, position, Question::Search(search)))));
}

#[test]
fn pondering_ends_in_silence_and_shortens_the_next_search() {
    let start = Position::start(VARIANT);
    let [plain, pondered] = [Spare::Nothing, Spare::Time].map(|spare| {
        let mut service = pondering(spare, start);
        work_until_idle(&mut service);
        assert!(service.take_outputs().is_empty());
        let nodes = |&step| {
            ask_hard(&mut service, start.play(step), 6);
            found(&mut service).nodes
        };
        start.legal_moves().iter().map(nodes).sum::<u64>()
    });
    assert!(pondered < plain, "{pondered} nodes against {plain}");
}

#[test]
fn a_question_goes_ahead_of_pondering_and_a_cancel_ends_it() {
    let start = Position::start(VARIANT);
    let mut service = pondering(Spare::Time, start);
    ask_hard(&mut service, start, 3);
    assert_eq!(found(&mut service).depth, 3);
    service.receive(&protocol::encode(&Order::Cancel(PONDERED + 1)));
    assert!(service.has_work());
    service.receive(&protocol::encode(&Order::Cancel(PONDERED)));
    assert!(!service.has_work());
}

#[test]
fn pondering_ends_where_every_move_is_forced_for_ever() {
    let shuttling = "B:W16,18,19,20,21,22,23,24,26,27,K32:BK1,6,7,9,10,11,12,13,14,15,17";
    let start = Position::from_fen(Variant::English, shuttling).unwrap();
    let after_four = (0..4).fold(start, |position, _| {
        assert_eq!(position.legal_moves().len(), 1);
        position.play(position.legal_moves()[0])
    });
    assert_eq!(after_four, start);
    assert!(work_until_idle(&mut pondering(Spare::Time, start)) < 200.0);
}

#[test]
fn the_large_tables_are_built_a_few_seconds_a_turn_late_in_a_game_where_memory_is_ample() {
    let ending = Position::from_fen(VARIANT, "W:W46,47,48:B3").unwrap();
    let long_turns_and_knows_the_win = |spare, pondered| {
        let mut service = pondering(spare, pondered);
        service.supply(DataName::Tables(VARIANT), None);
        work_until_idle(&mut service);
        let turns = std::iter::repeat_with(|| {
            ponder(&mut service, pondered);
            work_until_idle(&mut service)
        });
        let long = Vec::from_iter(turns.take(1000).take_while(|&ms| ms > 200.0));
        assert!(long.iter().all(|&ms| ms < 4000.0), "{long:?}");
        ask_hard(&mut service, ending, 2);
        (!long.is_empty(), is_win(found(&mut service).score))
    };
    let start = Position::start(VARIANT);
    assert_eq!(long_turns_and_knows_the_win(Spare::Time, ending), (false, false));
    assert_eq!(long_turns_and_knows_the_win(Spare::TimeAndMemory, start), (false, false));
    assert_eq!(long_turns_and_knows_the_win(Spare::TimeAndMemory, ending), (true, true));
}
