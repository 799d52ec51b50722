use std::sync::LazyLock;

use draughts_core::rules::Draws;
use draughts_core::search::{Level, Task, is_loss, is_win, table_pieces};

use super::*;

static COMPLETE: [LazyLock<Engine>; 2] =
    [LazyLock::new(|| build(Variant::ALL[0])), LazyLock::new(|| build(Variant::ALL[1]))];

fn build(variant: Variant) -> Engine {
    let mut engine = tables::with_tables(variant);
    while !engine.build_large_tables(8.0, &Ticking::default()) {}
    engine
}

fn with_large_tables(variant: Variant) -> Engine {
    COMPLETE[variant as usize].sibling(1)
}

/// Endings that the large tables hold, in which neither side has a capture.
fn endings(variant: Variant, seed: u64) -> impl Iterator<Item = Game> {
    let mut random = Rng::with_seed(seed);
    let games = std::iter::repeat_with(move || {
        random_game(variant, table_pieces(variant) + 1, &mut random)
    });
    games.filter(|game| {
        let sides = Color::ALL.map(|side| game.position().with_turn(side));
        let has_choice = |it: &Position| it.legal_moves().iter().skip(1).any(|it| !it.is_capture());
        sides.iter().all(|it| it.pieces(it.turn()).len() < 4 && has_choice(it))
    })
}

fn hard(engine: &mut Engine, game: &Game, limits: Limits) -> Analysis {
    engine.finish(Task::play(game.clone(), Level::Hard, limits, 0), &NoClock).unwrap()
}

fn proven(score: i32) -> i32 {
    i32::from(is_win(score)) - i32::from(is_loss(score))
}

#[test]
fn the_large_tables_agree_with_a_search_that_has_only_the_small_ones() {
    for variant in Variant::ALL {
        let (mut large, mut small) = (with_large_tables(variant), tables::with_tables(variant));
        let (mut agreed, mut beyond) = (0, 0);
        for game in endings(variant, 1).take(400) {
            let told = proven(hard(&mut large, &game, Limits::depth(1)).score);
            let searched = proven(small.search(&game, Limits::depth(10), &NoClock).unwrap().score);
            assert!(searched == 0 || searched == told, "{}", game.position().to_fen());
            agreed += searched.abs();
            beyond += (told - searched).abs();
        }
        assert!(agreed > 30 && beyond > 5, "{variant}: {agreed} agreed, {beyond} beyond");
    }
}

#[test]
fn promised_results_come_true_against_the_best_defence() {
    let rules = [
        (Variant::English, Draws::Sixty),
        (Variant::English, Draws::Official),
        (Variant::International, Draws::default()),
    ];
    for (variant, draws) in rules {
        let (mut engine, mut decided) = (with_large_tables(variant), 0);
        for game in endings(variant, 2).take(60) {
            let mut game = game.with_draws(draws);
            let (first, score) =
                (game.position().turn(), hard(&mut engine, &game, Limits::depth(1)).score);
            if proven(score) == 0 && score.abs() > 15 {
                continue;
            }
            while game.outcome().is_none() {
                let nodes = if proven(score) == 0 { 300 } else { 50_000 };
                game.play(hard(&mut engine, &game, Limits::nodes(nodes)).best).unwrap();
            }
            let result = match game.outcome() {
                Some(Outcome::Win(winner, _)) => 2 * i32::from(winner == first) - 1,
                _ => 0,
            };
            assert_eq!(result, proven(score), "{} under {draws}", game.start().to_fen());
            decided += result.abs();
        }
        assert!(decided > 10, "{decided}");
    }
}

#[test]
fn an_analysis_never_depends_on_the_large_tables() {
    let variant = Variant::International;
    let (mut large, mut small) = (with_large_tables(variant), tables::with_tables(variant));
    for game in endings(variant, 3).take(20) {
        let limits = Limits::depth(4);
        let without = large.without_tables(|engine| hard(engine, &game, Limits::depth(1)));
        assert_eq!(
            without.score,
            hard(&mut Engine::new(variant, 1), &game, Limits::depth(1)).score
        );
        large.clear();
        small.clear();
        assert_eq!(large.search(&game, limits, &NoClock), small.search(&game, limits, &NoClock));
    }
}
