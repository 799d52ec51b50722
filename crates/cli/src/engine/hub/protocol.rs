//! The text of the Hub 2 protocol, for both ends of it.

use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use draughts_core::search::{is_loss, is_win, moves_to_end};
use draughts_core::{Bitboard, Color, Move, Piece, Position, Square, Variant};

/// One line: a command, then `name`, `name=value` or `name="several words"`.
#[derive(Debug, Default, PartialEq)]
pub struct Message {
    pub command: String,
    pairs: Vec<(String, String)>,
}

impl Message {
    pub fn parse(line: &str) -> Message {
        let (mut words, mut word, mut quoted) = (Vec::new(), String::new(), false);
        for character in line.chars() {
            match character {
                '"' => quoted = !quoted,
                space if space.is_whitespace() && !quoted => words.push(std::mem::take(&mut word)),
                _ => word.push(character),
            }
        }
        let mut words = words.into_iter().chain([word]).filter(|word| !word.is_empty());
        let pair = |word: String| {
            let (name, value) = word.split_once('=').unwrap_or((&word, ""));
            (name.to_owned(), value.trim().to_owned())
        };
        Message { command: words.next().unwrap_or_default(), pairs: words.map(pair).collect() }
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
