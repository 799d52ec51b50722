//! Each draw rule at its boundary.

use draughts_core::rules::{DrawRule, WinReason};
use draughts_core::{Color, Game, Move, Outcome, Position, Variant};

use DrawRule::{KingsOnly, NoCapture, Repetition, ThreeAgainstKing, TwoAgainstKing};
use Variant::{English, International};

fn game(variant: Variant, fen: &str) -> Game {
    Game::new(Position::from_fen(variant, fen).unwrap())
}

/// Plays moves into a game that must still be running before each.
fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        assert_eq!(game.outcome(), None, "before {text}");
        let route = game.position().parse_move(text);
        game.play(route.unwrap_or_else(|error| panic!("{text}: {error:?}")).to_move()).unwrap();
    }
}

/// Makes `count` moves of kings alone, with no capture and no draw on the way, that lead back to
/// the present placement of the pieces.
fn mark_time(game: &mut Game, count: usize) {
    assert!(wander(game, count, *game.position()), "no way to spend {count} moves");
}

fn wander(game: &mut Game, left: usize, home: Position) -> bool {
    let position = *game.position();
    if left == 0 {
        return position == home;
    }
    let away = |color| (position.pieces(color) & !home.pieces(color)).len() as usize;
    if game.outcome().is_some() || Color::ALL.into_iter().any(|color| away(color) > 1) {
        return false;
    }
    let quiet =
        |step: &Move| !step.is_capture() && position.kings(position.turn()).contains(step.from);
    for step in position.legal_moves().into_iter().filter(quiet) {
        game.play(step).unwrap();
        let fresh = game.variant() == English || left == 1 || count(game, Repetition).is_none();
        if fresh && wander(game, left - 1, home) {
            return true;
        }
        game.undo();
    }
    false
}

fn count(game: &Game, rule: DrawRule) -> Option<u16> {
    game.draw_counts().iter().find(|count| count.rule == rule).map(|count| count.count)
}

/// The game is drawn now, and was not one move ago.
fn assert_just_drawn(game: &Game, rule: DrawRule) {
    assert_eq!(game.outcome(), Some(Outcome::Draw(rule)));
    assert_eq!(game.truncated(game.moves().len() - 1).outcome(), None);
}

#[test]
fn english_is_drawn_by_the_sixtieth_quiet_move_and_never_by_repetition() {
    let mut game = game(English, "B:WK32:BK1");
    play(&mut game, &"1-5 32-28 5-1 28-32 ".repeat(15));
    assert_just_drawn(&game, NoCapture);
    assert_eq!(game.draw_counts().len(), 1);
    game.undo();
    assert_eq!((count(&game, NoCapture), game.draw_clock().moves_left()), (Some(59), 1));
}

#[test]
fn in_english_neither_a_step_nor_a_crowning_resets_the_count() {
    let mut game = game(English, "B:WK32,5:BK4,3");
    play(&mut game, &"4-8 32-28 8-4 28-32 ".repeat(14));
    play(&mut game, "3-7 5-1 7-10 32-28");
    assert_just_drawn(&game, NoCapture);
}

#[test]
fn in_english_a_capture_on_the_sixtieth_move_resets_the_count() {
    let mut game = game(English, "B:WK32,21:BK4,13");
    play(&mut game, &"4-8 32-28 8-4 28-32 ".repeat(14));
    play(&mut game, "4-8 32-28 13-17 21x14");
    assert_eq!((count(&game, NoCapture), game.outcome()), (Some(0), None));
}

#[test]
fn in_english_a_win_on_the_sixtieth_move_is_a_win() {
    let mut game = game(English, "B:WK6,9,10,14,K32:BK5");
    play(&mut game, &"5-1 32-28 1-5 28-32 ".repeat(14));
    play(&mut game, "5-1 32-28 1-5 6-1");
    assert_eq!(count(&game, NoCapture), Some(60));
    assert_eq!(game.outcome(), Some(Outcome::Win(Color::White, WinReason::NoMoves)));
}

#[test]
fn international_is_drawn_by_the_third_occurrence() {
    let mut game = game(International, "W:WK47,50:BK4,1");
    play(&mut game, "47-41 4-9 41-47");
    assert_eq!(count(&game, Repetition), None);
    play(&mut game, "9-4");
    assert_eq!(count(&game, Repetition), Some(2));
    play(&mut game, "47-42 4-10 42-47 10-4");
    assert_just_drawn(&game, Repetition);
}

#[test]
fn the_same_placement_with_the_other_side_to_move_is_another_position() {
    let mut game = game(International, "W:WK47,50:BK4,1");
    play(&mut game, "47-42 4-9 42-38 9-4 38-47");
    assert_eq!(*game.position(), game.start().with_turn(Color::Black));
    assert_eq!(count(&game, Repetition), None);
}

