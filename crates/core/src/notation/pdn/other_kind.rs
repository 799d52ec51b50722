//! The kinds of draughts that are not ours.

use std::fmt;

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
