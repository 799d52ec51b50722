//! Which kind of draughts a game says it is, or plainly is.

use super::scan::{Scan, is_digit, is_letter};
use super::tag::value_of;
use super::written::Written;
use super::{OtherKind, Tag};
use crate::rules::Variant;

/// GameType numbers, and the names that some sites give in a Variant tag instead.
const OTHERS: [(Option<u16>, &str); 16] = [
    (Some(22), "Italian"),
    (Some(23), "Pool"),
    (Some(24), "Spanish"),
    (Some(25), "Russian"),
    (Some(26), "Brazilian"),
    (Some(27), "Canadian"),
    (Some(28), "Portuguese"),
    (Some(29), "Czech"),
    (Some(30), "Turkish"),
    (Some(31), "Thai"),
    (Some(40), "Frisian"),
    (Some(41), "Spantsiretti"),
    (None, "Frysk"),
    (None, "Antidraughts"),
    (None, "Breakthrough"),
    (None, "Giveaway"),
];

pub(super) const fn game_type(variant: Variant) -> &'static str {
    match variant {
        Variant::English => "21",
        Variant::International => "20",
    }
}

/// The game that the tags declare, if they do.
pub(super) fn declared(tags: &[Tag]) -> Result<Option<Variant>, OtherKind> {
    let text = value_of(tags, "GameType");
    let by_name = named(value_of(tags, "Variant"))?.or(named(text)?);
    let mut scan = Scan { text, at: 0 };
    let Some(number) = scan.number() else { return Ok(by_name) };
    let variant = match number {
        20 => Variant::International,
        21 => Variant::English,
        // lidraughts has this number for a set-up position on the large board.
        99 => by_name.unwrap_or(Variant::International),
        _ => {
            let known = OTHERS.iter().find(|other| other.0 == Some(number));
            return Err(
                known.map_or(OtherKind::GameType(number), |other| OtherKind::Named(other.1))
            );
        }
    };
    // Width, height, the corner of square 1 (which sites disagree on) and the mirror flag.
    let size = u16::from(variant.size());
    for usual in [Some(size), Some(size), None, Some(0)] {
        scan.run(|character| !is_digit(character));
        if scan.number().zip(usual).is_some_and(|(given, usual)| given != usual) {
            return Err(OtherKind::GameType(number));
        }
    }
    Ok(Some(variant))
}

fn named(text: &str) -> Result<Option<Variant>, OtherKind> {
    let mut variant = None;
    for word in text.split(|character| !is_letter(character)) {
        if let Some(other) = OTHERS.iter().find(|other| other.1.eq_ignore_ascii_case(word)) {
            return Err(OtherKind::Named(other.1));
        }
        variant = variant
            .or(Variant::ALL.into_iter().find(|ours| ours.name().eq_ignore_ascii_case(word)));
    }
    Ok(variant)
}

/// The other kind of draughts that moves from the start position show, if any.
pub(super) fn shown_by_opening(moves: &[Written]) -> Option<OtherKind> {
    let all_within = |last| moves.iter().all(|written| is_within(written, last));
    match moves.first()?.squares[..] {
        [21..=24, 17..=20] if all_within(32) => Some(OtherKind::WhiteOpens),
        [43..=48, 37..=42] if !all_within(50) => Some(OtherKind::LargerBoard),
        _ => None,
    }
}

fn is_within(written: &Written, last: u16) -> bool {
    written.squares.iter().all(|&number| number <= last)
}

/// Whether a FEN names a square like `c3`.
pub(super) fn has_lettered_squares(fen: &str) -> bool {
    // B is also a colour, and H and F also begin move counters; those follow a colon.
    fen.as_bytes()
        .windows(3)
        .any(|three| matches!(three, [b',' | b'W' | b'B' | b'K', b'a'..=b'h', b'1'..=b'8']))
}
