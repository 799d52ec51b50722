//! Sequences of moves, and what can be read off them.

use crate::{Color, Move, Position};

/// The least gain in [`material`] worth a word: a man, even if the opponent crowns on 8×8.
pub(super) const REAL_GAIN: i32 = 60;

/// Legal moves from a position.
///
/// ```
/// use draughts_core::coach::{Prize, forced_line};
/// use draughts_core::{Color, Position, Variant};
///
/// let position = Position::from_fen(Variant::English, "B:W17,19,32:B3,7,10")?;
/// let trade = forced_line(&position, Color::Black).trade(Color::Black);
/// assert_eq!((trade.give, trade.take, trade.prize), (1, 2, Some(Prize::Pieces)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Line {
    /// The position before the first move.
    pub start: Position,
    /// The moves of both sides, in turn.
    pub moves: Vec<Move>,
}

/// What one side gives and gets over a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trade {
    /// Pieces that it loses.
    pub give: u32,
    /// Pieces that it captures.
    pub take: u32,
    /// Moves that it makes.
    pub moves: u32,
    /// Why it comes out ahead, if it does.
    pub prize: Option<Prize>,
}

/// What makes a [`Trade`] worth while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// The opponent has no move left.
    Game,
    /// It takes more than it gives.
    Pieces,
    /// It takes no more than it gives, but captures a king.
    King,
    /// It takes no more than it gives, but crowns a man.
    Crown,
}

/// One move of a [`Line`], for showing it step by step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The position in which it is played.
    pub before: Position,
    /// The move.
    pub played: Move,
    /// The part that it plays.
    pub role: Role,
}

/// The part that a move plays in a sequence that one side wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The loser's first move, where there was a better one.
    Mistake,
    /// The loser's first move, where none was clearly better.
    Start,
    /// The winner steps and leaves the loser a capture.
    Offer,
    /// The loser's only legal move, a capture.
    OnlyCapture,
    /// One of the loser's several captures.
    ChosenCapture,
    /// The winner captures.
    Answer,
    /// The winner steps and threatens to capture.
    Attack,
    /// The loser steps, and the winner can still capture.
    Defence,
    /// Any other step by either side.
    Quiet,
}

impl Line {
    pub(super) fn new(start: &Position, moves: &[Move]) -> Line {
        Line { start: *start, moves: moves.to_vec() }
    }

    /// This line, led by the move from `before` that reaches its start.
    pub(super) fn led_by(mut self, before: &Position, played: Move) -> Line {
        self.start = *before;
        self.moves.insert(0, played);
        self
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |position, &next| position.play(next))
    }

    /// What `side` gives and gets from the start to the end.
    pub fn trade(&self, side: Color) -> Trade {
        let (mut give, mut take, mut moves, mut took_king) = (0, 0, 0, false);
        let mut position = self.start;
        for &next in &self.moves {
            if position.turn == side {
                take += next.captured.len();
                moves += 1;
                took_king |= !(next.captured & position.kings).is_empty();
            } else {
                give += next.captured.len();
            }
            position = position.play(next);
        }
        let prize = if position.legal_moves().is_empty() {
            (position.turn != side).then_some(Prize::Game)
        } else if self.gain(side) < REAL_GAIN {
            None
        } else if take > give {
            Some(Prize::Pieces)
        } else {
            Some(if took_king { Prize::King } else { Prize::Crown })
        };
        Trade { give, take, moves, prize }
    }

    /// Each move with its role in a sequence that `winner` comes out of ahead.
    pub fn steps(&self, winner: Color) -> Vec<Step> {
        let (mut steps, mut before) = (Vec::new(), self.start);
        for &played in &self.moves {
            let after = before.play(played);
            let role = match (before.turn == winner, played.is_capture()) {
                (true, true) => Role::Answer,
                (true, false) if after.must_capture() => Role::Offer,
                (true, false) if after.can_capture(winner) => Role::Attack,
                (false, _) if steps.is_empty() => Role::Mistake,
                (false, true) if before.legal_moves().len() == 1 => Role::OnlyCapture,
                (false, true) => Role::ChosenCapture,
                (false, false) if after.must_capture() => Role::Defence,
                (_, false) => Role::Quiet,
            };
            steps.push(Step { before, played, role });
            before = after;
        }
        steps
    }

    /// How much `side`'s material grows.
    pub(super) fn gain(&self, side: Color) -> i32 {
        material(&self.end(), side) - material(&self.start, side)
    }

    pub(super) fn pays(&self, side: Color) -> bool {
        self.trade(side).prize.is_some()
    }

    pub(super) fn captures_at(&self, index: usize) -> bool {
        self.moves.get(index).is_some_and(Move::is_capture)
    }
}

impl Position {
    pub(super) fn must_capture(&self) -> bool {
        self.can_capture(self.turn)
    }
}

/// How far `side` is ahead, at 100 a man. The coach counts for itself so that what it says does
/// not change with the engine's evaluation.
pub(super) fn material(position: &Position, side: Color) -> i32 {
    let crown = if position.variant.kings_fly() { 150 } else { 30 };
    let worth = |color| position.pieces(color).len() * 100 + position.kings(color).len() * crown;
    worth(side) as i32 - worth(!side) as i32
}
