//! Why a choice on the board was refused.

use draughts_core::Position;
use draughts_core::notation::MoveTextError;
use draughts_core::rules::{Refusal, Surprise};

use super::Words;
use crate::voice::{Message, Mood};

pub fn refusal(position: &Position, refusal: &Refusal) -> Message {
    let words = Words::new(position.variant());
    let rule = |key| words.message(Mood::Rule, key, &[]);
    match refusal {
        Refusal::MustCapture { capturers } => {
            let mut message =
                words.message(Mood::Rule, "refuse.must-capture", &[("count", &capturers.len())]);
            if position.routes().iter().all(|route| starts_backwards(position, route)) {
                message.add(&words.get("refuse.must-capture-backwards"));
            }
            message
        }
        Refusal::TooFew { takes, longest } => words.message(
            Mood::Rule,
            "refuse.too-few",
            &[("takes", takes), ("most", &longest.hops.len())],
        ),
        Refusal::OpponentsPiece => words.message(
            Mood::Rule,
            "refuse.opponents",
            &[("turn", &words.of_side("your-pieces", position.turn()))],
        ),
        Refusal::NoPiece => Message::new(Mood::Rule, String::new(), words.get("refuse.no-piece")),
        Refusal::Blocked => rule("refuse.blocked"),
        Refusal::KeepJumping => rule("refuse.keep-jumping"),
        Refusal::StepsBackwards => rule("refuse.steps-backwards"),
        Refusal::CapturesBackwards => rule("refuse.captures-backwards"),
        Refusal::Occupied => rule("refuse.occupied"),
        _ => rule("refuse.out-of-reach"),
    }
}

fn starts_backwards(position: &Position, route: &draughts_core::Route) -> bool {
    let first_hop = draughts_core::Route {
        from: route.from,
        hops: route.hops.iter().take(1).copied().collect(),
    };
    position.surprises(&first_hop).contains(&Surprise::BackwardCapture)
}

pub fn mistyped(words: Words, error: &MoveTextError) -> Message {
    match error {
        MoveTextError::OffBoard(square) => words.message(
            Mood::Rule,
            "typed.off-board",
            &[("square", square), ("last", &words.variant.square_count())],
        ),
        MoveTextError::Ambiguous(routes) => {
            let routes: Vec<String> =
                routes.iter().map(|route| route.text(words.variant)).collect();
            words.message(Mood::Rule, "typed.ambiguous", &[("routes", &words.list(&routes))])
        }
        _ => words.message(Mood::Rule, "typed.shape", &[]),
    }
}
