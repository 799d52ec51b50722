//! A game's clocks: what each side is allowed, and what it has left.

use std::fmt;
use std::ops::RangeInclusive;

use draughts_core::Game;
use serde::{Deserialize, Serialize};

use crate::settings::Side;

pub const SECONDS: RangeInclusive<u32> = 1..=10_800;
pub const INCREMENTS: RangeInclusive<u32> = 0..=180;

/// The computer plans for this many more moves, however long the game has gone on.
const MOVES_TO_GO: u32 = 30;

/// One side's time for the game, and the seconds that each of its moves adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allowance {
    pub seconds: u32,
    pub increment: u32,
}

/// Two players' allowances. Each use says in which order.
pub type Allowances = [Allowance; 2];

impl Allowance {
    pub fn is_sound(&self) -> bool {
        SECONDS.contains(&self.seconds) && INCREMENTS.contains(&self.increment)
    }

    /// Reads `180+2`, `180 2` or `180`, or two of those with a comma between.
    pub fn parse_both(text: &str) -> Option<Allowances> {
        let (first, second) = text.split_once(',').unwrap_or((text, text));
        Some([Allowance::parse(first)?, Allowance::parse(second)?])
    }

    fn parse(text: &str) -> Option<Allowance> {
        let text = text.trim_ascii();
        let parts = text.split_once('+').or_else(|| text.split_once(' '));
        let (seconds, increment) = parts.unwrap_or((text, "0"));
        let number = |text: &str| text.trim_ascii().parse().ok();
        Some(Allowance { seconds: number(seconds)?, increment: number(increment)? })
            .filter(Allowance::is_sound)
    }
}

/// As PDN's `TimeControl` has it.
impl fmt::Display for Allowance {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}+{}", self.seconds, self.increment)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    /// The first side's, then the second's.
    pub allowances: Allowances,
    /// What the mover had after each move, so that an undo gives its time back.
    left_ms: Vec<u32>,
    /// What the side to move has used of this turn.
    spent_ms: u32,
}

impl Clock {
    /// Full clocks. Any moves that `game` has were made off the clock.
    pub fn new(allowances: Allowances, game: &Game) -> Clock {
        Clock::showing(allowances, allowances.map(|it| it.seconds.saturating_mul(1000)), game)
    }

    /// Clocks of which only the present readings are known.
    pub fn showing(allowances: Allowances, readings_ms: [u32; 2], game: &Game) -> Clock {
        let plies = 0..game.moves().len();
        let left_ms = plies.map(|ply| readings_ms[mover(game, ply) as usize]).collect();
        let mut clock = Clock { allowances, left_ms, spent_ms: 0 };
        let side = mover(game, game.moves().len());
        clock.spent_ms = clock.left_ms(side, game).saturating_sub(readings_ms[side as usize]);
        clock
    }

    pub fn is_sound(&self, game: &Game) -> bool {
        self.allowances.iter().all(Allowance::is_sound) && self.left_ms.len() == game.moves().len()
    }

    pub fn left_ms(&self, side: Side, game: &Game) -> u32 {
        let plies = self.left_ms.len();
        let last_own = (0..plies).rfind(|&ply| mover(game, ply) == side);
        let full = self.allowances[side as usize].seconds.saturating_mul(1000);
        let spent = if mover(game, plies) == side { self.spent_ms } else { 0 };
        last_own.map_or(full, |ply| self.left_ms[ply]).saturating_sub(spent)
    }

    pub fn spend(&mut self, millis: u32) {
        self.spent_ms = self.spent_ms.saturating_add(millis);
    }

    /// Ends the turn in which `game`'s last move was made.
    pub fn press(&mut self, game: &Game) {
        let side = mover(game, self.left_ms.len());
        let increment = self.allowances[side as usize].increment * 1000;
        self.left_ms.push(self.left_ms(side, game).saturating_add(increment));
        self.spent_ms = 0;
    }

    /// Goes back to the start of the turn after `length` moves.
    pub fn rewind(&mut self, length: usize) {
        self.left_ms.truncate(length);
        self.spent_ms = 0;
    }

    /// The most that the computer should think about its next move.
    pub fn budget_ms(&self, side: Side, game: &Game) -> u32 {
        let left = self.left_ms(side, game);
        (left / MOVES_TO_GO + self.allowances[side as usize].increment * 800).min(left / 4).max(1)
    }

    pub fn seconds_after_each_move(&self) -> Vec<u32> {
        self.left_ms.iter().map(|left| left.div_ceil(1000)).collect()
    }
}

fn mover(game: &Game, ply: usize) -> Side {
    Side::of(game.variant(), game.positions()[ply].turn())
}

/// `2:58`, or `1:30:00`.
pub fn face(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// `3`, or `1:30` where the minutes are not whole.
pub fn minutes(Allowance { seconds, .. }: Allowance) -> String {
    if seconds % 60 == 0 {
        (seconds / 60).to_string()
    } else {
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}
