//! Published move counts (from the tests of rhalbersma/dctl) and positions that trip other programs.

use draughts_core::{Position, rules::perft};

fn rows(table: &'static str) -> impl Iterator<Item = (Position, &'static str, &'static str)> {
    table.lines().skip(1).map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        (Position::from_fen(fields[0].parse().unwrap(), fields[1]).unwrap(), fields[2], fields[3])
    })
}

fn check_counts(wanted: impl Fn(u64) -> bool) -> usize {
    rows(include_str!("data/perft.tsv"))
        .filter(|(_, _, leaves)| wanted(leaves.parse().unwrap()))
        .map(|(position, depth, leaves)| {
            let counted = perft(&position, depth.parse().unwrap());
            assert_eq!(counted.to_string(), leaves, "{} at depth {depth}", position.to_fen());
        })
        .count()
}

const QUICK: u64 = 5_000_000;

#[test]
fn quick_perft_counts() {
    assert_eq!(check_counts(|leaves| leaves <= QUICK), 34);
}

/// The first count past [`QUICK`] of each position.
#[test]
fn deeper_perft_counts() {
    assert_eq!(check_counts(|leaves| (QUICK..20_000_000).contains(&leaves)), 4);
}

#[test]
#[ignore = "takes minutes: cargo test --release -p draughts-core --test published -- --ignored"]
fn deep_perft_counts() {
    assert_eq!(check_counts(|leaves| leaves > QUICK), 14);
}

#[test]
fn tricky_positions_have_exactly_the_listed_routes() {
    for (position, routes, shows) in rows(include_str!("data/moves.tsv")) {
        let mut expected: Vec<_> = routes.split(' ').collect();
        let mut found: Vec<_> =
            position.routes().iter().map(|route| route.text(position.variant())).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{shows}");
    }
}
