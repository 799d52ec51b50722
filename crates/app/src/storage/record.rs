//! One game with all that is needed to resume it, and its saved form.

use draughts_core::{Color, Game, Position, Variant};
use serde::{Deserialize, Serialize};

use super::{FORMAT_VERSION, Unreadable, read_versioned};
use crate::settings::{LONGEST_THINK_MS, Opponent, Setup, Side};

/// An end that the players chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Concession {
    FirstResigned,
    SecondResigned,
    DrawAgreed,
}

impl Concession {
    pub fn resignation(variant: Variant, loser: Color) -> Concession {
        match Side::of(variant, loser) {
            Side::First => Concession::FirstResigned,
            Side::Second => Concession::SecondResigned,
        }
    }
}

/// Games won by each side, and drawn, over a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub first: u16,
    pub second: u16,
    pub draws: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub setup: Setup,
    pub game: Game,
    pub concession: Option<Concession>,
    pub seed: u64,
    /// Hard's time where an address set it; otherwise the setting applies.
    pub think_ms: Option<u32>,
    /// The strength of "Match me" in this game.
    pub rung: u8,
    /// The result has already moved the player on the ladder, so an undo cannot count it twice.
    pub rated: bool,
    pub flipped: bool,
    /// The score before this game.
    pub score: Score,
    /// Local time of the last change, in seconds since 1970.
    pub saved_at: u64,
}

/// The saved form; docs/saves.md describes it.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    version: u32,
    pub variant: Variant,
    pub opponent: Opponent,
    side: Side,
    start: String,
    pub moves: String,
    concession: Option<Concession>,
    pub finished: bool,
    seed: String,
    think_ms: Option<u32>,
    rung: u8,
    rated: bool,
    flipped: bool,
    score: Score,
    pub saved_at: u64,
}

impl Record {
    pub fn new(setup: Setup, game: Game, seed: u64) -> Record {
        Record {
            setup,
            game,
            concession: None,
            seed,
            think_ms: None,
            rung: 0,
            rated: false,
            flipped: false,
            score: Score::default(),
            saved_at: 0,
        }
    }

    /// `None` while the game goes on; then the winner, or `Some(None)` for a draw.
    pub fn winner(&self) -> Option<Option<Color>> {
        use draughts_core::Outcome;
        let variant = self.setup.variant;
        Some(match (self.concession, self.game.outcome()) {
            (_, Some(Outcome::Win(winner, _))) => Some(winner),
            (Some(Concession::FirstResigned), _) => Some(Side::Second.color(variant)),
            (Some(Concession::SecondResigned), _) => Some(Side::First.color(variant)),
            (Some(Concession::DrawAgreed), _) | (None, Some(Outcome::Draw(_))) => None,
            (None, None) => return None,
        })
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    /// The running score, with this game once it is over.
    pub fn score_now(&self) -> Score {
        let mut score = self.score;
        let tally = match self.winner() {
            None => return score,
            Some(None) => &mut score.draws,
            Some(Some(winner)) if winner == self.setup.variant.first_mover() => &mut score.first,
            Some(Some(_)) => &mut score.second,
        };
        *tally = tally.saturating_add(1);
        score
    }

    /// Each move as text.
    pub fn move_texts(&self) -> Vec<String> {
        move_texts(&self.game)
    }

    pub fn to_json(&self) -> String {
        let saved = Saved {
            version: FORMAT_VERSION,
            variant: self.setup.variant,
            opponent: self.setup.opponent,
            side: self.setup.side,
            start: self.game.start().to_fen(),
            moves: self.move_texts().join(" "),
            concession: self.concession,
            finished: self.is_over(),
            seed: self.seed.to_string(),
            think_ms: self.think_ms,
            rung: self.rung,
            rated: self.rated,
            flipped: self.flipped,
            score: self.score,
            saved_at: self.saved_at,
        };
        serde_json::to_string(&saved).unwrap_or_default()
    }

    /// Reads a save and checks it whole by replaying it.
    pub fn from_json(json: &str) -> Result<Record, Unreadable> {
        read_versioned::<Saved>(json)?.replay().ok_or(Unreadable::Damaged)
    }
}

pub fn move_texts(game: &Game) -> Vec<String> {
    game.positions()
        .iter()
        .zip(game.moves())
        .map(|(before, &played)| before.move_text(played))
        .collect()
}

impl Saved {
    fn replay(self) -> Option<Record> {
        let mut game = Game::new(Position::from_fen_unchecked(self.variant, &self.start).ok()?);
        for text in self.moves.split_ascii_whitespace() {
            game.play(game.position().parse_move(text).ok()?.to_move()).ok()?;
        }
        let record = Record {
            setup: Setup { variant: self.variant, opponent: self.opponent, side: self.side },
            game,
            concession: self.concession,
            seed: self.seed.parse().ok()?,
            think_ms: self.think_ms,
            rung: self.rung,
            rated: self.rated,
            flipped: self.flipped,
            score: self.score,
            saved_at: self.saved_at,
        };
        record.think_ms.is_none_or(|ms| (1..=LONGEST_THINK_MS).contains(&ms)).then_some(record)
    }
}
