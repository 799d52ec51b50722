//! Moves as text: `9-13`, `4x15`, `4x27x38x15`.

use crate::rules::{Move, Position, Refusal, Route, Square, Variant};

/// Why a text is not one legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveTextError {
    /// It is not two or more numbers.
    #[error("a move is square numbers joined by - or x, like 32-28")]
    Shape,
    /// This board has no such square.
    #[error("square {0} is off the board")]
    OffBoard(u32),
    /// It fits each of these captures.
    #[error("several captures share those squares: give the whole route")]
    Ambiguous(Vec<Route>),
    /// It breaks this rule.
    #[error("illegal move: {0}")]
    Illegal(Refusal),
}

impl Route {
    /// Every square of the route: `9-13` or `4x27x38x15`.
    pub fn text(&self, variant: Variant) -> String {
        join(variant, self.squares(), self.to_move())
    }
}

impl Position {
    /// The move's two ends, or its whole route where another legal move shares them.
    pub fn move_text(&self, played: Move) -> String {
        let shares_ends =
            |other: &Move| *other != played && (other.from, other.to) == (played.from, played.to);
        let ambiguous = played.is_capture() && self.legal_moves().iter().any(shares_ends);
        match ambiguous.then(|| self.route_of(played)).flatten() {
            Some(route) => route.text(self.variant),
            None => join(self.variant, [played.from, played.to], played),
        }
    }

    /// Reads a move given by its ends or its whole route, with `-`, `x` or spaces between squares.
    ///
    /// # Errors
    /// If the text names no legal move, or more than one.
    pub fn parse_move(&self, text: &str) -> Result<Route, MoveTextError> {
        let separator =
            |character: char| character.is_whitespace() || "-–—xX×:,".contains(character);
        let mut path = Vec::new();
        for word in text.split(separator).filter(|word| !word.is_empty()) {
            let number = word.parse().map_err(|_| MoveTextError::Shape)?;
            path.push(
                Square::from_number(self.variant, number).ok_or(MoveTextError::OffBoard(number))?,
            );
        }
        if path.len() < 2 {
            return Err(MoveTextError::Shape);
        }
        let mut matches: Vec<Route> = Vec::new();
        for route in self.routes() {
            if route.squares().eq(path.iter().copied()) {
                return Ok(route);
            }
            let known = matches.iter().any(|other| other.to_move() == route.to_move());
            if path == [route.from, route.to()] && !known {
                matches.push(route);
            }
        }
        match matches.len() {
            0 => Err(MoveTextError::Illegal(
                self.check_path(&path).err().unwrap_or(Refusal::KeepJumping),
            )),
            1 => Ok(matches.remove(0)),
            _ => Err(MoveTextError::Ambiguous(matches)),
        }
    }
}

fn join(variant: Variant, squares: impl IntoIterator<Item = Square>, played: Move) -> String {
    let numbers: Vec<_> = squares.into_iter().map(|at| at.number(variant).to_string()).collect();
    numbers.join(if played.is_capture() { "x" } else { "-" })
}
