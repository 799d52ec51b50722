use draughts_core::eval::network::{Block, Expert, LANES, MOST_BLOCKS, Network, ROWS};
use draughts_core::eval::{
    Features, SCALES, UNITS_PER_POINT, Unpacking, Weights, built_in, feature_count, mirror,
};
use draughts_core::search::{DataError, bench};

use super::*;

/// The board turned half round with the colours exchanged: the same game for the mover.
fn turned(position: &Position) -> Position {
    let variant = position.variant();
    position.occupied().squares().fold(Position::empty(variant, !position.turn()), |turned, at| {
        let number = variant.square_count() + 1 - at.number(variant);
        let piece = position.piece_at(at).map(|piece| Piece { color: !piece.color, ..piece });
        turned.with_piece(Square::from_number(variant, number.into()).unwrap(), piece)
    })
}

#[test]
fn both_evaluations_treat_the_colours_alike() {
    let mut random = Rng::with_seed(1);
    for variant in Variant::ALL {
        let weights = Weights::decode(variant, &shipped_data(variant)).unwrap();
        for round in 0..2000 {
            let position = *random_game(variant, 2 + round % 16, &mut random).position();
            assert_eq!(built_in(&position), built_in(&turned(&position)));
            assert_eq!(weights.evaluate(&position), weights.evaluate(&turned(&position)));
        }
    }
}

#[test]
fn passing_the_move_mirrors_the_features() {
    let mut random = Rng::with_seed(2);
    for variant in Variant::ALL {
        // An odd number of pieces, because who has the opposition has no mirror image.
        for pieces in [3, 9, 15].repeat(200) {
            let position = *random_game(variant, pieces, &mut random).position();
            let (mut mirrored, mut passed) = (Vec::new(), Vec::new());
            Features::of(&position, |feature| mirrored.push(mirror(variant, feature)));
            Features::of(&position.with_turn(!position.turn()), |feature| passed.push(feature));
            mirrored.sort();
            passed.sort();
            assert_eq!(mirrored, passed, "{}", position.to_fen());
            assert!(passed.iter().all(|&feature| feature < feature_count(variant)));
        }
    }
}

#[test]
fn the_learned_evaluation_puts_a_man_near_a_hundred() {
    for variant in Variant::ALL {
        let weights = Weights::decode(variant, &shipped_data(variant)).unwrap();
        let start = Position::start(variant);
        let without = |man| weights.evaluate(&start.with_piece(man, None));
        let lead = start.pieces(!start.turn()).squares().map(without).sum::<i32>();
        assert!(weights.evaluate(&start).abs() < 20);
        assert!((70..170).contains(&(lead / i32::from(variant.pieces_per_side()))), "{lead}");
    }
}

#[test]
fn a_man_still_counts_far_into_a_rout() {
    let mut random = Rng::with_seed(3);
    for variant in Variant::ALL {
        let weights = Weights::decode(variant, &shipped_data(variant)).unwrap();
        let mut ignored = 0;
        for _ in 0..200 {
            let mut position = Position::start(variant);
            for _ in 0..10 {
                position = position.play(random.choice(position.legal_moves()).unwrap());
            }
            let mut victims = Vec::from_iter(position.pieces(!position.turn()).squares());
            random.shuffle(&mut victims);
            for &victim in victims.iter().skip(1).take(10) {
                let before = weights.evaluate(&position);
                position = position.with_piece(victim, None);
                ignored += i32::from(weights.evaluate(&position) <= before);
            }
        }
        assert!(ignored < 20, "{variant}: {ignored}");
    }
}

