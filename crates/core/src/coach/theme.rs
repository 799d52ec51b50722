//! What a puzzle shows, read off its solutions as they are replayed.

use super::{Line, Puzzle};
use crate::{Color, Move, Position, Square};

/// An idea that puzzles can share. Each is about the solver, who moves first.
///
/// ```
/// use draughts_core::Variant;
/// use draughts_core::coach::{Puzzle, Theme};
///
/// let puzzles = Puzzle::parse_all(Variant::English, "1 B:W17,19,32:B3,7,10 10-15 19x10 7x21")?;
/// assert!(puzzles[0].shows(Theme::TwoForOne) && !puzzles[0].shows(Theme::Crowning));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Gives one piece and takes two.
    TwoForOne,
    /// Takes three or more in one move.
    LongChain,
    /// The first piece given is not the one that has just moved.
    HiddenOffer,
    /// Crowns a man, and ends with more kings than at the start.
    Crowning,
    /// Captures a king, which may have been crowned on the way.
    KingTrap,
    /// Gives three or more.
    BigSacrifice,
    /// A man jumps backwards, as only the International rules allow.
    BackwardJump,
}

impl Theme {
    /// Every theme, the plainest first.
    pub const ALL: &[Theme] = &[
        Theme::TwoForOne,
        Theme::LongChain,
        Theme::HiddenOffer,
        Theme::Crowning,
        Theme::KingTrap,
        Theme::BigSacrifice,
        Theme::BackwardJump,
    ];

    /// A name that will not change, such as `two-for-one`.
    pub const fn name(self) -> &'static str {
        match self {
            Theme::TwoForOne => "two-for-one",
            Theme::LongChain => "long-chain",
            Theme::HiddenOffer => "hidden-offer",
            Theme::Crowning => "crowning",
            Theme::KingTrap => "king-trap",
            Theme::BigSacrifice => "big-sacrifice",
            Theme::BackwardJump => "backward-jump",
        }
    }

    /// Whether the side that begins `line` plays this theme in it.
    pub fn is_in(self, line: &Line) -> bool {
        let solver = line.start.turn();
        let (own, replies) = (line.moves.iter().step_by(2), line.moves.iter().skip(1).step_by(2));
        let taken = |played: &Move| played.captured.len();
        let given: u32 = replies.map(taken).sum();
        match self {
            Theme::TwoForOne => (given, own.map(taken).sum()) == (1, 2),
            Theme::LongChain => own.map(taken).any(|count| count >= 3),
            Theme::HiddenOffer => matches!(line.moves[..], [first, reply, ..]
                if reply.is_capture() && !reply.captured.contains(first.to)),
            Theme::Crowning => line.end().kings(solver).len() > line.start.kings(solver).len(),
            Theme::KingTrap => own_moves(line)
                .any(|(before, played)| !(played.captured & before.kings(!solver)).is_empty()),
            Theme::BigSacrifice => given >= 3,
            Theme::BackwardJump => own_moves(line).any(|(before, it)| jumps_back(&before, it)),
        }
    }
}

impl Puzzle {
    /// Whether every accepted solution shows `theme`, so that the solver cannot miss it.
    pub fn shows(&self, theme: Theme) -> bool {
        self.exercise.solutions().all(|line| theme.is_in(&line))
    }
}

/// The solver's moves, each with the position in which it is played.
fn own_moves(line: &Line) -> impl Iterator<Item = (Position, Move)> + '_ {
    let replay = |position: &mut Position, &played| {
        Some((std::mem::replace(position, position.play(played)), played))
    };
    line.moves.iter().scan(line.start, replay).step_by(2)
}

/// A man that only jumps forwards gains two rows for each piece that it takes.
fn jumps_back(before: &Position, played: Move) -> bool {
    let row = |square: Square| i32::from(square.row());
    let down = row(played.to) - row(played.from);
    let gained = if before.turn() == Color::Black { down } else { -down };
    !before.kings(before.turn()).contains(played.from) && gained < 2 * played.captured.len() as i32
}
