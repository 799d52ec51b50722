//! The counts that end a game in a draw.

use super::{Color, Draws, Move, Position};

/// A way for a game to be drawn by rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum DrawRule {
    /// 8×8: sixty moves in a row without a capture.
    NoCapture,
    /// 10×10 and [`Draws::Official`]: the same position and side to move for the third time.
    Repetition,
    /// 10×10: 25 moves each with only kings moving and nothing captured. [`Draws::Official`]: 40.
    KingsOnly,
    /// 10×10: 16 moves each with three pieces, one a king, against a lone king.
    ThreeAgainstKing,
    /// 10×10: 5 moves each with one or two pieces, one a king, against a lone king.
    TwoAgainstKing,
}

impl DrawRule {
    /// The count at which the game is drawn: moves by either side, or occurrences for repetition.
    /// This is under the default draws; [`Draws::limit`] has it for either choice.
    pub const fn limit(self) -> u16 {
        match self {
            DrawRule::NoCapture => 60,
            DrawRule::Repetition => 3,
            DrawRule::KingsOnly => 50,
            DrawRule::ThreeAgainstKing => 32,
            DrawRule::TwoAgainstKing => 10,
        }
    }
}

/// How far one rule's count has run towards [`DrawRule::limit`]. A count with another limit can
/// only be a [`Countdown`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawCount {
    /// The rule that is counting.
    pub rule: DrawRule,
    /// In the unit of [`DrawRule::limit`].
    pub count: u16,
}

impl DrawCount {
    /// How much more makes a draw. Zero once the count has run out.
    #[inline]
    pub const fn left(self) -> u16 {
        self.rule.limit().saturating_sub(self.count)
    }
}

/// How far one rule's count has run, and where it ends under the game's [`Draws`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Countdown {
    /// The rule that is counting.
    pub rule: DrawRule,
    /// Moves by either side, or occurrences for repetition.
    pub count: u16,
    /// The count at which the game is drawn.
    pub limit: u16,
}

impl Countdown {
    /// How much more makes a draw. Zero once the count has run out.
    #[inline]
    pub const fn left(self) -> u16 {
        self.limit.saturating_sub(self.count)
    }

    /// `None` where [`DrawCount::left`] would be wrong.
    #[inline]
    pub(super) fn as_count(self) -> Option<DrawCount> {
        let Countdown { rule, count, limit } = self;
        (limit == rule.limit()).then_some(DrawCount { rule, count })
    }
}

/// Every draw count but repetition, which needs the history that [`Game`](super::Game) keeps.
///
/// ```
/// use draughts_core::rules::DrawClock;
/// use draughts_core::{Position, Variant};
///
/// // Two kings against one have five moves each.
/// let position = Position::from_fen(Variant::International, "W:WK49,K50:BK1")?;
/// assert_eq!(DrawClock::new(&position).moves_left(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawClock {
    draws: Draws,
    /// Whether the quiet count is of kings' moves alone.
    kings_only: bool,
    quiet: u16,
    three_against_king: Option<u16>,
    two_against_king: Option<u16>,
}

impl DrawClock {
    /// The counts of a game that begins at `position`.
    pub fn new(position: &Position) -> DrawClock {
        DrawClock::under(Draws::default(), position)
    }

    /// The same under `draws`, if the position's game offers that choice.
    pub fn under(draws: Draws, position: &Position) -> DrawClock {
        let attackers = pieces_against_lone_king(position);
        let draws = draws.in_variant(position.variant);
        DrawClock {
            draws,
            kings_only: position.variant.man_step_restarts_count() || draws == Draws::Official,
            quiet: 0,
            three_against_king: (attackers == Some(3)).then_some(0),
            two_against_king: matches!(attackers, Some(1 | 2)).then_some(0),
        }
    }

    /// The choice of rules by which it counts.
    #[inline]
    pub const fn draws(&self) -> Draws {
        self.draws
    }

    /// The counts once `played` has led from `before` to `after`.
    #[inline]
    #[must_use]
    pub fn after(&self, before: &Position, played: Move, after: &Position) -> DrawClock {
        let man_moved = !before.kings.contains(played.from);
        let resets = played.is_capture() || (man_moved && self.kings_only);
        let quiet = if resets { 0 } else { self.quiet.saturating_add(1) };
        let tick = |count: Option<u16>| count.map(|count| count.saturating_add(1));
        let (three, two) = (tick(self.three_against_king), tick(self.two_against_king));
        let (three_against_king, two_against_king) = match pieces_against_lone_king(after) {
            Some(3) => (three.or(Some(0)), None),
            Some(1 | 2) => (three, two.or(Some(0))),
            _ => (None, None),
        };
        DrawClock { quiet, three_against_king, two_against_king, ..*self }
    }

    /// [`DrawClock::countdowns`] without the forty moves each of [`Draws::Official`].
    #[inline]
    pub fn counts(&self) -> impl Iterator<Item = DrawCount> + use<> {
        self.countdowns().filter_map(Countdown::as_count)
    }

    /// The counts that are running.
    #[inline]
    pub fn countdowns(&self) -> impl Iterator<Item = Countdown> + use<> {
        let quiet = if self.kings_only {
            (DrawRule::KingsOnly, (self.quiet > 0).then_some(self.quiet))
        } else {
            (DrawRule::NoCapture, Some(self.quiet))
        };
        let two = (DrawRule::TwoAgainstKing, self.two_against_king);
        let three = (DrawRule::ThreeAgainstKing, self.three_against_king);
        let draws = self.draws;
        [two, three, quiet].into_iter().filter_map(move |(rule, count)| {
            Some(Countdown { rule, count: count?, limit: draws.limit(rule) })
        })
    }

    /// Moves in a row that have not reset the game's quiet count.
    #[inline]
    pub const fn quiet_moves(&self) -> u16 {
        self.quiet
    }

    /// Moves by either side until a count runs out, if none is reset. Zero is a draw.
    #[inline]
    pub fn moves_left(&self) -> u16 {
        // The search asks at every node, where going through `countdowns` costs a tenth of its time.
        let left = |rule, count| self.draws.limit(rule).saturating_sub(count);
        let running = |rule, count: Option<u16>| count.map_or(u16::MAX, |count| left(rule, count));
        left(if self.kings_only { DrawRule::KingsOnly } else { DrawRule::NoCapture }, self.quiet)
            .min(running(DrawRule::TwoAgainstKing, self.two_against_king))
            .min(running(DrawRule::ThreeAgainstKing, self.three_against_king))
    }
}

/// Where it is counted, how many pieces, at least one a king, face a lone king.
#[inline]
fn pieces_against_lone_king(position: &Position) -> Option<u32> {
    if !position.variant.has_lone_king_counts()
        || Color::ALL.iter().any(|&color| position.kings(color).is_empty())
    {
        return None;
    }
    let (white, black) = (position.white.len(), position.black.len());
    (white.min(black) == 1).then_some(white.max(black))
}
