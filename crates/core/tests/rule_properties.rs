//! Seeded properties of the rules, over random positions.

mod plain;

use std::collections::BTreeSet;

use draughts_core::{Color, Piece, Position, Variant, rules::perft};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

fn positions() -> impl Strategy<Value = Position> {
    let pieces =
        prop::collection::vec((0..50usize, any::<bool>(), prop::bool::weighted(0.25)), 1..36);
    (0..2usize, 0..2usize, pieces).prop_map(|(variant, turn, pieces)| {
        let variant = Variant::ALL[variant];
        let squares: Vec<_> = variant.board().squares().collect();
        let empty = Position::empty(variant, Color::ALL[turn]);
        pieces.into_iter().fold(empty, |position, (index, white, king)| {
            let color = if white { Color::White } else { Color::Black };
            position.with_piece(squares[index % squares.len()], Some(Piece { color, king }))
        })
    })
}

/// Counts with the plain generator, which lists routes: those of one piece to one position are one move.
fn plain_perft(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let start = |route: &str| route.split(['x', '-']).next().unwrap().to_owned();
    let moves: BTreeSet<_> =
        plain::routes(position).into_iter().map(|(route, after)| (start(&route), after)).collect();
    let after = |fen: &str| Position::from_fen_unchecked(position.variant(), fen).unwrap();
    moves.iter().map(|(_, fen)| plain_perft(&after(fen), depth - 1)).sum()
}

/// Published counts have few kings. Each random position is counted as deep as 1,000 leaves allow.
#[test]
fn perft_agrees_with_the_plain_generator() {
    let mut runner = TestRunner::deterministic();
    let mut deepest = 0;
    for _ in 0..60 {
        let position = positions().new_tree(&mut runner).unwrap().current();
        let depth = (1..=12).take_while(|&depth| perft(&position, depth) <= 1000).last().unwrap();
        let leaves = plain_perft(&position, depth);
        assert_eq!(perft(&position, depth), leaves, "{} at depth {depth}", position.to_fen());
        deepest = deepest.max(if leaves > 0 { depth } else { 0 });
    }
    assert!(deepest >= 8, "{deepest}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(510),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn routes_and_moves_agree_with_the_plain_generator(position in positions()) {
        let mut expected = plain::routes(&position);
        let mut found: Vec<_> = position.routes().iter()
            .map(|route| (route.text(position.variant()), position.play(route.to_move()).to_fen()))
            .collect();
        expected.sort();
        found.sort();
        prop_assert_eq!(&found, &expected);

        // Circular moves by different pieces can leave the same position, so the start counts too.
        let start = |route: &str| route.split(['x', '-']).next().unwrap().to_owned();
        let distinct: BTreeSet<_> = expected.iter().map(|(route, after)| (start(route), after)).collect();
        prop_assert_eq!(position.legal_moves().len(), distinct.len());
    }

    #[test]
    fn fen_and_move_text_read_back(position in positions()) {
        prop_assert_eq!(Position::from_fen_unchecked(position.variant(), &position.to_fen()), Ok(position));
        for played in position.legal_moves() {
            prop_assert_eq!(position.parse_move(&position.move_text(played)).unwrap().to_move(), played);
        }
    }

    #[test]
    fn a_piece_is_refused_exactly_when_it_has_no_legal_move(position in positions()) {
        let moves = position.legal_moves();
        for square in position.pieces(position.turn()).squares() {
            let movable = moves.iter().any(|legal| legal.from == square);
            prop_assert_eq!(position.check_path(&[square]).is_ok(), movable);
        }
    }
}
