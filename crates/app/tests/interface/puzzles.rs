//! Rated puzzles, the daily set, themes, links and the rush.

use std::collections::HashSet;

use draughts_app::Event;
use draughts_app::event::Surroundings;
use draughts_app::storage::{Profile, Store};
use draughts_core::coach::{Puzzle, Theme};
use draughts_core::{Move, Variant};

use crate::driver::{SITE, Storage, Tab, data_file};

const DAY_MS: f64 = 86_400_000.0;
const PROFILE_KEY: &str = "draughts::profile";

fn shipped(variant: Variant) -> &'static [Puzzle] {
    static FILES: std::sync::LazyLock<[Vec<Puzzle>; 2]> = std::sync::LazyLock::new(|| {
        Variant::ALL.map(|variant| {
            let text = String::from_utf8(data_file(&format!("puzzles-{variant}.txt"))).unwrap();
            Puzzle::parse_all(variant, &text).unwrap()
        })
    });
    &FILES[variant as usize]
}

fn shown(tab: &Tab) -> &'static Puzzle {
    let (position, mut all) = (tab.position(), shipped(tab.app.variant()).iter());
    all.find(|puzzle| *puzzle.exercise.position() == position).expect("a puzzle on the board")
}

/// Unlike [`Tab::play`], this does not wait for a running clock to stop.
fn make(tab: &mut Tab, played: Move) {
    let (route, variant) = (tab.position().route_of(played).unwrap(), tab.app.variant());
    route.squares().for_each(|square| _ = tab.tap(square.number(variant)));
    tab.wait_until(|tab| matches!(tab.state(), "human" | "over"));
}

fn solve(tab: &mut Tab) -> &mut Tab {
    let solution = shown(tab).exercise.solutions().next().unwrap();
    solution.moves.iter().step_by(2).for_each(|&played| make(tab, played));
    tab
}

fn blunder(tab: &mut Tab) -> &mut Tab {
    let right = shown(tab).exercise.next_move(&[]);
    make(tab, tab.position().legal_moves().into_iter().find(|&it| Some(it) != right).unwrap());
    tab
}

fn next(tab: &mut Tab) -> &mut Tab {
    tab.press("Next").wait(500.0)
}

fn front_page(storage: &Storage, variant: Variant) -> Tab {
    let mut tab = Tab::open_with(storage, &format!("?variant={variant}"));
    tab.menu("Puzzles");
    tab
}

fn first_visit(way: &str) -> Tab {
    let mut tab = front_page(&Storage::default(), Variant::English);
    tab.press(way);
    tab
}

fn profile(tab: &Tab) -> Profile {
    tab.storage.get(PROFILE_KEY).map(|it| Profile::from_json(&it).unwrap()).unwrap_or_default()
}

fn rating(tab: &Tab) -> u16 {
    profile(tab).progress(tab.app.variant()).puzzle_rating()
}

fn link_to(puzzle: &Puzzle) -> String {
    format!("{SITE}?variant={}&puzzle={}", puzzle.exercise.position().variant(), puzzle.id)
}

#[test]
fn a_run_of_solutions_leads_from_a_two_for_one_to_long_combinations() {
    for variant in Variant::ALL {
        let mut tab = front_page(&Storage::default(), variant);
        assert_eq!(shown(tab.press("Puzzles for you")).grade, 1);
        let mut ids = HashSet::new();
        for _ in 0..20 {
            let before = rating(&tab);
            assert!(ids.insert(shown(&tab).id));
            let after = rating(solve(&mut tab).says("Solved! The idea was to give"));
            assert_eq!(tab.text("counters"), format!("Rating {after} (+{})", after - before));
            next(&mut tab);
        }
        assert!(shown(&tab).grade >= 3, "{variant}: {}", shown(&tab).grade);
    }
}

#[test]
fn a_wrong_move_or_a_hint_lowers_the_rating_once_even_over_a_reload() {
    let slips: [fn(&mut Tab) -> &mut Tab; 2] = [blunder, |tab| tab.press("Hint")];
    for slip in slips {
        let link = link_to(&shipped(Variant::English)[0]);
        let mut tab = Tab::open(&link);
        let (before, after) = (rating(&tab), rating(slip(&mut tab)));
        assert!(after < before);
        assert_eq!(rating(slip(&mut tab)), after);
        tab.reload();
        assert_eq!(rating(solve(&mut tab).says("Solved!")), after);
    }
}

