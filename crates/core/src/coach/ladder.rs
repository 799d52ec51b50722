//! "Match me": an opponent whose strength follows the player's results.
//!
//! A rung errs as a person does. It sees only so far, and it plays the first move that looks nearly
//! as good as the best. "Nearly" is always less than a man, so it never gives one away knowingly.

use std::cmp::Ordering;

use super::desk::Among;
use super::job::Job;
use crate::search::{Analysis, Limits};
use crate::{Game, Move};

struct Style {
    depth: u8,
    nodes: u64,
    /// How far below the best a move may score and still be played.
    slack: i32,
    /// How many moves, picked at random, it considers in place of the best.
    glances: usize,
}

const STYLES: [Style; 9] = [
    Style { depth: 1, nodes: 2_000, slack: 70, glances: 8 },
    Style { depth: 2, nodes: 2_000, slack: 50, glances: 4 },
    Style { depth: 3, nodes: 2_000, slack: 35, glances: 3 },
    Style { depth: 4, nodes: 2_000, slack: 25, glances: 2 },
    Style { depth: 5, nodes: 2_500, slack: 17, glances: 2 },
    Style { depth: 7, nodes: 3_000, slack: 11, glances: 2 },
    Style { depth: 9, nodes: 6_000, slack: 6, glances: 2 },
    Style { depth: 20, nodes: 20_000, slack: 3, glances: 1 },
    Style { depth: 40, nodes: 150_000, slack: 1, glances: 1 },
];
/// Once the game is this one-sided, settling for less would only drag it out.
pub(super) const DECIDED: i32 = 300;

/// One strength of "Match me", numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "u8", into = "u8"))]
pub struct Rung(u8);

impl Rung {
    /// The weakest.
    pub const BOTTOM: Rung = Rung(1);
    /// The strongest.
    pub const TOP: Rung = Rung(STYLES.len() as u8);

    /// From 1, for [`Rung::BOTTOM`].
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The rung for the next game: up one if the player won (`Greater`), down one if they lost
    /// (`Less`), the same after a draw.
    #[must_use]
    pub fn after(self, result: Ordering) -> Rung {
        Rung::from(self.0.saturating_add_signed(result as i8))
    }
}

/// Where a new player starts.
impl Default for Rung {
    fn default() -> Rung {
        Rung(2)
    }
}

/// The nearest rung to that number.
impl From<u8> for Rung {
    fn from(number: u8) -> Rung {
        Rung(number.clamp(Rung::BOTTOM.0, Rung::TOP.0))
    }
}

impl From<Rung> for u8 {
    fn from(rung: Rung) -> u8 {
        rung.0
    }
}

/// A rung's or a rank's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice {
    /// The move that it plays.
    pub played: Move,
    /// How far ahead it thinks it is, for [`accepts_draw`](crate::search::accepts_draw).
    pub score: i32,
}

impl Job<Option<Choice>> {
    /// What `rung` plays, or `None` if there is no move. It clears the engine and counts nodes, not
    /// time, so the same seed, game and evaluation give the same move on any device.
    pub fn rung_move(game: &Game, rung: Rung, seed: u64) -> Self {
        let style = &STYLES[usize::from(rung.0 - 1)];
        Job::new(game, move |desk| async move {
            desk.clear_engine();
            let ply = desk.last_ply();
            let mut limits = Limits { nodes: Some(style.nodes), ..Limits::depth(style.depth) };
            let Analysis { best, score, depth, .. } = desk.search(ply, Among::All, limits).await?;
            limits.depth = Some(depth);
            let mut moves = desk.position(ply).legal_moves();
            let mut random = fastrand::Rng::with_seed(seed ^ ((ply as u64) << 32));
            for _ in 0..if score.abs() < DECIDED { style.glances } else { 0 } {
                let played = moves.swap_remove(random.u32(..moves.len() as u32) as usize);
                if played == best {
                    break;
                }
                let seen = desk.search(ply, Among::Only(played), limits).await?;
                if seen.depth >= depth && seen.score >= score - style.slack {
                    return Some(Choice { played, score });
                }
            }
            Some(Choice { played: best, score })
        })
    }
}
