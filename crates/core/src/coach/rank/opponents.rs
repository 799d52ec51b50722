//! The ranks that search, below the top, one row each. `draughts ranks` measures a change to them.

use super::style::{self, Style};
use crate::Variant;

pub(super) struct Opponent {
    pub style: Style,
    english: Skill,
    international: Skill,
}

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The percentage of moves on which it does not look at the reply.
    pub lapses: u32,
    /// For finding the best move. One pass, with its captures played out, is always finished.
    pub nodes: u32,
    /// How far below the best a move in its style may score. Always less than a man.
    pub slack: i32,
}

impl Opponent {
    pub fn skill(&self, variant: Variant) -> Skill {
        match variant {
            Variant::English => self.english,
            Variant::International => self.international,
        }
    }
}

/// Each game's skill is its lapses, nodes and slack.
const fn row(style: Style, skills: [(u32, u32, i32); 2]) -> Opponent {
    const fn skill((lapses, nodes, slack): (u32, u32, i32)) -> Skill {
        Skill { lapses, nodes, slack }
    }
    Opponent { style, english: skill(skills[0]), international: skill(skills[1]) }
}

pub(super) const SEARCHING: [Opponent; 8] = [
    row(style::sets_traps, [(34, 1, 50), (26, 1, 50)]),
    row(style::swaps, [(4, 1, 50), (0, 80, 50)]),
    row(style::takes_the_centre, [(0, 70, 30), (0, 200, 17)]),
    row(style::keeps_to_the_sides, [(0, 330, 25), (0, 440, 16)]),
    row(style::attacks, [(0, 320, 22), (0, 700, 12)]),
    row(style::charges_down_the_right, [(0, 4_000, 14), (0, 6_000, 9)]),
    row(style::squeezes, [(0, 6_000, 12), (0, 18_000, 7)]),
    row(style::brings_up_the_rear, [(0, 300_000, 14), (0, 250_000, 6)]),
];