#[test]
fn a_skip_or_a_second_solution_leaves_the_rating_alone() {
    let mut tab = first_visit("Puzzles for you");
    let (before, skipped) = (rating(&tab), shown(&tab));
    assert_ne!(shown(tab.press("Skip")), skipped);
    assert_eq!(rating(&tab), before);
    let link = link_to(shown(&tab));
    let after = rating(solve(&mut tab));
    assert_eq!(rating(solve(blunder(&mut Tab::open_with(&tab.storage, &link)))), after);
}

#[test]
fn the_daily_set_rises_from_a_two_for_one_and_is_the_same_for_everyone() {
    for variant in Variant::ALL {
        let (mut tab, mut other) =
            [(); 2].map(|()| front_page(&Storage::default(), variant)).into();
        solve(other.press("Puzzles for you")).press("Back").press("Today’s puzzle 1 of 3");
        tab.press("Today’s puzzle 1 of 3");
        for (number, grades) in [(1, 1..=1), (2, 2..=2), (3, 3..=5)] {
            assert_eq!(tab.text("counters"), format!("Puzzle {number} of 3"));
            assert!(grades.contains(&shown(&tab).grade) && shown(&tab) == shown(&other));
            other.press("Skip");
            next(solve(&mut tab).says(if number < 3 { "Solved!" } else { "All three solved!" }));
        }
        assert!(tab.text("counters").starts_with("Rating"));
        assert_eq!(tab.press("Back").text("today-done"), "All solved. Three more come tomorrow.");
        assert_eq!(tab.text("today-streak"), "1-day streak");
    }
}

#[test]
fn a_skipped_daily_waits_on_the_front_page() {
    let mut tab = first_visit("Today’s puzzle");
    let first = shown(&tab);
    solve(tab.press("Skip")).reload();
    assert_eq!(shown(tab.menu("Puzzles").press("Today’s puzzle 1 of 3")), first);
    assert_eq!(next(solve(&mut tab)).text("counters"), "Puzzle 3 of 3");
}

#[test]
fn the_streak_is_shared_by_both_games_and_outlasts_a_date_set_back() {
    let storage = Storage::default();
    let on_day = |day: f64, variant| {
        let mut tab = front_page(&storage, variant);
        tab.slept = day * DAY_MS;
        tab.send(Event::Tick);
        tab
    };
    for (day, variant) in [0.0, 1.0, 2.0].into_iter().zip(Variant::ALL.into_iter().cycle()) {
        solve(on_day(day, variant).press("Today’s puzzle 1 of 3"));
    }
    for day in [2.0, -400.0, 1.0, 3.0] {
        assert_eq!(on_day(day, Variant::English).text("today-streak"), "3-day streak", "{day}");
    }
    assert_eq!(on_day(5.0, Variant::English).text("today-streak"), "Solve one to start a streak");
}

#[test]
fn two_tabs_keep_each_others_puzzles() {
    let storage = Storage::default();
    let (mut one, mut other) = [(); 2].map(|()| front_page(&storage, Variant::English)).into();
    let first = shown(one.press("Today’s puzzle"));
    let second = shown(other.press("Today’s puzzle").press("Skip"));
    let between = rating(solve(&mut one));
    assert!(rating(solve(&mut other)) > between);
    let progress = profile(&one).progress(Variant::English).clone();
    assert!(progress.has_solved(first) && progress.has_solved(second));
    assert_eq!(next(&mut other).text("counters"), "Puzzle 3 of 3");
}

