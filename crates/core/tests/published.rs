//! Published move counts (from the tests of rhalbersma/dctl) and positions that trip other programs.

use draughts_core::{Game, Move, Position, Variant, checksum, rules::perft};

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

/// Each checksum is of the first 200 moves, as the release that kept no more generated them.
/// Its links name a move by its rank among those.
#[test]
fn hundreds_of_captures_are_all_kept_and_the_first_200_keep_their_order() {
    for (fen, count, first_200) in [
        (
            "W:WK2,K3,K4,K5,K36,K38,K46:B7,8,9,10,11,15,16,20,21,24,27,29,32,33,42,43",
            407,
            0x9988_ed4b,
        ),
        (
            "W:WK1-3,K6,K16,K20,K35,K38,K45,K49,K50:B7-9,11,14,15,21,24,27,29,32,33,42,43,K47",
            339,
            0xcc0c_57e5,
        ),
    ] {
        let position = Position::from_fen(Variant::International, fen).unwrap();
        let moves = position.legal_moves();
        assert_eq!((moves.len(), perft(&position, 1)), (count, count as u64));
        let bytes = |it: &Move| {
            [it.from.index(), it.to.index()].into_iter().chain(it.captured.0.to_le_bytes())
        };
        assert_eq!(checksum(&moves[..200].iter().flat_map(bytes).collect::<Vec<_>>()), first_200);

        let last = position.route_of(moves[count - 1]).unwrap();
        assert_eq!(position.check_path(&last.squares().collect::<Vec<_>>()), Ok(()));
        assert_eq!(Game::new(position).play(last.to_move()), Ok(()));
    }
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
