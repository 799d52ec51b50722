//! The search that a Hub client asks for.

use draughts_core::search::{Analysis, Limits};
use draughts_core::{Position, Variant};
use draughts_engine::protocol::{self, Answer, Order, Question, Reply, Request, Search};
use draughts_engine::{Output, Service};

use crate::Ticking;

const VARIANT: Variant = Variant::English;
const SEED: u64 = 7;

fn ask(service: &mut Service, question: Question) {
    let (start, draws) = (Position::start(VARIANT), Default::default());
    let request = Request { id: 1, start, moves: Vec::new(), draws, question };
    service.receive(&protocol::encode(&Order::Ask(request)));
}

fn search(limits: Limits) -> Question {
    Question::Search(Search { limits, seed: Some(SEED), among: None })
}

/// The last reply after one more slice.
fn slice(service: &mut Service) -> Reply {
    service.work(120.0, &Ticking::default());
    let Some(Output::Message(bytes)) = service.take_outputs().pop() else { panic!("no reply") };
    protocol::decode(&bytes).unwrap()
}

pub fn found(service: &mut Service) -> Analysis {
    match slice(service) {
        Reply::Answer { answer: Answer::Found(Some(found)), .. } => found,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_search_leaves_the_engine_as_hards_move_does() {
    let [after_hard, after_search] =
        [Question::HardMove { think_ms: 20, seed: SEED }, search(Limits::millis(20))].map(
            |first| {
                let mut service = Service::new(1);
                ask(&mut service, first);
                slice(&mut service);
                ask(&mut service, search(Limits::depth(9)));
                found(&mut service)
            },
        );
    assert_eq!(after_hard, after_search);
}

#[test]
fn a_search_repeats_only_after_a_new_game() {
    let mut service = Service::new(1);
    let [first, second, afresh] = [true, false, true].map(|is_new_game| {
        if is_new_game {
            service.receive(&protocol::encode(&Order::NewGame(VARIANT)));
        }
        ask(&mut service, search(Limits::depth(6)));
        found(&mut service)
    });
    assert_ne!(first, second);
    assert_eq!(first, afresh);
}

#[test]
fn an_endless_search_reports_until_it_is_stopped() {
    let mut service = Service::new(1);
    ask(&mut service, search(Limits::default()));
    service.receive(&protocol::encode(&Order::Stop(2)));
    let Reply::BestSoFar { found: so_far, .. } = slice(&mut service) else { panic!("no report") };
    service.receive(&protocol::encode(&Order::Stop(1)));
    assert!(found(&mut service).depth >= so_far.depth);
}
