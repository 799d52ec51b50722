//! A move as a file writes it.

use super::Cause;
use super::error::Fault;
use super::scan::numbers;
use crate::rules::{Square, Variant};

pub(super) struct Written<'a> {
    pub at: usize,
    pub text: &'a str,
    /// The numbers of its squares, at least two.
    pub squares: Vec<u16>,
}

impl<'a> Written<'a> {
    pub fn in_numbers(at: usize, text: &'a str) -> Written<'a> {
        Written { at, text, squares: numbers(text) }
    }

    /// A move of English draughts such as `g3-h4`. The sites that write these put the first mover
    /// at the bottom, so a1 is square 4. `None` if a square is light or off the board.
    pub fn in_letters(at: usize, text: &'a str) -> Option<Written<'a>> {
        let is_joint =
            |character: char| !character.is_ascii_alphanumeric() || "xX".contains(character);
        let names = text.replace(is_joint, "").to_ascii_lowercase();
        let number = |name: &[u8]| {
            let &[file, rank] = name else { return None };
            let (row, column) =
                (i32::from(rank) - i32::from(b'1'), i32::from(b'h') - i32::from(file));
            Some(Square::at(Variant::English, row, column)?.number(Variant::English).into())
        };
        Some(Written {
            at,
            text,
            squares: names.as_bytes().chunks(2).map(number).collect::<Option<_>>()?,
        })
    }

    pub fn fault(&self, cause: Cause) -> Fault<'a> {
        Fault { at: self.at, text: self.text, cause }
    }
}
