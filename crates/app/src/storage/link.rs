//! A whole game packed into a link's fragment; docs/saves.md describes the form.

use draughts_core::{Color, Game, Move, Piece, Position, Variant};

use super::record::CONCESSIONS;
use super::{Record, Score, Unreadable};
use crate::settings::{LONGEST_THINK_MS, Opponent, Setup, Side};

/// What a game's fragment starts with.
pub const PREFIX: &str = "g=";
const VERSION: u8 = 1;
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const PIECES: [Piece; 4] = [
    Piece { color: Color::White, king: false },
    Piece { color: Color::White, king: true },
    Piece { color: Color::Black, king: false },
    Piece { color: Color::Black, king: true },
];

/// The fragment, without its `#`, that carries `record`.
pub fn encode(record: &Record) -> String {
    let Record { setup, game, score, .. } = record;
    let mut bits = BitWriter { bytes: vec![VERSION], length: 8 };
    bits.put(setup.variant as u64, 1);
    bits.put(setup.opponent as u64, 3);
    bits.put(setup.side as u64, 1);
    bits.put(record.flipped.into(), 1);
    bits.put(index_in(&CONCESSIONS, &record.concession), 2);
    let think = record.think_ms.unwrap_or(0).into();
    for number in [
        record.seed,
        think,
        record.rung.into(),
        score.first.into(),
        score.second.into(),
        score.draws.into(),
    ] {
        bits.put_number(number);
    }
    put_start(&mut bits, game.start());
    bits.put_number(game.moves().len() as u64);
    for (before, &played) in game.positions().iter().zip(game.moves()) {
        let legal = before.legal_moves();
        bits.put(rank(&legal, played), width(legal.len()));
    }
    let checksum = draughts_core::checksum(&bits.bytes);
    bits.bytes.extend(checksum.to_le_bytes());
    [PREFIX, &spell(&bits.bytes)].concat()
}

/// Six bits to a character.
fn spell(bytes: &[u8]) -> String {
    let mut bits = BitReader { bytes: &[bytes, &[0]].concat(), at: 0 };
    (0..(bytes.len() * 8).div_ceil(6))
        .filter_map(|_| bits.pick(ALPHABET, 6))
        .map(char::from)
        .collect()
}

fn unspell(text: &str) -> Option<Vec<u8>> {
    let mut bits = BitWriter { bytes: Vec::new(), length: 0 };
    text.bytes().for_each(|character| bits.put(index_in(ALPHABET, &character), 6));
    bits.bytes.truncate(bits.length / 8);
    // This refuses stray characters, and changes to the last one's spare bits.
    (spell(&bits.bytes) == text).then_some(bits.bytes)
}

/// Reads a fragment written by [`encode`], with or without its `#`.
pub fn decode(fragment: &str) -> Result<Record, Unreadable> {
    let text = fragment.trim_start_matches('#').strip_prefix(PREFIX).ok_or(Unreadable::Damaged)?;
    let bytes = unspell(text).ok_or(Unreadable::Damaged)?;
    match bytes.split_last_chunk() {
        Some((body, checksum)) if draughts_core::checksum(body).to_le_bytes() == *checksum => {
            match body {
                [VERSION, rest @ ..] => {
                    read_record(&mut BitReader { bytes: rest, at: 0 }).ok_or(Unreadable::Damaged)
                }
                [version, ..] if *version > VERSION => Err(Unreadable::Newer),
                _ => Err(Unreadable::Damaged),
            }
        }
        _ => Err(Unreadable::Damaged),
    }
}

fn read_record(bits: &mut BitReader) -> Option<Record> {
    let variant = bits.pick(&Variant::ALL, 1)?;
    let setup =
        Setup { variant, opponent: bits.pick(&Opponent::ALL, 3)?, side: bits.pick(&Side::ALL, 1)? };
    let flipped = bits.take(1)? == 1;
    let concession = bits.pick(&CONCESSIONS, 2)?;
    let seed = bits.number()?;
    let think: u32 = bits.number().filter(|&ms| ms <= LONGEST_THINK_MS)?;
    let rung = bits.number()?;
    let score = Score { first: bits.number()?, second: bits.number()?, draws: bits.number()? };
    let mut game = Game::new(read_start(bits, variant)?);
    for _ in 0..bits.number::<u16>()? {
        let legal = game.position().legal_moves();
        let wanted = bits.take(width(legal.len()))?;
        game.play(*legal.iter().find(|&&candidate| rank(&legal, candidate) == wanted)?).ok()?;
    }
    let think_ms = (think > 0).then_some(think);
    let mut record =
        Record { flipped, concession, think_ms, rung, score, ..Record::new(setup, game, seed) };
    // Someone else's finished game must not move this player on the ladder.
    record.rated = record.is_over();
    Some(record)
}

fn put_start(bits: &mut BitWriter, start: &Position) {
    let usual = *start == Position::start(start.variant());
    bits.put(usual.into(), 1);
    if usual {
        return;
    }
    bits.put(start.turn() as u64, 1);
    for square in start.variant().board().squares() {
        let piece = start.piece_at(square);
        bits.put(piece.is_some().into(), 1);
        if let Some(piece) = piece {
            bits.put(index_in(&PIECES, &piece), 2);
        }
    }
}

fn read_start(bits: &mut BitReader, variant: Variant) -> Option<Position> {
    if bits.take(1)? == 1 {
        return Some(Position::start(variant));
    }
    let mut start = Position::empty(variant, bits.pick(&Color::ALL, 1)?);
    for square in variant.board().squares() {
        if bits.take(1)? == 1 {
            start = start.with_piece(square, Some(bits.pick(&PIECES, 2)?));
        }
    }
    Some(start)
}

/// A move's place among the legal moves in a fixed order, whatever order the generator gives.
fn rank(legal: &[Move], of: Move) -> u64 {
    let key = |it: &Move| (it.from, it.to, it.captured.0);
    legal.iter().filter(|other| key(other) < key(&of)).count() as u64
}

/// Bits needed to choose among `count` things.
fn width(count: usize) -> u32 {
    count.next_power_of_two().trailing_zeros()
}

fn index_in<T: PartialEq>(list: &[T], item: &T) -> u64 {
    list.iter().position(|candidate| candidate == item).unwrap_or(0) as u64
}

struct BitWriter {
    bytes: Vec<u8>,
    length: usize,
}

impl BitWriter {
    fn put(&mut self, value: u64, width: u32) {
        for bit in 0..width {
            self.bytes.resize(self.length / 8 + 1, 0);
            self.bytes[self.length / 8] |= ((value >> bit & 1) as u8) << (self.length % 8);
            self.length += 1;
        }
    }

    /// Seven bits that give the number's width, then the number.
    fn put_number(&mut self, number: u64) {
        let width = u64::BITS - number.leading_zeros();
        self.put(width.into(), 7);
        self.put(number, width);
    }
}

struct BitReader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl BitReader<'_> {
    fn take(&mut self, width: u32) -> Option<u64> {
        let mut value = 0;
        for bit in 0..width {
            value |=
                u64::from(self.bytes.get(self.at / 8)? >> (self.at % 8) & 1).checked_shl(bit)?;
            self.at += 1;
        }
        Some(value)
    }

    fn pick<T: Copy>(&mut self, list: &[T], width: u32) -> Option<T> {
        list.get(self.take(width)? as usize).copied()
    }

    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let width = self.take(7)? as u32;
        self.take(width)?.try_into().ok()
    }
}
