//! The ladder's opponents. `draughts ranks` measures their strength.

use draughts_core::coach::{Job, Rank};
use draughts_core::search::{Engine, Limits, NoClock};
use draughts_core::{Game, Position, Variant};

fn opening(engine: &mut Engine, rank: Rank, seed: u64) -> Game {
    let mut game = Game::new(Position::start(engine.variant()));
    for _ in 0..6 {
        let job = Job::rank_move(&game, rank, Limits::nodes(2_000), seed);
        let choice = job.finish(engine, &NoClock).unwrap();
        assert_eq!(rank.quick_move(&game, seed), rank.is_quick().then_some(choice));
        game.play(choice.played).unwrap();
    }
    game
}

#[test]
fn a_seed_repeats_a_ranks_moves_and_other_seeds_vary_them() {
    for variant in Variant::ALL {
        let engine = &mut Engine::new(variant, 1);
        for rank in Rank::all().filter(|&rank| rank < Rank::TOP) {
            let first = opening(engine, rank, 1);
            assert!((2..8).any(|seed| opening(engine, rank, seed) != first), "{variant} {rank:?}");
            assert_eq!(opening(engine, rank, 1), first, "{variant} {rank:?}");
        }
    }
}

#[test]
fn no_rank_has_a_move_in_a_finished_game() {
    let blocked = Position::from_fen_unchecked(Variant::English, "W:W29:B22,25").unwrap();
    let engine = &mut Engine::new(Variant::English, 1);
    for rank in Rank::all() {
        let job = Job::rank_move(&Game::new(blocked), rank, Limits::nodes(2_000), 1);
        assert_eq!(job.finish(engine, &NoClock), None, "{rank:?}");
    }
}
