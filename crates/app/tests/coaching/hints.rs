use draughts_app::words::{Words, coach};
use draughts_core::coach::{Hint, Job, Line, Reason};
use draughts_core::search::Engine;
use draughts_core::{Color, Game, Position, Variant};

use crate::claims::{self, can_capture, crowns_anyway, forces_a_gain};
use crate::{Ticking, game_from, self_play};

fn hint_for(game: &Game, engine: &mut Engine, tick: f64) -> Option<Hint> {
    Job::hint(game).finish(engine, &Ticking::by(tick))
}

#[test]
fn every_hint_is_true_of_its_line() {
    let mut reasons = Vec::new();
    for variant in Variant::ALL {
        let mut engine = Engine::new(variant, 1);
        for game in (0..16).map(|seed| self_play(variant, seed)) {
            for length in (0..game.moves().len().min(120)).step_by(3) {
                let game = game.truncated(length);
                let hint = hint_for(&game, &mut engine, 60.0).unwrap();
                let sentence = coach::hint(Words::new(variant), &hint);
                println!(
                    "{sentence}\t{}\t{}",
                    game.position().to_fen(),
                    claims::written(&hint.line)
                );
                check(game.position(), &hint, &sentence);
                reasons.push(hint.reason);
            }
        }
    }
    println!("{} positions", reasons.len());
    assert!(reasons.len() >= 500);
    use Reason::*;
    for reason in [Shot, WinsPiece, Escapes, WayThrough, ExchangeAhead, OnlyMove, Solid] {
        assert!(reasons.contains(&reason), "no {reason:?}");
    }
}

#[test]
fn false_sentences_are_caught() {
    let game = game_from(Variant::English, "B:W17,19,32:B3,7,10", "10-15 19x10 7x21");
    let line = Line { start: *game.start(), moves: game.moves().to_vec() };
    let passes =
        |text| std::panic::catch_unwind(|| claims::check(text, &line, Color::Black)).is_ok();
    assert!(passes("Give one coin and take two."));
    for text in ["Give one coin and take three.", "You must offer.", "Get a king.", "Win the game."]
    {
        assert!(!passes(text), "{text}");
    }
}

fn check(position: &Position, hint: &Hint, sentence: &str) {
    let (side, best, context) = (position.turn(), hint.best, (sentence, position.to_fen()));
    let about_opponent = sentence.contains("this move stops it") || sentence.contains("This lets");
    claims::check(sentence, &hint.line, if about_opponent { !side } else { side });
    assert!(position.legal_moves().contains(&best) && hint.side == side);
    if hint.reason != Reason::Escapes {
        assert_eq!((&hint.line.start, hint.line.moves[0]), (position, best));
    }
    let after = position.play(best);
    let loses = |next| forces_a_gain(position, next, !side);
    let holds = match hint.reason {
        Reason::Shot | Reason::WinsPiece => forces_a_gain(position, best, side),
        Reason::Escapes => {
            let passed = position.with_turn(!side);
            hint.line.start == passed
                && forces_a_gain(&passed, hint.line.moves[0], !side)
                && !can_capture(&after)
        }
        Reason::WayThrough => crowns_anyway(&after, side, position.kings(side).len(), 4),
        Reason::OnlySafeMove => {
            position.legal_moves().iter().all(|&next| next == best || loses(next))
        }
        Reason::LeastHarm => position.legal_moves().into_iter().all(loses),
        Reason::Attacks => can_capture(&after.with_turn(side)) && !can_capture(&after),
        Reason::Solid => !can_capture(&after),
        _ => true,
    };
    assert!(holds, "{context:?}");
}

#[test]
fn each_reason_has_its_sentence() {
    use Variant::{English, International};
    let cases = [
        (English, "B:W17,19,32:B3,7,10", "Give one coin and take two."),
        (International, "W:W33,38,42:B4,22,24", "Give one piece and take two."),
        (English, "B:W14,22,32:B9", "You must play this capture, which takes two coins."),
        (English, "B:W30,31:B12", "This is your only move."),
    ];
    for (variant, fen, sentence) in cases {
        let hint = hint_for(&game_from(variant, fen, ""), &mut Engine::new(variant, 1), 5.0);
        assert_eq!(coach::hint(Words::new(variant), &hint.unwrap()), sentence, "{fen}");
    }
}

#[test]
fn a_finished_game_has_no_hint() {
    let game = game_from(Variant::English, "B:W18:B15", "15x22");
    assert_eq!(hint_for(&game, &mut Engine::new(Variant::English, 1), 5.0), None);
}
