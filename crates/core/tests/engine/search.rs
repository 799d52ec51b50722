use std::task::Poll;

use draughts_core::search::{Level, Task, is_loss, moves_to_end};

use super::*;

#[test]
fn finds_a_sacrifice_that_wins_more_back() {
    for (variant, fen, combination) in [
        (Variant::English, "W:W22,23,27,32:B1,3,14,15", "23-18 14x23 27x11"),
        (Variant::International, "W:W32,38,43,49:B1,5,21,23", "32-28 23x32 38x16"),
    ] {
        let game = game(variant, fen);
        let analysis = analyse(&game, 8);
        let mut expected = game.clone();
        play(&mut expected, combination);
        assert!(analysis.line.starts_with(expected.moves()), "{analysis:?}");
    }
}

#[test]
fn short_wins_and_losses_agree_with_the_rules() {
    let (mut random, mut decided) = (Rng::with_seed(3), 0);
    for variant in Variant::ALL {
        let mut engine = Engine::new(variant, 1);
        for round in 0..600 {
            let mut game = random_game(variant, 3 + round % 3, &mut random);
            let score = engine.search(&game, Limits::depth(7), &NoClock).unwrap().score;
            let claimed =
                if moves_to_end(score).is_some_and(|it| it <= 4) { score.signum() } else { 0 };
            assert_eq!(claimed, solve(&mut game, 4), "{}", game.position().to_fen());
            decided += claimed.abs();
        }
    }
    assert!(decided > 50);
}

#[test]
fn the_line_is_legal_and_starts_with_the_best_move() {
    let mut random = Rng::with_seed(4);
    for variant in Variant::ALL {
        let mut engine = Engine::new(variant, 1);
        for round in 0..300 {
            let game = random_game(variant, 4 + round % 16, &mut random);
            let analysis = engine.search(&game, Limits::nodes(3000), &NoClock).unwrap();
            assert_eq!(analysis.line[0], analysis.best);
            assert!(Game::replay(*game.position(), &analysis.line).is_ok());
        }
    }
}

#[test]
fn a_lead_is_worth_nothing_when_the_count_runs_out() {
    let mut game = game(Variant::English, "B:WK32:BK1,K2,K3");
    assert!(analyse(&game, 4).score > 150);
    (0..14).for_each(|_| play(&mut game, "1-5 32-28 5-1 28-32"));
    assert_eq!(analyse(&game, 8).score, 0);
}

#[test]
fn the_side_behind_claims_a_third_repetition() {
    let mut game = game(Variant::International, "W:WK47,36,26,16,25:BK3");
    play(&mut game, "47-42 3-8 42-47");
    assert!(analyse(&game, 4).score < -50);
    play(&mut game, "8-3 47-42 3-8 42-47");
    let analysis = analyse(&game, 4);
    assert_eq!((game.position().move_text(analysis.best).as_str(), analysis.score), ("8-3", 0));
}

#[test]
fn only_the_given_moves_are_searched() {
    let game = game(Variant::English, "B:W19,24:B11");
    let (mut engine, moves) = (Engine::new(Variant::English, 1), game.position().legal_moves());
    let mut among = |moves| engine.search_among(&game, moves, Limits::depth(4), &NoClock);
    for choice in moves.chunks(1) {
        let analysis = among(choice).unwrap();
        assert!(analysis.best == choice[0] && is_loss(analysis.score));
    }
    assert_eq!(among(&[]), None);
}

#[test]
fn there_is_no_answer_without_a_legal_move() {
    let (game, mut engine) =
        (game(Variant::English, "B:W9,14:B5"), Engine::new(Variant::English, 1));
    for level in Level::ALL {
        let task = Task::play(game.clone(), level, Limits::default(), 0);
        assert_eq!(engine.finish(task, &NoClock), None);
    }
}

#[test]
fn the_shortest_slices_reach_the_same_depth_for_little_more_work() {
    for variant in Variant::ALL {
        let (start, mut engine) = (Game::new(Position::start(variant)), Engine::new(variant, 1));
        let (mut task, mut slices) = (Task::analyse(start.clone(), Limits::depth(13)), 0);
        let sliced = loop {
            match engine.resume(&mut task, 0.0, &Ticking::default()) {
                Poll::Ready(analysis) => break analysis.unwrap(),
                Poll::Pending => slices += 1,
            }
        };
        assert!(sliced.depth == 13 && slices > 10);
        assert!(sliced.nodes < 3 * analyse(&start, 13).nodes);
    }
}

#[test]
fn the_time_limit_runs_through_the_pauses_between_slices() {
    let (start, clock) = (Game::new(Position::start(Variant::English)), Ticking::default());
    let (mut engine, mut task) =
        (Engine::new(Variant::English, 1), Task::analyse(start, Limits::millis(200)));
    while engine.resume(&mut task, 8.0, &clock).is_pending() {
        clock.0.set(clock.0.get() + 4.0);
    }
    assert!((200.0..208.0).contains(&clock.now_ms()));
}

#[test]
fn even_no_time_at_all_gives_a_move() {
    let start = Game::new(Position::start(Variant::International));
    for limits in [Limits::millis(0), Limits::nodes(0), Limits::depth(0)] {
        assert!(Engine::new(Variant::English, 0).search(&start, limits, &NoClock).is_some());
    }
}

#[test]
fn positions_that_only_a_file_could_hold_get_a_legal_move() {
    let mut random = Rng::with_seed(5);
    for variant in Variant::ALL {
        let mut engine = Engine::new(variant, 1);
        engine.load_data(&shipped_data(variant)).unwrap();
        for (round, pieces) in (2..=variant.square_count().into()).cycle().take(300).enumerate() {
            let game = Game::new(scattered(variant, pieces, &mut random));
            let task = Task::play(game.clone(), Level::ALL[round % 3], Limits::nodes(1000), 0);
            let (found, moves) = (engine.finish(task, &NoClock), game.position().legal_moves());
            assert!(found.map_or(moves.is_empty(), |found| moves.contains(&found.best)));
        }
    }
}

#[test]
fn a_third_repetition_keeps_the_lead_where_it_is_no_draw() {
    let mut game = game(Variant::English, "B:WK32:BK1,K2,K3,K4");
    play(&mut game, "1-5 32-27 5-1 27-32 1-5 32-27 5-1");
    assert!(analyse(&game, 8).score < -200);
}