#[test]
fn kings_alone_draw_after_twenty_five_moves_each() {
    let mut game = game(International, "W:WK47,50:BK4,1");
    assert_eq!(count(&game, KingsOnly), None);
    mark_time(&mut game, 48);
    play(&mut game, "47-42");

    let mut man_moves = game.clone();
    play(&mut man_moves, "1-6");
    assert_eq!((count(&man_moves, KingsOnly), man_moves.outcome()), (None, None));

    play(&mut game, "4-9");
    assert_just_drawn(&game, KingsOnly);
}

#[test]
fn a_capture_by_a_king_resets_the_kings_count() {
    let mut game = game(International, "W:WK26,49,50:BK4,1,2");
    mark_time(&mut game, 48);
    play(&mut game, "26-31 4x36");
    assert_eq!((count(&game, KingsOnly), game.outcome()), (None, None));
}

#[test]
fn the_ending_counts_apply_only_against_a_lone_king() {
    for (fen, three, two) in [
        ("W:WK47,K48,K49:BK4", Some(0), None),
        ("W:WK47:BK4,1,2", Some(0), None),
        ("W:WK47,48:BK4", None, Some(0)),
        ("W:WK47:BK4", None, Some(0)),
        ("W:WK47,48,49,50:BK4", None, None),
        ("W:W47,48,49:BK4", None, None),
        ("W:W47:BK4", None, None),
        ("W:WK47,48,49:B4", None, None),
        ("W:WK47,48:BK4,1", None, None),
    ] {
        let game = game(International, fen);
        assert_eq!(
            (count(&game, ThreeAgainstKing), count(&game, TwoAgainstKing)),
            (three, two),
            "{fen}"
        );
    }
    assert_eq!(count(&game(English, "W:WK32:BK1"), TwoAgainstKing), None);
}

#[test]
fn three_against_a_king_draw_after_sixteen_moves_each_though_men_move() {
    let mut game = game(International, "W:WK47,49,50:BK4");
    mark_time(&mut game, 28);
    play(&mut game, "50-45 4-9 45-40 9-4");
    assert_just_drawn(&game, ThreeAgainstKing);
}

#[test]
fn two_against_a_king_draw_after_five_moves_each_though_men_move() {
    let mut game = game(International, "W:WK47,50:BK4");
    mark_time(&mut game, 6);
    play(&mut game, "50-45 4-9 45-40 9-4");
    assert_just_drawn(&game, TwoAgainstKing);
}

#[test]
fn an_ending_count_starts_when_the_ending_arises() {
    let mut crowning = game(International, "W:W6,49,50:BK4");
    play(&mut crowning, "50-45 4-9");
    assert_eq!(count(&crowning, ThreeAgainstKing), None);
    play(&mut crowning, "6-1");
    assert_eq!(count(&crowning, ThreeAgainstKing), Some(0));

    let mut capture = game(International, "W:WK47,36,49,50:BK4");
    play(&mut capture, "36-31 4x36");
    assert_eq!(count(&capture, ThreeAgainstKing), Some(0));
}

#[test]
fn the_sixteen_count_runs_on_into_the_five_count() {
    let after_capture = |spent| {
        let mut game = game(International, "W:WK47,36,50:BK4");
        mark_time(&mut game, spent);
        play(&mut game, "36-31 4x36");
        assert_eq!(count(&game, ThreeAgainstKing), Some(spent as u16 + 2));
        assert_eq!(count(&game, TwoAgainstKing), Some(0));
        game
    };
    let mut late = after_capture(26);
    assert_eq!(late.draw_clock().moves_left(), 4);
    mark_time(&mut late, 4);
    assert_just_drawn(&late, ThreeAgainstKing);

    let mut early = after_capture(4);
    mark_time(&mut early, 10);
    assert_just_drawn(&early, TwoAgainstKing);

    assert_just_drawn(&after_capture(30), ThreeAgainstKing);
}

#[test]
fn the_five_count_runs_on_when_two_pieces_become_one() {
    let mut game = game(International, "W:WK47,36:BK4");
    mark_time(&mut game, 4);
    play(&mut game, "36-31 4x36");
    assert_eq!(count(&game, TwoAgainstKing), Some(6));
}

#[test]
fn a_win_on_the_last_move_of_an_ending_count_is_a_win() {
    let mut captured = game(International, "W:WK26:BK4");
    mark_time(&mut captured, 8);
    play(&mut captured, "26-31 4x36");
    assert_eq!(captured.outcome(), Some(Outcome::Win(Color::Black, WinReason::NoPieces)));
}

#[test]
fn undo_restores_the_counts_and_a_recorded_game_may_run_past_them() {
    let mut game = game(International, "W:WK47:BK4");
    mark_time(&mut game, 10);
    let drawn = game.clone();
    game.play(game.position().legal_moves()[0]).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw(TwoAgainstKing)));
    game.undo();
    assert_eq!(game, drawn);
}
