//! The board's answer to the player's input, the same on every screen.

use draughts_core::notation::MoveTextError;
use draughts_core::rules::Refusal;

use super::Screen;
use crate::board::Report;
use crate::context::Context;
use crate::sound::Sound;
use crate::voice::{Message, Mood};
use crate::words::{Words, moves, refusals};

pub fn respond(screen: &mut dyn Screen, report: Report, context: &mut Context) {
    let position = *screen.board().position();
    let words = Words::new(position.variant());
    let refusal = match report {
        Report::Played(route) => return screen.played(route, context),
        Report::Closed(square) => return screen.touched(square, context),
        Report::Typed => return,
        Report::Selected(square) => {
            screen.picked_up(context);
            let line = moves::options(words, "heard.selected", square, screen.board().lit());
            return context.voice.announce(line);
        }
        Report::Hopped(square) => {
            screen.picked_up(context);
            let line = moves::options(words, "heard.hopped", square, screen.board().lit());
            return context.voice.announce(line);
        }
        Report::LetGo => return context.voice.announce(words.get("heard.let-go")),
        Report::Refused(Refusal::NoPiece) => {
            return context.voice.say(Message::plain(words.get("refuse.no-piece")));
        }
        Report::TooFarAhead => words.message(Mood::Rule, "refuse.too-far-ahead", &[]),
        Report::Refused(refusal) | Report::Mistyped(MoveTextError::Illegal(refusal)) => {
            refusals::refusal(&position, &refusal)
        }
        Report::Mistyped(error) => refusals::mistyped(words, &error),
    };
    context.voice.say(refusal);
    context.sound(Sound::Refusal);
}
