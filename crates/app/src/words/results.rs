//! Results, scores and draw counts.

use draughts_core::Outcome;
use draughts_core::rules::{DrawCount, DrawRule, WinReason};

use super::Words;
use crate::settings::Side;
use crate::storage::{Concession, Record};
use crate::voice::{Message, Mood};

fn rule_name(rule: DrawRule) -> &'static str {
    match rule {
        DrawRule::NoCapture => "no-capture",
        DrawRule::Repetition => "repetition",
        DrawRule::KingsOnly => "kings-only",
        DrawRule::ThreeAgainstKing => "three-against-king",
        DrawRule::TwoAgainstKing => "two-against-king",
    }
}

/// Why a finished game ended, as the catalogue and the host page's events name it.
pub fn reason_name(record: &Record) -> &'static str {
    match (record.concession, record.game.outcome()) {
        (_, Some(Outcome::Win(_, WinReason::NoPieces))) => "no-pieces",
        (_, Some(Outcome::Win(_, WinReason::NoMoves))) => "no-moves",
        (Some(Concession::FirstResigned | Concession::SecondResigned), _) => "resignation",
        (None, Some(Outcome::Draw(rule))) => rule_name(rule),
        _ => "agreement",
    }
}

/// Who won a finished game, and why.
pub fn result(record: &Record) -> Message {
    let words = Words::new(record.setup.variant);
    let reason = ["why.", reason_name(record)].concat();
    let (title, text) = match (record.winner().flatten(), record.setup.computer()) {
        (None, _) => (words.get("result.draw"), words.get(&reason)),
        (Some(winner), None) => {
            (words.of_side("result.wins", winner), words.of_side(&reason, !winner))
        }
        (Some(winner), Some(computer)) if winner == computer => {
            (words.get("result.computer-wins"), words.get(&(reason + ".you")))
        }
        (Some(winner), Some(_)) => (words.get("result.you-win"), words.of_side(&reason, !winner)),
    };
    Message::new(Mood::Result, title, text)
}

/// How a game ended, for a list. `None` if it has not.
pub fn summary(record: &Record) -> Option<String> {
    let words = Words::new(record.setup.variant);
    Some(match (record.winner()?, record.setup.computer()) {
        (None, _) => words.get("games.drawn"),
        (Some(winner), None) => words.of_side("games.won", winner),
        (Some(winner), Some(computer)) if winner == computer => words.get("games.you-lost"),
        (Some(_), Some(_)) => words.get("games.you-won"),
    })
}

/// The running score, with the human's wins first.
pub fn score(record: &Record) -> String {
    let Record { setup, .. } = record;
    let words = Words::new(setup.variant);
    let score = record.score_now();
    let [mut left, mut right] =
        Side::ALL.map(|side| words.of_side("side", side.color(setup.variant)));
    let (mut ahead, mut behind) = (score.first, score.second);
    if setup.computer().is_some() {
        (left, right) = (words.get("seat.you"), words.get("seat.computer"));
        if setup.side == Side::Second {
            (ahead, behind) = (behind, ahead);
        }
    }
    let key = if score.draws == 0 { "score" } else { "score.with-draws" };
    words.fill(
        key,
        &[
            ("left", &left),
            ("right", &right),
            ("wins", &ahead),
            ("losses", &behind),
            ("draws", &score.draws),
        ],
    )
}

pub fn counter(words: Words, count: DrawCount) -> String {
    words.fill(
        &["count.", rule_name(count.rule)].concat(),
        &[("count", &count.count), ("limit", &count.rule.limit())],
    )
}

/// What a count is about. One that is already under way, as in a resumed game, says what is left.
pub fn count_begins(words: Words, count: DrawCount) -> Message {
    if count.count > 0 && count.rule != DrawRule::Repetition {
        return count_runs_out(words, count);
    }
    words.message(
        Mood::Rule,
        &["begins.", rule_name(count.rule)].concat(),
        &[("left", &count.left())],
    )
}

pub fn count_runs_out(words: Words, count: DrawCount) -> Message {
    let title = words.fill("runs-out", &[("left", &count.left())]);
    Message::new(Mood::Rule, title, words.get(&["runs-out.", rule_name(count.rule)].concat()))
}