#[test]
fn puzzles_solved_in_a_version_1_profile_stay_solved_and_are_not_offered() {
    let is_easy = |puzzle: &&Puzzle| puzzle.shows(Theme::TwoForOne);
    let easy: Vec<_> = shipped(Variant::English).iter().filter(is_easy).collect();
    let ids: Vec<String> = easy[3..].iter().map(|puzzle| puzzle.id.to_string()).collect();
    let mut storage = Storage::default();
    storage.set(PROFILE_KEY, &format!(r#"{{"version":1,"english_solved":"{}"}}"#, ids.join(" ")));
    let mut tab = front_page(&storage, Variant::English);
    tab.press("Practise a theme").press(&format!("Two for one {} of {}", ids.len(), easy.len()));
    assert!(easy[..3].contains(&shown(&tab)));
}

#[test]
fn a_theme_offers_only_its_own_puzzles_and_counts_them() {
    for (variant, count) in [(Variant::English, 6), (Variant::International, 7)] {
        let mut tab = front_page(&Storage::default(), variant);
        let listed = tab.press("Practise a theme").texts("item puzzle-theme");
        assert_eq!(listed.len(), count);
        for (entry, &theme) in listed.iter().zip(Theme::ALL) {
            let (name, rest) = entry.split_once(|it: char| it.is_ascii_digit()).unwrap();
            tab.press(name).says(rest.split_once("solved ").unwrap().1);
            assert!(shown(&tab).shows(theme) && shown(next(solve(&mut tab))).shows(theme));
            assert!(!tab.press("Back").can_press(entry), "{entry}");
        }
    }
}

#[test]
fn share_gives_a_link_that_opens_the_same_puzzle() {
    for variant in Variant::ALL {
        let mut tab = front_page(&Storage::default(), variant);
        let puzzle = shown(tab.press("Puzzles for you"));
        assert_eq!(solve(&mut tab).press("Share").handed_over(), link_to(puzzle));
        let mut friend = Tab::open(&link_to(puzzle));
        assert_eq!(shown(&friend), puzzle);
        assert_eq!(solve(&mut friend).press("Back").state(), "menu");
    }
}

#[test]
fn a_link_to_one_of_todays_puzzles_counts_for_the_day() {
    let link = link_to(shown(&first_visit("Today’s puzzle")));
    let mut tab = Tab::open(&link.replace("variant=english&", ""));
    assert_eq!(solve(&mut tab).menu("Puzzles").text("today-streak"), "1-day streak");
}

#[test]
fn a_link_to_no_puzzle_says_so() {
    let mut tab = Tab::open("?variant=international&puzzle=12");
    assert!(tab.text("fault").starts_with("International has no puzzle 12,"));
    assert_eq!(tab.press("Today’s puzzle").press("Back").text("fault"), "");
    for bad in ["abc", "-1", "99999999999"] {
        Tab::open(&format!("?puzzle={bad}")).says("must be a puzzle’s number");
    }
}

#[test]
fn a_game_begun_at_a_puzzles_address_survives_a_reload() {
    let mut tab = Tab::open(&link_to(&shipped(Variant::English)[0]));
    let fen = tab.press("Back").press("Two players").press("Play").play("11-15").fen();
    tab.reload();
    assert_eq!(tab.fen(), fen);
}

fn seconds_left(tab: &Tab) -> u32 {
    tab.text("seat-clock").split(':').fold(0, |sum, part| 60 * sum + part.parse::<u32>().unwrap())
}

#[test]
fn a_rush_lasts_three_minutes_from_the_first_move_and_keeps_the_best_score() {
    let mut tab = first_visit("Three-minute rush");
    assert_eq!(seconds_left(tab.wait(60_000.0)), 180);
    let (began, before) = (tab.now, rating(&tab));
    solve(solve(&mut tab).says("That’s 1!")).says("That’s 2!");
    assert!(!tab.can_press("Hint") && tab.key("h").scene().marks.is_empty());
    assert_eq!(tab.wait(began + 179_900.0 - tab.now).state(), "human");
    tab.wait(200.0).says("A new best! You solved 2 in three minutes.");
    assert_eq!((tab.state(), tab.times_heard("20 seconds left.")), ("over", 1));
    solve(tab.press("Rush again")).wait(180_000.0).says("You solved 1. Your best is 2.");
    assert_eq!(rating(&tab), before);
    tab.reload();
    assert!(tab.menu("Puzzles").can_press("Three-minute rush Your best: 2"));
}

#[test]
fn in_a_rush_a_wrong_move_or_a_skip_costs_ten_seconds_and_the_puzzle() {
    let mut tab = first_visit("Three-minute rush");
    let first = shown(&tab);
    assert_eq!(seconds_left(blunder(&mut tab).says("10 seconds lost.")), 170);
    assert_ne!(shown(&tab), first);
    assert_eq!(seconds_left(tab.press("Skip")), 160);
    while tab.wait(500.0).can_press("Skip") {
        tab.press("Skip");
    }
    assert_eq!(seconds_left(tab.says("Time is up. None this time.")), 0);
}

#[test]
fn a_rush_stops_while_the_page_is_hidden_or_another_screen_is_on_top() {
    let mut tab = first_visit("Three-minute rush");
    let left = seconds_left(solve(&mut tab));
    for hidden in [true, false] {
        tab.send(Event::Surroundings(Surroundings { hidden, ..Surroundings::default() }));
        tab.wait(if hidden { 600_000.0 } else { 5_000.0 });
    }
    assert_eq!(seconds_left(&tab), left - 5);
    tab.paste("1. 11-15 *").wait(600_000.0).press("Back").wait(5_000.0);
    assert_eq!(seconds_left(&tab), left - 10);
}
