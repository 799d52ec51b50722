//! Jobs, the ladder and the exercise files. The app's tests check what the coach says.

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::HashSet;
use std::task::Poll;

use draughts_core::coach::{Job, Lesson, Puzzle, Rung, forced_line};
use draughts_core::search::{Clock, Engine, NoClock};
use draughts_core::{Color, Game, Position, Variant};

/// Moves on a millisecond whenever it is read.
#[derive(Default)]
struct Ticking(Cell<f64>);

impl Clock for Ticking {
    fn now_ms(&self) -> f64 {
        self.0.replace(self.0.get() + 1.0)
    }
}

fn rung_game(engine: &mut Engine, rung: Rung, seed: u64, length: usize) -> Game {
    let mut game = Game::new(Position::start(engine.variant()));
    while game.outcome().is_none() && game.moves().len() < length {
        let choice = Job::rung_move(&game, rung, seed).finish(engine, &NoClock).unwrap();
        game.play(choice.played).unwrap();
    }
    game
}

#[test]
fn a_review_of_any_length_runs_in_short_slices_and_ends_in_time() {
    let kings = Position::from_fen(Variant::English, "B:WK32:BK1").unwrap();
    let mut endless = Game::new(kings);
    for text in ["1-5", "32-28", "5-1", "28-32"].iter().cycle().take(600) {
        endless.play(endless.position().parse_move(text).unwrap().to_move()).unwrap();
    }
    let engine = &mut Engine::new(Variant::English, 1);
    for game in [Game::new(kings), rung_game(engine, Rung::BOTTOM, 1, 120), endless] {
        let (mut job, clock, mut percent) = (Job::review(&game, None), Ticking::default(), 0);
        let review = loop {
            let start = clock.now_ms();
            let answer = job.resume(engine, 10.0, &clock);
            assert!(clock.now_ms() - start < 25.0 && job.percent() >= percent);
            percent = job.percent();
            if let Poll::Ready(review) = answer {
                break review;
            }
        };
        assert!(clock.now_ms() < 10_000.0, "{} ms", clock.now_ms());
        assert_eq!((review.leads.len(), percent), (game.positions().len(), 100));
        assert!(job.resume(engine, 10.0, &clock).is_pending());
    }
}

#[test]
fn a_seed_repeats_a_rungs_game() {
    for variant in Variant::ALL {
        let engine = &mut Engine::new(variant, 1);
        let mut play = |seed| rung_game(engine, Rung::from(4), seed, 30);
        assert_eq!(play(7), play(7));
        assert_ne!(play(7), play(8));
    }
}

#[test]
fn the_bottom_rung_never_hangs_a_man_for_nothing() {
    // 15-18 and 15-19 each lose the man at once.
    let position = Position::from_fen(Variant::English, "B:W22,24,31,32:B1,2,3,15").unwrap();
    let (game, engine) = (Game::new(position), &mut Engine::new(Variant::English, 1));
    let played: HashSet<String> = (0..100)
        .map(|seed| Job::rung_move(&game, Rung::BOTTOM, seed).finish(engine, &NoClock).unwrap())
        .map(|choice| position.move_text(choice.played))
        .collect();
    assert!(played.len() > 3 && !played.iter().any(|text| text.starts_with("15")), "{played:?}");
}

#[test]
fn results_move_the_rung_within_the_ladder() {
    let results = [Ordering::Greater, Ordering::Equal, Ordering::Less];
    assert_eq!(results.map(|result| Rung::from(4).after(result).number()), [5, 4, 3]);
    assert_eq!(Rung::TOP.after(Ordering::Greater), Rung::TOP);
    assert_eq!(Rung::BOTTOM.after(Ordering::Less), Rung::BOTTOM);
    assert_eq!((Rung::from(0), Rung::from(255)), (Rung::BOTTOM, Rung::TOP));
}

#[test]
fn each_puzzle_has_its_day_before_any_repeats() {
    let days: HashSet<usize> = (20_000..20_240).map(|day| Puzzle::daily(day, 240)).collect();
    assert_eq!(days, (0..240).collect());
    assert_eq!(Puzzle::daily(u32::MAX, 0), 0);
}

#[test]
fn a_daily_set_has_one_of_each_kind_and_makes_do_with_any_file() {
    let file = |grades: &[u8]| {
        let line = |grade| format!("{grade} B:W17,19,32:B3,7,10 10-15\n");
        Puzzle::parse_all(Variant::English, &grades.iter().map(line).collect::<String>()).unwrap()
    };
    let puzzles = file(&[5, 1, 2, 1, 3, 2]);
    let sets: HashSet<_> = (0..2).map(|day| Puzzle::daily_set(day, &puzzles)).collect();
    assert_eq!(sets, HashSet::from([[1, 2, 0], [3, 5, 4]]));
    assert_eq!(Puzzle::daily_set(7, &file(&[4])), [0; 3]);
}

#[test]
fn a_puzzles_id_follows_from_its_position() {
    let text = "1 B:W17,19,32:B3,7,10 10-15\n\n# note\r\n2 B:W32,19,17:B10,7,3 3-8\r\n";
    let puzzles = Puzzle::parse_all(Variant::English, text).unwrap();
    // The CRC-32 of the FEN. Saved progress depends on it.
    assert_eq!((puzzles[0].id, puzzles[1].id), (0xa695_31be, 0xa695_31be));
}

#[test]
fn a_bad_exercise_file_names_the_line_and_the_cause() {
    let cases = [
        ("", "line 1: the file is empty"),
        ("<html>", "line 1: it needs a FEN and a solution"),
        (
            "#\n1 B:W18:B15 15-19",
            "line 2: 15-19: illegal move: capturing is compulsory, and this is no legal capture",
        ),
        ("1 B:W18:B15 15x22 |", "line 1: a solution has no moves"),
        ("9 B:W18:B15 15x22", "line 1: the grade must be from 1 to 5"),
    ];
    for (text, message) in cases {
        assert_eq!(Puzzle::parse_all(Variant::English, text).unwrap_err().to_string(), message);
    }
    assert_eq!(Lesson::parse_all(Variant::English, "step B:W99:B1 1-5").unwrap_err().line, 1);
}

/// Counts on the solver's budget: without one inside captures, this takes many seconds.
#[test]
fn endless_captures_are_given_up_and_nothing_is_claimed_for_them() {
    let kings = Position::from_fen(Variant::International, "W:WK31-50:BK1-20").unwrap();
    let engine = &mut Engine::new(Variant::International, 1);
    let hint = Job::hint(&Game::new(kings)).finish(engine, &Ticking::default()).unwrap();
    assert!(kings.legal_moves().contains(&hint.best) && !hint.reason.wins_something(), "{hint:?}");
    let melee =
        Position::from_fen(Variant::International, "W:WK26-28,K34-50:BK1-17,K23-25").unwrap();
    assert!(melee.legal_moves()[0].is_capture());
    assert_eq!(forced_line(&melee, Color::White).moves, []);
}
