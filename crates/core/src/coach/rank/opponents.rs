//! The opponents below the top, one row each. `draughts ranks` measures a change to them.

use fastrand::Rng;

use super::style::{self, Style};
use crate::{Game, Move, Position, Variant};

/// How many moves it notices when it plays on impulse.
const NOTICED: usize = 3;
/// More than a man.
const CLEAR_LEAD: i32 = 150;
/// With a clear lead, it plays this many quiet moves, by either side, before it gets on with it.
const PATIENCE: u16 = 8;
const LAST_PIECES: u32 = 3;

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

    /// Of a few `moves` that catch its eye, the biggest capture or the one most in its style.
    pub fn impulse(&self, position: &Position, moves: &[Move], random: &mut Rng) -> Option<Move> {
        let noticed = (0..NOTICED).map(|_| moves[random.u32(..moves.len() as u32) as usize]);
        noticed.max_by_key(|&next| (next.captured.len(), (self.style)(position, next)))
    }
}

/// Whether lapses and style would now only drag out a game that the side to move has won.
pub(super) fn is_time_to_finish(game: &Game, score: i32) -> bool {
    let position = game.position();
    let dragging = game.draw_clock().quiet_moves() >= PATIENCE
        || position.pieces(!position.turn).len() <= LAST_PIECES;
    score >= CLEAR_LEAD && dragging && !position.kings(position.turn).is_empty()
}

/// Each game's skill is its lapses, nodes and slack.
const fn row(style: Style, skills: [(u32, u32, i32); 2]) -> Opponent {
    const fn skill((lapses, nodes, slack): (u32, u32, i32)) -> Skill {
        Skill { lapses, nodes, slack }
    }
    Opponent { style, english: skill(skills[0]), international: skill(skills[1]) }
}

/// Those that need no engine. They stand apart so that a page can link them and not the rest.
pub(super) const QUICK: [Opponent; 3] = [
    row(style::huddles, [(100, 0, 0), (100, 0, 0)]),
    row(style::runs_for_a_crown, [(60, 0, 60), (60, 0, 60)]),
    row(style::holds_the_back_row, [(40, 0, 60), (40, 0, 60)]),
];

pub(super) const SEARCHING: [Opponent; 8] = [
    row(style::sets_traps, [(25, 1, 50), (25, 1, 50)]),
    row(style::swaps, [(10, 1, 50), (10, 1, 50)]),
    row(style::takes_the_centre, [(0, 100, 30), (0, 100, 30)]),
    row(style::keeps_to_the_sides, [(0, 400, 20), (0, 400, 20)]),
    row(style::attacks, [(0, 800, 20), (0, 800, 20)]),
    row(style::charges_down_the_right, [(0, 2_500, 12), (0, 2_500, 12)]),
    row(style::squeezes, [(0, 8_000, 10), (0, 8_000, 10)]),
    row(style::brings_up_the_rear, [(0, 40_000, 6), (0, 40_000, 6)]),
];
