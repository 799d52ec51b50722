//! Each theme's sentence, checked by replaying the solutions hop by hop and counting pieces.

use draughts_app::words::Words;
use draughts_core::coach::{Line, Theme};
use draughts_core::{Position, Route, Square, Variant};

use crate::exercises::puzzles;

/// A theme needs this many puzzles to be worth practising.
const FEWEST: usize = 25;

fn is_true(claim: &str, line: &Line) -> bool {
    let (us, them) = (line.start.turn(), !line.start.turn());
    let (mut own, mut positions): (Vec<(Position, Route, Position)>, _) =
        (vec![], vec![line.start]);
    for (ply, &played) in line.moves.iter().enumerate() {
        let (before, after) = (positions[ply], positions[ply].play(played));
        own.extend(
            (before.turn() == us).then(|| (before, before.route_of(played).unwrap(), after)),
        );
        positions.push(after);
    }
    let end = positions[line.moves.len()];
    let lost = |side| line.start.pieces(side).len() - end.pieces(side).len();
    let home = line.start.variant().crowning_row(them).first().unwrap().row();
    let advance = |square: Square| square.row().abs_diff(home);
    let is_man = |at: &Position, square| at.piece_at(square).is_some_and(|piece| !piece.king);
    let mut own = own.iter();
    match claim {
        "Give one and take two." => (lost(us), lost(them)) == (1, 2),
        "Give three or more, and take more still." => lost(us) >= 3 && lost(them) > lost(us),
        "Take three or more in one move." => own.any(|(_, route, _)| route.hops.len() >= 3),
        "Move one piece to give away another." => {
            positions[2].pieces(us).contains(line.moves[0].to)
                && positions[2].pieces(us).len() < line.start.pieces(us).len()
        }
        "Break through and crown a new king." => {
            end.kings(us).len() > line.start.kings(us).len()
                && own.any(|(before, route, after)| {
                    is_man(before, route.from) && !is_man(after, route.to_move().to)
                })
        }
        "Lure a king, old or new, and take it." => {
            own.any(|(before, _, after)| after.kings(them).len() < before.kings(them).len())
        }
        "Capture backwards with a man." => own.any(|(before, route, _)| {
            let rows: Vec<u8> = route.squares().map(advance).collect();
            is_man(before, route.from) && !rows.is_sorted()
        }),
        other => panic!("no check for {other:?}"),
    }
}

#[test]
fn a_puzzle_is_in_a_theme_exactly_when_each_solution_bears_out_its_claim() {
    for variant in Variant::ALL {
        let puzzles = puzzles(variant);
        for &theme in Theme::ALL {
            let name = theme.name();
            let arguments = [("theme", &name as _)];
            let claim =
                Words::new(variant).look_up("puzzle-theme-claim", None, &arguments).unwrap();
            for puzzle in &puzzles {
                let holds = puzzle.exercise.solutions().all(|line| is_true(&claim, &line));
                assert_eq!(puzzle.shows(theme), holds, "{variant} {}: {claim}", puzzle.id);
            }
            let count = puzzles.iter().filter(|puzzle| puzzle.shows(theme)).count();
            println!("{variant}, {}: {count}", theme.name());
            let can_occur = (variant, theme) != (Variant::English, Theme::BackwardJump);
            assert!(if can_occur { count >= FEWEST } else { count == 0 }, "{variant}: {claim}");
        }
    }
}
