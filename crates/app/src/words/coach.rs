//! The coach's findings, one plain sentence each.
//!
//! `you` is the side that the reader plays. With `None`, as in a two-player game, sides are named.

use draughts_core::Color;
use draughts_core::coach::{
    Fault, Hint, Lesson, Line, Moment, Prize, Puzzle, Reason, Role, Step, Trade, Trap,
};

use super::Words;

/// What the first press of Hint says, as the piece is ringed.
pub fn hint_piece(words: Words) -> String {
    words.fill("coach.hint.piece", &[("piece", &words.get("coach.piece"))])
}

/// The reason for a hint, said to the side that is to move.
pub fn hint(words: Words, hint: &Hint) -> String {
    let for_opponent = matches!(hint.reason, Reason::Escapes | Reason::Sacrifice);
    let trade = hint.line.trade(if for_opponent { !hint.side } else { hint.side });
    let key = match hint.reason {
        Reason::OnlyMove if hint.best.is_capture() => "hint.only-capture",
        Reason::OnlyMove => "hint.only-move",
        Reason::WinsGame if trade.moves == 1 => "hint.wins-now",
        Reason::WinsGame => "hint.wins-game",
        Reason::Shot => "hint.shot",
        Reason::Capture if trade.give == 0 => "hint.free-capture",
        Reason::Capture => "hint.capture",
        Reason::WinsPiece => "hint.wins-piece",
        Reason::WinsLater => "hint.wins-later",
        Reason::Crowns => "hint.crowns",
        Reason::WayThrough => "hint.way-through",
        Reason::Escapes => "hint.escapes",
        Reason::ExchangeAhead => "hint.exchange-ahead",
        Reason::Exchange => "hint.exchange",
        Reason::OnlySafeMove => "hint.only-safe-move",
        Reason::LeastHarm => "hint.least-harm",
        Reason::Sacrifice => "hint.sacrifice",
        Reason::Attacks => "hint.attacks",
        Reason::Solid => "hint.solid",
        Reason::BestTry => "hint.best-try",
        _ => "hint.unclear",
    };
    sentence(words, key, hint.side, Some(hint.side), trade)
}

/// Said to the side that has just moved, before the move stands.
pub fn warning(words: Words, trap: &Trap) -> String {
    let victim = trap.victim();
    sentence(words, "warning", victim, Some(victim), trap.line.trade(!victim))
}

/// What a trap came to, for the end of its replay.
pub fn happened(words: Words, trap: &Trap, you: Option<Color>) -> String {
    let key = if trap.better.is_some() { "happened" } else { "happened-anyway" };
    sentence(words, key, trap.victim(), you, trap.line.trade(!trap.victim()))
}

/// One step of a replay.
pub fn step(words: Words, step: &Step, you: Option<Color>) -> String {
    let line = Line { start: step.before, moves: vec![step.played] };
    let leaves_capture = line.end().legal_moves().iter().any(|reply| reply.is_capture());
    let key = match step.role {
        Role::Mistake if leaves_capture => "step.mistake-at-once",
        Role::Mistake => "step.mistake",
        Role::Start => "step.start",
        Role::Offer => "step.offer",
        Role::OnlyCapture => "step.only-capture",
        Role::ChosenCapture => "step.chosen-capture",
        Role::Answer if step.before.crowns(step.played) => "step.answer-crowns",
        Role::Answer => "step.answer",
        Role::Attack => "step.attack",
        Role::Defence => "step.defence",
        _ => "step.quiet",
    };
    sentence(words, key, step.before.turn(), you, line.trade(step.before.turn()))
}

