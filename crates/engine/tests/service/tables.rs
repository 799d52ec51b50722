//! Which questions wait for the endgame tables, and what the page hears meanwhile.

use std::cell::Cell;

use draughts_core::coach::Rung;
use draughts_core::search::{Engine, NoClock};
use draughts_core::{Game, Position, Variant};
use draughts_engine::protocol::{self, Answer, Order, Question, Reply, Request};
use draughts_engine::{DataName, Output, Service, TableUse};

use crate::Ticking;

const VARIANT: Variant = Variant::International;
const TABLES: DataName = DataName::Tables(VARIANT);
const ENDING: &str = "W:W32,37:B14";

fn asked(question: Question, fen: &str) -> Service {
    let (mut service, start) = (Service::new(1), Position::from_fen(VARIANT, fen).unwrap());
    let request = Request { id: 1, start, moves: Vec::new(), draws: Default::default(), question };
    service.receive(&protocol::encode(&Order::Ask(request)));
    service
}

/// The answer, the progress reported before it, and how many files were to be kept.
fn hear_out(service: &mut Service) -> (Answer, Vec<u8>, usize) {
    let (clock, mut progress, mut kept) = (Ticking(Cell::new(0.0), 1.0), Vec::new(), 0);
    loop {
        service.work(120.0, &clock);
        let reports = progress.len();
        for output in service.take_outputs() {
            match output {
                Output::Keep { .. } => kept += 1,
                Output::Message(bytes) => match protocol::decode(&bytes).unwrap() {
                    Reply::Answer { answer, .. } => return (answer, progress, kept),
                    Reply::Working { percent, .. } => progress.push(percent),
                    _ => {}
                },
            }
        }
        assert!(progress.len() > reports, "a slice passed in silence");
    }
}

fn kept_tables() -> Vec<u8> {
    let mut engine = Engine::new(VARIANT, 1);
    engine.build_tables(f64::INFINITY, &NoClock);
    engine.export_tables().unwrap()
}

#[test]
fn a_hint_in_an_ending_is_the_same_on_a_fresh_device() {
    let mut fresh = asked(Question::Hint, ENDING);
    let (built, progress, kept) = hear_out(&mut fresh);
    let building: Vec<_> = progress.iter().take_while(|&&percent| percent < 100).collect();
    assert!(building.len() > 5 && building.is_sorted() && kept == 1, "{progress:?}");
    fresh.supply(TABLES, None);
    assert!(!fresh.has_work(), "the device's late answer starts nothing");

    let mut returning = asked(Question::Hint, ENDING);
    returning.supply(TABLES, Some(&kept_tables()));
    let (recalled, _, kept) = hear_out(&mut returning);
    assert_eq!((recalled, kept), (built, 0));
}

#[test]
fn a_review_waits_for_the_tables_but_not_for_ever() {
    let mut service = asked(Question::Review(None), ENDING);
    let has_built = |service: &mut Service| {
        service.take_outputs().iter().any(|it| matches!(it, Output::Keep { .. }))
    };
    while service.has_questions() {
        service.work(120.0, &NoClock);
    }
    assert!(has_built(&mut service));

    let (mut service, slow) =
        (asked(Question::Review(None), ENDING), Ticking(Cell::new(0.0), 500.0));
    let slices = (0..1000).take_while(|_| {
        service.work(120.0, &slow);
        service.has_questions()
    });
    assert!(slices.count() < 20);
    assert!(!has_built(&mut service));
}

#[test]
fn match_me_plays_alike_with_and_without_tables() {
    let tables = kept_tables();
    for seed in 0..8 {
        let question = Question::RungMove { rung: Rung::BOTTOM, seed };
        let mut with_tables = asked(question.clone(), ENDING);
        with_tables.supply(TABLES, Some(&tables));
        assert_eq!(hear_out(&mut with_tables).0, hear_out(&mut asked(question, ENDING)).0);
    }
}

#[test]
fn tables_are_prepared_with_few_pieces_and_awaited_a_capture_away() {
    let cases = [
        (Question::Hint, "W:W31-50:B1-20", TableUse::None),
        (Question::Hint, "W:W46-48:B1-3", TableUse::Prepares),
        (Question::Hint, "W:W46,47:B1,2", TableUse::WaitsFor),
        (Question::Hint, "W:W37,50:B1,22,32", TableUse::WaitsFor),
        (Question::Review(None), "W:W31-50:B1-20", TableUse::None),
        (Question::Review(None), "W:W45-50:B1-5", TableUse::WaitsAWhile),
        (Question::WhatHappened, "W:W46,47:B1,2", TableUse::Prepares),
    ];
    for (question, fen, expected) in cases {
        let game = Game::new(Position::from_fen(VARIANT, fen).unwrap());
        assert_eq!(question.table_use(&game), expected, "{fen}");
    }
}
