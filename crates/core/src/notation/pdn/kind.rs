//! Which kind of draughts a game says it is, or plainly is.

use std::fmt;

use super::Tag;
use super::main_line::Written;
use super::scan::{Scan, is_digit, is_letter, numbers, same};
use super::tag::value_of;
use crate::rules::Variant;

/// How a game shows that it is neither English nor International draughts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OtherKind {
    /// Its tags name it, for example "Russian".
    Named(&'static str),
    /// Its GameType has an unknown number, or a board that is not the usual one for its number.
    GameType(u16),
    /// Its squares are written like `c3`, as in Russian, Brazilian and Czech draughts.
    Letters,
    /// White opens on an 8×8 board, as in Italian draughts.
    WhiteOpens,
    /// It opens on a 12×12 board, as in Canadian draughts.
    LargerBoard,
}

impl fmt::Display for OtherKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            OtherKind::Named(name) => name,
            OtherKind::GameType(number) => {
                return write!(formatter, "GameType {number} with these details is not known");
            }
            OtherKind::Letters => "squares have letters, as in Russian or Czech draughts",
            OtherKind::WhiteOpens => "White opens on an 8x8 board, as in Italian draughts",
            OtherKind::LargerBoard => "the board is 12x12, as in Canadian draughts",
        })
    }
}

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
#[cold]
pub(super) fn declared(tags: &[Tag]) -> Result<Option<Variant>, OtherKind> {
    let text = value_of(tags, "GameType");
    let by_name = named(value_of(tags, "Variant"))?.or(named(text)?);
    let mut scan = Scan { text, at: 0 };
    let Some(number) = scan.number() else { return Ok(by_name) };
    let variant = match number {
        20 => Variant::International,
        21 => Variant::English,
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

#[cold]
#[inline(never)]
fn named(text: &str) -> Result<Option<Variant>, OtherKind> {
    let (mut scan, mut variant) = (Scan { text, at: 0 }, None);
    while scan.peek().is_some() {
        let word = scan.run(is_letter);
        if let Some(other) = OTHERS.iter().find(|other| same(other.1, word)) {
            return Err(OtherKind::Named(other.1));
        }
        variant = variant.or(Variant::ALL.into_iter().find(|ours| same(ours.name(), word)));
        scan.take();
    }
    Ok(variant)
}

/// The other kind of draughts that moves from the start position show, if any.
#[cold]
pub(super) fn shown_by_opening(moves: &[Written]) -> Option<OtherKind> {
    let all_within = |last| moves.iter().all(|written| is_within(written, last));
    match numbers(moves.first()?.text)[..] {
        [21..=24, 17..=20] if all_within(32) => Some(OtherKind::WhiteOpens),
        [43..=48, 37..=42] if !all_within(50) => Some(OtherKind::LargerBoard),
        _ => None,
    }
}

#[inline(never)]
fn is_within(written: &Written, last: u16) -> bool {
    numbers(written.text).iter().all(|&number| number <= last)
}

/// Whether a FEN names a square like `c3`.
#[cold]
pub(super) fn has_lettered_squares(fen: &str) -> bool {
    // B is also a colour, and H and F also begin move counters; those follow a colon.
    fen.as_bytes()
        .windows(3)
        .any(|three| matches!(three, [b',' | b'W' | b'B' | b'K', b'a'..=b'h', b'1'..=b'8']))
}