/// What went wrong at a moment of a review.
pub fn moment(words: Words, moment: &Moment, you: Option<Color>) -> String {
    let (line, favoured) = moment.shown();
    let mut trade = line.trade(favoured);
    let key = match (moment.fault, moment.better.reason) {
        (Fault::Missed, Reason::WinsLater) => "moment.missed-later",
        (Fault::Missed, Reason::WinsGame) if trade.moves > 1 => "moment.missed-later",
        (Fault::Missed, Reason::Crowns | Reason::WayThrough) => {
            trade = Trade { give: 0, take: 0, prize: Some(Prize::Crown), ..trade };
            "moment.missed"
        }
        (Fault::Missed, _) => "moment.missed",
        (Fault::Forced, _) => "moment.forced",
        (Fault::LosesLater, _) if trade.moves > 1 => "moment.loses-later",
        (Fault::LosesLater, _) => "moment.forced",
        (Fault::LetsThrough, _) => "moment.lets-through",
        _ => "moment.slip",
    };
    sentence(words, key, moment.side(), you, trade)
}

/// The name of a puzzle's grade, such as "Two for one".
pub fn grade(words: Words, puzzle: &Puzzle) -> String {
    words.get(&format!("coach.grade.{}", puzzle.grade))
}

/// Praise for the moves by both sides that solved a puzzle.
pub fn solved(words: Words, played: &Line) -> String {
    let side = played.start.turn();
    sentence(words, "puzzle.solved", side, Some(side), played.trade(side))
}

/// One of a lesson's texts: `part` is `title`, `task`, `nudge` or `praise`.
pub fn lesson(words: Words, lesson: &Lesson, part: &str) -> String {
    words.get(&["lesson.", &lesson.key, ".", part].concat())
}

/// Fills `coach.KEY` for a sentence about `side`, with the counts of `trade`.
fn sentence(words: Words, key: &str, side: Color, you: Option<Color>, trade: Trade) -> String {
    let pieces = |count: u32| {
        words.fill("coach.pieces", &[("number", &number(words, count)), ("count", &count)])
    };
    let name = |color| match you == Some(color) {
        true => (words.get("coach.you"), "2".to_owned()),
        false => (words.of_side("coach.name", color), words.get("coach.name.number")),
    };
    let ((side, sides), (other, others)) = (name(side), name(!side));
    let fill = |key: &str, deal: &str, gain: &str| {
        let values: &super::Values = &[
            ("side", &side),
            ("sides", &sides),
            ("other", &other),
            ("others", &others),
            ("piece", &words.get("coach.piece")),
            ("given", &pieces(trade.give)),
            ("taken", &pieces(trade.take)),
            ("net", &pieces(trade.take.saturating_sub(trade.give))),
            ("give", &number(words, trade.give)),
            ("take", &number(words, trade.take)),
            ("moves", &number(words, trade.moves)),
            ("deal", &deal),
            ("gain", &gain),
        ];
        words.fill(&["coach.", key].concat(), values)
    };
    let (deal, gain) = phrases(trade);
    capitalised(&fill(key, &fill(deal, "", ""), &fill(gain, "", "")))
}

/// The keys for a trade told in full, and for what it comes to.
fn phrases(trade: Trade) -> (&'static str, &'static str) {
    match (trade.prize, trade.give, trade.take) {
        (Some(Prize::Game), 0, _) => ("gain.game", "gain.game"),
        (Some(Prize::Game), ..) => ("deal.game", "gain.game"),
        (Some(Prize::King), _, 1) => ("deal.king", "gain.king"),
        (Some(Prize::King), ..) => ("deal.king-and-more", "gain.king"),
        (Some(Prize::Crown), 0, _) => ("gain.crown", "gain.crown"),
        (Some(Prize::Crown), _, 0) => ("deal.crown", "gain.crown"),
        (Some(Prize::Crown), ..) => ("deal.crown-and-more", "gain.crown"),
        (_, 0, _) => ("deal.free", "gain.pieces"),
        _ => ("deal.pieces", "gain.pieces"),
    }
}

fn number(words: Words, count: u32) -> String {
    let spelled = words.get("coach.numbers");
    let word = spelled.split(',').nth(count as usize);
    word.map_or_else(|| count.to_string(), |word| word.trim_ascii().to_owned())
}

/// ASCII only, which spares the download Unicode's case tables.
fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