#[test]
fn bad_data_is_named_and_changes_nothing() {
    let (good, start) = (shipped_data(Variant::English), game(Variant::English, "B:W21-32:B1-12"));
    let changed = |at: usize| {
        let mut file = good.clone();
        file[at] ^= 1;
        file
    };
    let with = |blocks, scale| {
        let blocks = vec![Block([[0; LANES]; ROWS]); blocks];
        let expert = Expert { blocks, bonuses: [0; SCALES], scales: [scale; SCALES] };
        let network = Network(Box::new(std::array::from_fn(|_| expert.clone())));
        Weights::encode_network(Variant::English, &network)
    };
    assert!(Weights::decode(Variant::English, &with(MOST_BLOCKS, 64)).is_ok());
    let mut engine = Engine::new(Variant::English, 1);
    for (file, error) in [
        (Vec::new(), DataError::Unrecognised),
        (b"<!doctype html>".to_vec(), DataError::Unrecognised),
        (changed(4), DataError::OtherVersion),
        (shipped_data(Variant::International), DataError::OtherGame),
        (changed(good.len() / 2), DataError::Damaged),
        (good[..good.len() - 1].to_vec(), DataError::Damaged),
        (good[..7].to_vec(), DataError::Damaged),
        (Weights::encode(Variant::English, &[[1, 2]], &[64; SCALES]), DataError::Damaged),
        (with(0, 64), DataError::Damaged),
        (with(MOST_BLOCKS + 1, 64), DataError::Damaged),
        (with(1, i16::MAX), DataError::Damaged),
    ] {
        assert_eq!(engine.load_data(&file), Err(error));
    }
    assert_eq!(engine.search(&start, Limits::depth(8), &NoClock), Some(analyse(&start, 8)));
    engine.load_data(&good).unwrap();
    assert_ne!(engine.search(&start, Limits::depth(8), &NoClock), Some(analyse(&start, 8)));
}

#[test]
fn weights_unpacked_in_many_steps_are_those_that_were_packed() {
    let mut random = Rng::with_seed(3);
    for variant in Variant::ALL {
        // With both halves of a pair alike, the stage of the game drops out of the score.
        let values: Vec<_> = (0..feature_count(variant)).map(|_| random.i16(-300..300)).collect();
        let pairs: Vec<_> = values.iter().map(|&value| [value, value]).collect();
        let file = Weights::encode(variant, &pairs, &[64; SCALES]);
        let mut unpacking = Unpacking::start(variant, &file).unwrap();
        let (steps, weights) =
            (1..).find_map(|step| Some((step, unpacking.step().unwrap()?))).unwrap();
        assert!(steps > 20, "{steps}");
        for pieces in 2..20 {
            let position = *random_game(variant, pieces, &mut random).position();
            let mut sum = 0;
            let features = Features::of(&position, |feature| sum += i32::from(values[feature]));
            let units = features.material * UNITS_PER_POINT + sum;
            assert_eq!(weights.evaluate(&position), units / UNITS_PER_POINT);
        }
    }
}

#[test]
fn a_version_1_file_plays_as_it_did_in_the_release_that_wrote_it() {
    let mut engine = Engine::new(Variant::International, Engine::TABLE_MEGABYTES);
    engine.load_data(include_bytes!("../data/weights-version-1.bin")).unwrap();
    let start = Game::new(Position::start(Variant::International));
    let Analysis { best, score, .. } = engine.search(&start, Limits::depth(8), &NoClock).unwrap();
    assert_eq!((best, score), (start.position().parse_move("31-26").unwrap().to_move(), 1));
}

#[test]
fn an_engine_refuses_the_other_games_weights() {
    let weights = Weights::decode(Variant::English, &shipped_data(Variant::English)).unwrap();
    let mut engine = Engine::new(Variant::International, 1);
    assert_eq!(engine.use_weights(weights), Err(DataError::OtherGame));
}

#[test]
fn all_data_fits_in_a_megabyte() {
    assert!(
        Variant::ALL.map(|variant| shipped_data(variant).len()).iter().sum::<usize>() < 999_000
    );
}

#[test]
fn the_bench_repeats_exactly() {
    for variant in Variant::ALL {
        let data = shipped_data(variant);
        assert_eq!(bench(variant, Some(&data), 7), bench(variant, Some(&data), 7));
        assert_ne!(bench(variant, Some(&data), 7), bench(variant, None, 7));
    }
}
