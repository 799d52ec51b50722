//! Positions as FEN: `B:W21,K22:B1,2`.

use crate::rules::{Color, Piece, Position, Square, Variant};

/// What is wrong with a FEN, or with a position that no game can reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum FenError {
    /// It is not a side to move followed by each side's squares.
    #[error("a FEN has three parts, like B:W21,K22:B1,2: the side to move, White and Black")]
    Shape,
    /// The start of what stands for the side to move.
    #[error("the FEN's side to move is \"{0}\", not W or B")]
    SideToMove(String),
    /// The start of the item that names no square.
    #[error("\"{0}\" in the FEN is not a square or a range of squares")]
    NotASquare(String),
    /// A number that this board does not have.
    #[error("square {square} is off the board, whose squares are 1 to {last}")]
    OffBoard {
        /// The number given.
        square: u32,
        /// The highest that the board has.
        last: u8,
    },
    /// Two pieces share this square.
    #[error("square {0} is given twice")]
    GivenTwice(u8),
    /// The man on this square should be a king.
    #[error("the man on square {0} stands on its crowning row")]
    ManOnCrowningRow(u8),
    /// A side has more pieces than it starts with.
    #[error("too many pieces: {color:?} has {count}, and the most is {most}")]
    TooManyPieces {
        /// That side.
        color: Color,
        /// How many it has.
        count: u32,
        /// How many it starts with.
        most: u8,
    },
}

impl Position {
    /// Reads a FEN. Ranges, either colour first, spaces, lower case and a final dot are accepted.
    ///
    /// # Errors
    /// Names the first fault in the text, or what [`Position::check_setup`] finds.
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Position, FenError> {
        let position = Position::from_fen_unchecked(variant, fen)?;
        position.check_setup()?;
        Ok(position)
    }

    /// Reads a FEN without [`Position::check_setup`], as positions in game files need.
    ///
    /// # Errors
    /// Names the first fault in the text.
    pub fn from_fen_unchecked(variant: Variant, fen: &str) -> Result<Position, FenError> {
        Position::read_fen(variant, fen, false)
    }

    /// With `one_color_will_do`, a side that is not named has no pieces. Only a tag's quotes show
    /// that such a FEN was not merely cut short.
    pub(crate) fn read_fen(
        variant: Variant,
        fen: &str,
        one_color_will_do: bool,
    ) -> Result<Position, FenError> {
        let fen = plain(fen);
        let mut parts: Vec<&str> = fen.trim_end_matches('.').split(':').collect();
        // Some programs append move counters, as in ":H0:F1".
        let is_extra = |part: &mut &str| part.is_empty() || part.starts_with(['H', 'F']);
        while parts.pop_if(is_extra).is_some() {}
        let (turn, lists) = match &parts[..] {
            // Others put a side to move before a FEN that has its own.
            ["W" | "B", turn @ ("W" | "B"), lists @ ..] if lists.len() == 2 => (*turn, lists),
            [turn, lists @ ..] if lists.len() == 2 => (*turn, lists),
            [turn, only] if one_color_will_do && only.len() > 1 => (*turn, &parts[1..]),
            _ => return Err(FenError::Shape),
        };
        let mut position = match split_color(turn) {
            Some((turn, "")) => Position::empty(variant, turn),
            _ => return Err(FenError::SideToMove(excerpt(turn))),
        };
        let sides: Option<Vec<_>> = lists.iter().map(|list| split_color(list)).collect();
        let distinct = |sides: &Vec<(Color, _)>| sides.len() == 1 || sides[0].0 != sides[1].0;
        for (color, list) in sides.filter(distinct).ok_or(FenError::Shape)? {
            for item in list.split(',').filter(|item| !item.is_empty()) {
                position = place(position, color, item)?;
            }
        }
        Ok(position)
    }

    /// Checks that neither side has too many pieces, or a man that should have been crowned.
    ///
    /// # Errors
    /// The first such fault.
    pub fn check_setup(&self) -> Result<(), FenError> {
        let most = self.variant.pieces_per_side();
        for color in Color::ALL {
            let count = self.pieces(color).len();
            if count > u32::from(most) {
                return Err(FenError::TooManyPieces { color, count, most });
            }
        }
        match self.uncrowned_men().first() {
            Some(square) => Err(FenError::ManOnCrowningRow(square.number(self.variant))),
            None => Ok(()),
        }
    }

    /// The side to move, then White, then Black, with squares ascending.
    pub fn to_fen(&self) -> String {
        let [white, black] = Color::ALL.map(|color| {
            let item = |square: Square| {
                let crown = if self.kings.contains(square) { "K" } else { "" };
                format!("{crown}{}", square.number(self.variant))
            };
            self.pieces(color).squares().map(item).collect::<Vec<_>>().join(",")
        });
        format!("{}:W{white}:B{black}", letter(self.turn))
    }
}

const fn letter(color: Color) -> char {
    match color {
        Color::White => 'W',
        Color::Black => 'B',
    }
}

/// Upper case, plain dashes and no spaces. A space between two squares stands for their comma.
fn plain(fen: &str) -> String {
    let (mut plain, mut spaced) = (String::new(), false);
    for character in fen.chars() {
        let character = match character {
            '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
            _ => character.to_ascii_uppercase(),
        };
        if character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}') {
            spaced = true;
            continue;
        }
        let after_square = plain.as_bytes().last().is_some_and(u8::is_ascii_digit);
        if spaced && after_square && matches!(character, '0'..='9' | 'K') {
            plain.push(',');
        }
        plain.push(character);
        spaced = false;
    }
    plain
}

fn split_color(part: &str) -> Option<(Color, &str)> {
    Color::ALL.into_iter().find_map(|color| Some((color, part.strip_prefix(letter(color))?)))
}

/// Enough of a bad field to recognise it by.
fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}

fn place(mut position: Position, color: Color, item: &str) -> Result<Position, FenError> {
    let variant = position.variant;
    let range = item.strip_prefix('K').unwrap_or(item);
    let piece = Piece { color, king: range.len() < item.len() };
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let (first, last) = match (first.parse::<u32>(), last.parse::<u32>()) {
        (Ok(first), Ok(last)) if first <= last => (first, last),
        _ => return Err(FenError::NotASquare(excerpt(item))),
    };
    let on_board = |square| {
        Square::from_number(variant, square)
            .ok_or(FenError::OffBoard { square, last: variant.square_count() })
    };
    on_board(last)?;
    for number in first..=last {
        let square = on_board(number)?;
        if position.occupied().contains(square) {
            return Err(FenError::GivenTwice(number as u8));
        }
        position = position.with_piece(square, Some(piece));
    }
    Ok(position)
}
