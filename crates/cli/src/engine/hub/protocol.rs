//! The text of the Hub 2 protocol, for both ends of it.

use std::io::{BufRead, Read};
use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use draughts_core::search::{is_loss, is_win, moves_to_end};
use draughts_core::{Bitboard, Color, Move, Piece, Position, Square, Variant};

/// Room for a game of over 100,000 moves.
const MAX_LINE_BYTES: usize = 1 << 20;
/// After the command. What stands in quotes is one word.
const MAX_WORDS: usize = 100;

/// One line: a command, then `name`, `name=value` or `name="several words"`.
#[derive(Debug)]
pub struct Message {
    pub command: String,
    pairs: Vec<(String, String)>,
    /// It ran past [`MAX_LINE_BYTES`] or [`MAX_WORDS`], and only its start was kept.
    cut_short: bool,
}

/// Each line of `input`. No more of a line is held than [`MAX_LINE_BYTES`].
pub fn messages(mut input: impl BufRead) -> impl Iterator<Item = Message> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let read = input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line).ok()?;
        let mut message = Message::parse(&String::from_utf8_lossy(&line));
        if read == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            message.cut_short = true;
        }
        (read > 0).then_some(message)
    })
}

impl Message {
    pub fn parse(line: &str) -> Message {
        let mut quoted = false;
        let parts_words = |character: char| {
            quoted ^= character == '"';
            character.is_whitespace() && !quoted
        };
        let words = line.split(parts_words).map(|word| word.replace('"', ""));
        let mut words = words.filter(|word| !word.is_empty());
        let pair = |word: String| {
            let (name, value) = word.split_once('=').unwrap_or((&word, ""));
            (name.to_owned(), value.trim().to_owned())
        };
        let command = words.next().unwrap_or_default();
        let pairs = words.by_ref().take(MAX_WORDS).map(pair).collect();
        Message { command, pairs, cut_short: words.next().is_some() }
    }

    pub fn check_length(&self) -> anyhow::Result<()> {
        let most = MAX_LINE_BYTES >> 20;
        ensure!(!self.cut_short, "the line is past the limit of {most} MB or {MAX_WORDS} words");
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    pub fn number<T: FromStr>(&self, name: &str) -> anyhow::Result<Option<T>> {
        let read = |text: &str| text.parse().ok().with_context(|| format!("bad {name}: {text}"));
        self.get(name).map(read).transpose()
    }
}

pub fn variant_name(variant: Variant) -> &'static str {
    match variant {
        Variant::English => "english",
        Variant::International => "normal",
    }
}

/// The side to move, then a letter for each square: `e`mpty, `w`, `b`, or a capital for a king.
pub fn position_text(position: &Position) -> String {
    let letter = |color: Color| if color == Color::White { 'W' } else { 'B' };
    let squares = position.variant().board().squares().map(|at| match position.piece_at(at) {
        None => 'e',
        Some(Piece { color, king: true }) => letter(color),
        Some(Piece { color, king: false }) => letter(color).to_ascii_lowercase(),
    });
    std::iter::once(letter(position.turn())).chain(squares).collect()
}

pub fn parse_position(variant: Variant, text: &str) -> anyhow::Result<Position> {
    let squares = variant.square_count();
    ensure!(
        text.chars().count() == usize::from(squares) + 1,
        "a position of {variant} draughts is the side to move and {squares} squares"
    );
    let color = |letter: char| match letter.to_ascii_uppercase() {
        'W' => Ok(Color::White),
        'B' => Ok(Color::Black),
        _ => bail!("unexpected {letter:?} in the position"),
    };
    let mut letters = text.chars();
    let mut position = Position::empty(variant, color(letters.next().unwrap_or(' '))?);
    for (square, letter) in variant.board().squares().zip(letters).filter(|pair| pair.1 != 'e') {
        let piece = Piece { color: color(letter)?, king: letter.is_uppercase() };
        position = position.with_piece(square, Some(piece));
    }
    position.check_setup()?;
    Ok(position)
}

/// `32-28`, or for a capture its start, its end and the squares taken: `28x19x23`.
pub fn move_text(variant: Variant, played: Move) -> String {
    let squares = [played.from, played.to].into_iter().chain(played.captured.squares());
    let numbers: Vec<_> = squares.map(|square| square.number(variant).to_string()).collect();
    numbers.join(if played.is_capture() { "x" } else { "-" })
}

/// Also reads a capture given by its ends alone, or by its route, when that names one move.
pub fn parse_move(position: &Position, text: &str) -> anyhow::Result<Move> {
    let square = |number: &str| Square::from_number(position.variant(), number.parse().ok()?);
    let squares: Option<Vec<_>> = text.split(['-', 'x']).map(square).collect();
    if let Some(&[from, to, ref taken @ ..]) = squares.as_deref() {
        let named = Move { from, to, captured: taken.iter().copied().collect::<Bitboard>() };
        if position.legal_moves().contains(&named) {
            return Ok(named);
        }
    }
    Ok(position.parse_move(text).with_context(|| format!("cannot play {text}"))?.to_move())
}

/// In men. Clients read 100 less a hundredth for each move as the end of the game.
pub fn score_text(score: i32) -> String {
    let size = match moves_to_end(score) {
        Some(moves) => 10_000 - moves as i32,
        None if is_win(score) || is_loss(score) => 8_000,
        None => score.abs(),
    };
    format!("{:.2}", f64::from(size * score.signum()) / 100.0)
}
