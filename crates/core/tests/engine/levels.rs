use std::collections::HashSet;

use draughts_core::search::{Level, PROVEN, Task, accepts_draw};

use super::*;

fn choose(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Analysis {
    engine.finish(Task::play(game.clone(), level, Limits::nodes(3000), seed), &NoClock).unwrap()
}

/// `levels` play the first and the second side for at most `length` moves.
fn contest(engine: &mut Engine, levels: [Level; 2], seed: u64, length: usize) -> Game {
    let mut game = Game::new(Position::start(engine.variant()));
    while game.outcome().is_none() && game.moves().len() < length {
        game.play(choose(engine, &game, levels[game.moves().len() % 2], seed).best).unwrap();
    }
    game
}

#[test]
fn the_seed_alone_decides_an_easy_or_normal_game() {
    for variant in Variant::ALL {
        let (mut plain, mut learned) = (Engine::new(variant, 1), Engine::new(variant, 2));
        learned.load_data(&shipped_data(variant)).unwrap();
        for level in [Level::Easy, Level::Normal] {
            let first = contest(&mut plain, [level; 2], 7, 40);
            assert_eq!(first, contest(&mut learned, [level; 2], 7, 40));
            assert_ne!(first, contest(&mut plain, [level; 2], 8, 40));
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for variant in Variant::ALL {
        let mut engine = Engine::new(variant, 1);
        engine.load_data(&shipped_data(variant)).unwrap();
        for levels in [[Level::Normal, Level::Easy], [Level::Hard, Level::Normal]] {
            let won = |&seed: &u64| {
                let outcome = contest(&mut engine, levels, seed, usize::MAX).outcome();
                matches!(outcome, Some(Outcome::Win(side, _)) if side == variant.first_mover())
            };
            assert!((0..10).filter(won).count() >= 7, "{variant} {levels:?}");
        }
    }
}

#[test]
fn easy_takes_the_biggest_capture_except_when_careless() {
    let (game, mut engine) =
        (game(Variant::English, "B:W6,15,16:B1,12"), Engine::new(Variant::English, 1));
    let takes_two =
        |&seed: &u64| choose(&mut engine, &game, Level::Easy, seed).best.captured.len() == 2;
    // Three times in four, and half of the careless rest.
    assert_eq!(game.position().legal_moves().len(), 2);
    assert!((840..910).contains(&(0..1000).filter(takes_two).count()));
}

#[test]
fn easy_walks_into_a_trap_that_normal_sees() {
    let (game, mut engine) =
        (game(Variant::English, "B:W19,24,32:B1,11"), Engine::new(Variant::English, 1));
    let mut blunders = |level| {
        let choices = (0..40).map(|seed| choose(&mut engine, &game, level, seed).best);
        choices.filter(|choice| choice.from.number(Variant::English) == 11).count()
    };
    assert!(blunders(Level::Easy) > 10);
    assert_eq!(blunders(Level::Normal), 0);
}

#[test]
fn hard_varies_its_openings() {
    for variant in Variant::ALL {
        let mut engine = Engine::new(variant, 1);
        engine.load_data(&shipped_data(variant)).unwrap();
        let opening = |seed| {
            engine.clear();
            *contest(&mut engine, [Level::Hard; 2], seed, 12).position()
        };
        assert!((0..12).map(opening).collect::<HashSet<_>>().len() >= 6, "{variant}");
    }
}

#[test]
fn a_forced_move_is_played_at_once_but_analysed_in_full() {
    let game = game(Variant::English, "B:W14,30,31:B9");
    assert_eq!(choose(&mut Engine::new(Variant::English, 1), &game, Level::Hard, 0).nodes, 0);
    assert_eq!(analyse(&game, 5).depth, 5);
}

#[test]
fn a_draw_is_accepted_unless_ahead_or_winning_a_short_ending() {
    let start = Game::new(Position::start(Variant::International));
    let short = game(Variant::International, "W:WK1,K2:BK50");
    for (game, score, accepted) in [
        (&start, -200, true),
        (&start, 5, true),
        (&start, 80, false),
        (&short, 300, true),
        (&short, PROVEN, false),
    ] {
        assert_eq!(accepts_draw(game, Color::White, score), accepted, "{score}");
    }
}
