//! What is wrong with an address, a position, a save, a link or a file.

use draughts_core::Position;
use draughts_core::notation::FenError;
use draughts_core::notation::pdn::{self, Cause, FileError, GameError, Note, OtherKind};

use super::{Words, refusals};
use crate::address::AddressError;
use crate::storage::{Notice, Unreadable};
use crate::voice::{Message, Mood};

pub fn address(words: Words, error: &AddressError) -> Message {
    let (name, text) = match error {
        AddressError::Fen(error) => ("fen", fen(words, error)),
        AddressError::Value { name, value } => {
            let allowed = words.get(&["address.", name].concat());
            (*name, words.fill("address.bad-value", &[("value", value), ("allowed", &allowed)]))
        }
    };
    Message::new(Mood::Rule, words.fill("address.bad", &[("name", &name)]), text)
}

pub fn fen(words: Words, error: &FenError) -> String {
    match error {
        FenError::SideToMove(found) => words.fill("fen.side-to-move", &[("found", found)]),
        FenError::NotASquare(found) => words.fill("fen.not-a-square", &[("found", found)]),
        FenError::OffBoard { square, last } => {
            words.fill("fen.off-board", &[("square", square), ("last", last)])
        }
        FenError::GivenTwice(square) => words.fill("fen.given-twice", &[("square", square)]),
        FenError::ManOnCrowningRow(square) => words.fill("fen.crowning-row", &[("square", square)]),
        FenError::TooManyPieces { color, count, most } => words.fill(
            "fen.too-many",
            &[("side", &words.of_side("side", *color)), ("count", count), ("most", most)],
        ),
        _ => words.get("fen.shape"),
    }
}

pub fn notice(words: Words, notice: Notice) -> String {
    words.get(match notice {
        Notice::CannotSave => "notice.cannot-save",
        Notice::SetAside(Unreadable::Damaged) => "notice.damaged-save",
        Notice::SetAside(Unreadable::Newer) => "notice.newer-save",
        Notice::Forked => "notice.forked",
    })
}

pub fn link(words: Words, why: Unreadable) -> String {
    words.get(if why == Unreadable::Newer { "notice.newer-link" } else { "notice.damaged-link" })
}

pub fn file(words: Words, error: FileError) -> String {
    match error {
        FileError::TooLarge => {
            words.fill("file.too-large", &[("most", &(pdn::MAX_FILE_BYTES >> 20))])
        }
        FileError::TooManyGames => words.fill("file.too-many-games", &[("most", &pdn::MAX_GAMES)]),
        FileError::NotText => words.get("file.not-text"),
        _ => words.get("file.no-games"),
    }
}

/// Where a game went wrong and why; `reached` is the position in which it did.
pub fn game(reached: &Position, error: &GameError) -> String {
    let key = if error.text.is_empty() { "file.fault" } else { "file.fault-at" };
    let cause = cause(reached, &error.cause);
    let values: &super::Values =
        &[("game", &error.game), ("line", &error.line), ("text", &error.text), ("cause", &cause)];
    Words::new(reached.variant()).fill(key, values)
}

pub fn cause(reached: &Position, cause: &Cause) -> String {
    let words = Words::new(reached.variant());
    let limit = |key, most: usize| words.fill(key, &[("most", &most)]);
    match cause {
        Cause::Illegal(refusal) => {
            let Message { title, text, .. } = refusals::refusal(reached, refusal);
            words.fill("file.illegal", &[("rule", if title.is_empty() { &text } else { &title })])
        }
        Cause::OffBoard(square) => words
            .fill("fen.off-board", &[("square", square), ("last", &words.variant.square_count())]),
        Cause::Ambiguous => words.get("file.ambiguous"),
        Cause::Unclosed(bracket) => words.fill("file.unclosed", &[("bracket", bracket)]),
        Cause::Unopened(bracket) => words.fill("file.unopened", &[("bracket", bracket)]),
        Cause::Fen(error) => fen(words, error),
        Cause::OtherKind(kind) => {
            words.fill("file.other-kind", &[("kind", &other_kind(words, kind))])
        }
        Cause::TooDeep => limit("file.too-deep", pdn::MAX_DEPTH as usize),
        Cause::TooManyMoves => limit("file.too-many-moves", pdn::MAX_MOVES),
        Cause::TooManyTags => limit("file.too-many-tags", pdn::MAX_TAGS),
        Cause::TooLarge => limit("file.game-too-large", pdn::MAX_GAME_BYTES >> 20),
        _ => words.get("file.unreadable"),
    }
}

fn other_kind(words: Words, kind: &OtherKind) -> String {
    match kind {
        OtherKind::Named(name) => (*name).to_owned(),
        OtherKind::GameType(number) => words.fill("kind.game-type", &[("number", number)]),
        OtherKind::Letters => words.get("kind.letters"),
        OtherKind::WhiteOpens => words.get("kind.white-opens"),
        _ => words.get("kind.other-board"),
    }
}

pub fn note(words: Words, note: &Note) -> String {
    match note {
        Note::ManOnCrowningRow(square) => words.fill("file.uncrowned", &[("square", square)]),
        _ => words.fill("file.guessed", &[("game", &words.get("game"))]),
    }
}
