//! Why a choice on the board is illegal.

use std::fmt;

use super::{Bitboard, Position, Route, Square};

/// The rule that a choice breaks.
///
/// ```
/// use draughts_core::rules::Refusal;
/// use draughts_core::{Position, Square, Variant};
///
/// let position = Position::from_fen(Variant::English, "B:W32:B15")?;
/// let path = [15, 11].map(|number| Square::from_number(Variant::English, number).unwrap());
/// assert_eq!(position.check_path(&path), Err(Refusal::StepsBackwards));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Refusal {
    /// The first square is empty.
    NoPiece,
    /// The piece belongs to the side that is not to move.
    OpponentsPiece,
    /// The piece has no move at all.
    Blocked,
    /// Capturing is compulsory, and these pieces have a legal capture.
    MustCapture {
        /// Where those pieces stand.
        capturers: Bitboard,
    },
    /// A chain must be finished with the same piece.
    KeepJumping,
    /// The majority rule: the choice takes at most `takes`, and `longest` takes more.
    TooFew {
        /// The most that the choice can take.
        takes: u32,
        /// A legal route that begins like the choice.
        longest: Route,
    },
    /// A man steps only forwards.
    StepsBackwards,
    /// On 8×8 a man also captures only forwards.
    CapturesBackwards,
    /// A piece stands on the square chosen.
    Occupied,
    /// The piece does not move like that.
    OutOfReach,
    /// On 8×8 a man that is crowned stops, though a king could jump on to the square chosen.
    CrowningEndsMove,
}

/// The rule as a written move breaks it.
impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Refusal::NoPiece => "there is no piece on its first square",
            Refusal::OpponentsPiece => "that piece belongs to the side that is not to move",
            Refusal::Blocked => "that piece is blocked",
            Refusal::MustCapture { .. } => "capturing is compulsory, and this is no legal capture",
            Refusal::KeepJumping => "a chain of jumps must be followed to its end",
            Refusal::StepsBackwards => "a man cannot step backwards",
            Refusal::CapturesBackwards => "a man cannot capture backwards in English draughts",
            Refusal::Occupied => "its last square is occupied",
            Refusal::OutOfReach => "that piece cannot reach that square",
            Refusal::CrowningEndsMove => "a man stops where it is crowned in English draughts",
            Refusal::TooFew { takes, longest } => {
                let most = longest.hops.len();
                return write!(formatter, "it takes {takes} where {most} must be taken");
            }
        })
    }
}

impl Position {
    /// Checks the first squares of a move: a piece, then where it has landed so far.
    ///
    /// # Errors
    /// The rule broken by the first square that no legal route continues with.
    pub fn check_path(&self, path: &[Square]) -> Result<(), Refusal> {
        let routes = self.routes();
        let begins_a_route = |length| routes.iter().any(|route| route.starts_with(&path[..length]));
        match (1..=path.len()).find(|&length| !begins_a_route(length)) {
            Some(length) => Err(self.refuse(&path[..length], &routes)),
            None => Ok(()),
        }
    }

    fn refuse(&self, path: &[Square], routes: &[Route]) -> Refusal {
        match self.piece_at(path[0]) {
            None => return Refusal::NoPiece,
            Some(piece) if piece.color != self.turn => return Refusal::OpponentsPiece,
            Some(_) => {}
        }
        if let Some(refusal) = self.too_few(path, routes) {
            return refusal;
        }
        let must_capture = routes.first().is_some_and(|route| route.to_move().is_capture());
        match *path {
            [from, to] if self.jumps_backwards(from, to) => Refusal::CapturesBackwards,
            [_, _, ..] if self.lies_beyond_crowning(path, routes) => Refusal::CrowningEndsMove,
            [_, _, _, ..] => Refusal::KeepJumping,
            _ if must_capture => {
                Refusal::MustCapture { capturers: routes.iter().map(|route| route.from).collect() }
            }
            [_, to] if self.occupied().contains(to) => Refusal::Occupied,
            [from, to] if self.is_backwards(from, to) => Refusal::StepsBackwards,
            [_, _] => Refusal::OutOfReach,
            _ => Refusal::Blocked,
        }
    }

    fn too_few(&self, path: &[Square], routes: &[Route]) -> Option<Refusal> {
        let mut takes = 0;
        self.each_chain(path[0], &mut |chain| {
            if chain.starts_with(path) {
                takes = takes.max(chain.captured().len());
            }
        });
        let so_far = &path[..path.len() - 1];
        let longest = routes.iter().find(|route| route.starts_with(so_far))?;
        (takes > 0).then(|| Refusal::TooFew { takes, longest: longest.clone() })
    }

    /// Whether `path` ends where the piece could jump on to, if crowning did not stop it.
    fn lies_beyond_crowning(&self, path: &[Square], routes: &[Route]) -> bool {
        let Some((&chosen, so_far)) = path.split_last() else { return false };
        let lands_there = |route: &Route| route.hops.iter().any(|hop| hop.to == chosen);
        let open = || routes.iter().filter(|route| route.starts_with(so_far));
        if !self.variant.crowning_ends_chain() || open().any(lands_there) {
            return false;
        }
        let mut found = false;
        for played in open().map(Route::to_move).filter(|it| it.is_capture() && self.crowns(*it)) {
            let crowned = self.play(played).with_turn(self.turn);
            crowned.each_chain(played.to, &mut |chain| found |= lands_there(chain));
        }
        found
    }

    fn is_backwards(&self, from: Square, to: Square) -> bool {
        let backwards = |direction| !self.turn.forwards().contains(&direction);
        !self.kings.contains(from) && from.direction_to(to).is_some_and(backwards)
    }

    fn jumps_backwards(&self, from: Square, to: Square) -> bool {
        let Some(direction) = from.direction_to(to) else { return false };
        let jumped = from.bit().shift(direction) & self.pieces(!self.turn);
        !self.variant.men_capture_backwards()
            && self.is_backwards(from, to)
            && (jumped.shift(direction) & self.free()).contains(to)
    }
}
