//! The engine gives the same numbers in wasm as natively. A change to the search or to the built-in
//! evaluation moves them: copy the new ones from `cargo test -p draughts-web`.

use draughts_core::search::{Engine, Level, Limits, NoClock, Task, bench};
use draughts_core::{Game, Position, Variant, checksum};
use wasm_bindgen_test::wasm_bindgen_test;

/// For 5 vs 10, then International.
const BENCH_NODES: [u64; 2] = [15_966, 49_204];
/// The length of a game of Easy against Normal, and the checksum of its positions.
const SEEDED_GAMES: [(usize, u32); 2] = [(44, 285_434_076), (72, 2_035_957_651)];

#[wasm_bindgen_test(unsupported = test)]
fn the_benchmark_visits_the_same_nodes() {
    assert_eq!(Variant::ALL.map(|variant| bench(variant, None, 6).unwrap()), BENCH_NODES);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_seed_gives_the_same_game() {
    let play = |variant| {
        let mut engine = Engine::new(variant, 1);
        let mut game = Game::new(Position::start(variant));
        while game.outcome().is_none() {
            let level = [Level::Easy, Level::Normal][game.moves().len() % 2];
            // Wider than 32 bits, to show up a seed cut to wasm's `usize`.
            let task = Task::play(game.clone(), level, Limits::default(), 0x5_0000_0010);
            game.play(engine.finish(task, &NoClock).unwrap().best).unwrap();
        }
        let fens: String = game.positions().iter().map(Position::to_fen).collect();
        (game.moves().len(), checksum(fens.as_bytes()))
    };
    assert_eq!(Variant::ALL.map(play), SEEDED_GAMES);
}
