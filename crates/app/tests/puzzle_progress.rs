//! The streak, the rating's history, and merging them from another device.

use draughts_app::storage::Profile;
use draughts_core::Variant::{English, International};
use draughts_core::coach::Puzzle;
use serde_json::{Value, json};

const DAY: u32 = 20_812;

fn puzzle(id: u32) -> Puzzle {
    let line = "1 B:W17,19,32:B3,7,10 10-15 19x10 7x21";
    Puzzle { id, ..Puzzle::parse_all(English, line).unwrap().remove(0) }
}

fn played_on(days: impl IntoIterator<Item = u32>) -> Profile {
    let mut profile = Profile::default();
    days.into_iter().for_each(|day| profile.solve_daily(English, day, 0, day));
    profile
}

#[test]
fn a_streak_counts_each_day_once_and_ends_after_two_days_without_a_puzzle() {
    let profile = played_on([DAY, DAY, DAY + 1, DAY + 2]);
    assert_eq!([2, 3, 4, 5].map(|later| profile.streak(DAY + later)), [3, 3, 3, 0]);
    assert_eq!(played_on([DAY, DAY + 1, DAY + 4]).streak(DAY + 4), 1);
    assert_eq!(Profile::default().streak(0), 0);
}

#[test]
fn a_day_skipped_or_repeated_by_travel_costs_nothing() {
    assert_eq!(played_on([DAY, DAY + 1, DAY + 3, DAY + 4]).streak(DAY + 4), 4);
    assert_eq!(played_on([DAY, DAY + 1, DAY, DAY + 1, DAY + 2]).streak(DAY + 2), 3);
}

#[test]
fn a_wrong_date_costs_nothing_while_it_lasts_or_after() {
    let week = |first| first..first + 7;
    let behind = played_on(week(DAY).chain(week(DAY - 365)));
    assert!(behind.streak(DAY - 359) >= 13 && behind.streak(DAY + 14) >= 13);
    assert_eq!(behind.progress(English).daily_solved(DAY - 359), 1);
    let put_right = played_on(week(DAY).chain([DAY + 3650]).chain(week(DAY + 7)));
    assert_eq!(put_right.streak(DAY + 13), 14);
    assert_eq!(put_right.progress(English).daily_solved(DAY + 13), 1);
}

#[test]
fn the_history_has_a_point_a_day_and_a_limit() {
    let mut profile = Profile::default();
    let progress = profile.progress_mut(English);
    assert_eq!(progress.rating_history(), []);
    for id in 0..1000 {
        progress.miss_puzzle(&puzzle(id), DAY + id / 2);
    }
    assert_eq!(progress.puzzle_rating(), 100);
    assert!(progress.solve_puzzle(&puzzle(1000), DAY).unwrap() > 0);
    let history = progress.rating_history();
    assert_eq!((history.len(), history[365]), (366, (DAY + 499, progress.puzzle_rating())));
    assert!(profile.puzzles_are_sound());
}

fn device(seed: u64) -> Profile {
    let (mut random, mut profile) = (fastrand::Rng::with_seed(seed), Profile::default());
    for _ in 0..random.u32(..60) {
        let (variant, day) =
            (random.choice([English, International]).unwrap(), DAY + random.u32(..9));
        let (progress, puzzle) = (profile.progress_mut(variant), puzzle(random.u32(..40)));
        match random.u8(..4) {
            0 => _ = progress.solve_puzzle(&puzzle, day),
            1 => _ = progress.miss_puzzle(&puzzle, day),
            2 => progress.score_rush(random.u16(..30)),
            _ => profile.solve_daily(variant, day, random.usize(..3), day),
        }
    }
    profile
}

#[test]
fn a_merge_loses_nothing_and_a_second_one_adds_nothing() {
    for seed in 0..200 {
        let (ours, theirs) = (device(seed), device(seed + 1));
        let mut merged = ours.clone();
        merged.merge_puzzles(&theirs);
        assert!(merged.puzzles_are_sound(), "{seed}");
        assert_eq!(Profile::from_json(&merged.to_json()).as_ref(), Ok(&merged));
        for (source, variant) in
            [&ours, &theirs].into_iter().flat_map(|it| [(it, English), (it, International)])
        {
            let (before, after) = (source.progress(variant), merged.progress(variant));
            for puzzle in (0..40).map(puzzle) {
                assert!(after.has_solved(&puzzle) >= before.has_solved(&puzzle));
                assert!(after.has_missed(&puzzle) >= before.has_missed(&puzzle));
            }
            for day in DAY..DAY + 12 {
                assert!(merged.streak(day) >= source.streak(day));
                assert!((0..3).all(|at| after.daily_set(day)[at] >= before.daily_set(day)[at]));
            }
            let has_day = |day| after.rating_history().iter().any(|point| point.0 == day);
            assert!(before.rating_history().iter().all(|point| has_day(point.0)));
            assert!(after.best_rush() >= before.best_rush());
            let mut again = merged.clone();
            again.merge_puzzles(source);
            assert_eq!(again, merged, "{seed}");
        }
    }
}

#[test]
fn the_rating_that_rests_on_more_attempts_survives_a_merge() {
    let (mut old, mut new) = (Profile::default(), Profile::default());
    (0..9).for_each(|id| _ = old.progress_mut(English).solve_puzzle(&puzzle(id), DAY));
    new.progress_mut(English).miss_puzzle(&puzzle(9), DAY + 1);
    for (mut into, from) in [(old.clone(), &new), (new.clone(), &old)] {
        into.merge_puzzles(from);
        assert_eq!(into.progress(English).puzzle_rating(), old.progress(English).puzzle_rating());
    }
}

#[test]
fn values_that_no_release_writes_are_unsound_and_do_no_harm() {
    let results = |puzzles: Value| json!({ "version": 2, "english": { "puzzles": puzzles } });
    for saved in [
        results(json!({ "ratings": [[DAY, 65_535]], "attempts": u32::MAX })),
        results(json!({ "ratings": [[DAY, 700], [DAY, 800]], "attempts": 2 })),
        results(json!({ "attempts": 5 })),
        results(json!({ "dailies": [[DAY, 8]] })),
        results(json!({ "best_rush": 9_999 })),
        json!({ "version": 2, "international": { "solved_puzzles": ["<b>"] } }),
        json!({ "version": 2, "streak": { "days": [DAY, DAY - 1] } }),
        json!({ "version": 2, "streak": { "days": [u32::MAX], "last_noted": DAY - 1 } }),
    ] {
        let mut profile = Profile::from_json(&saved.to_string()).unwrap();
        assert!(!profile.puzzles_are_sound(), "{saved}");
        profile.solve_daily(English, DAY, 0, DAY);
        profile.progress_mut(English).solve_puzzle(&puzzle(1), DAY);
        assert!(profile.streak(DAY) >= 1 && profile.progress(English).puzzle_rating() <= 3000);
    }
}
