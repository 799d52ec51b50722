//! The ladder's stars: which a game earns, and which the player holds.

use std::cmp::Ordering;

use draughts_core::coach::Rank;
use draughts_core::rules::WinReason;
use draughts_core::{Color, Game, Move, Outcome, Position, Variant};
use serde::{Deserialize, Serialize};

use super::record::{Origin, Record, move_number};
use crate::settings::Side;

/// A win, a win with no help, and the opponent's feat.
pub type Stars = [bool; 3];

pub const ALL_STARS: usize = 3 * Rank::TOP.number() as usize;

/// The stars held against each rank, from the lowest. None is ever taken away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ladder(Vec<u8>);

impl Ladder {
    pub fn stars(&self, rank: Rank) -> Stars {
        let bits = self.0.get(usize::from(rank.number() - 1)).copied().unwrap_or(0);
        [0, 1, 2].map(|star| bits >> star & 1 == 1)
    }

    pub fn add(&mut self, rank: Rank, stars: Stars) {
        let place = usize::from(rank.number() - 1);
        for star in (0..stars.len()).filter(|&star| stars[star]) {
            self.0.resize(self.0.len().max(place + 1), 0);
            self.0[place] |= 1 << star;
        }
    }

    pub fn total(&self) -> usize {
        Rank::all().map(|rank| count(self.stars(rank))).sum()
    }

    fn highest_beaten(&self) -> u8 {
        Rank::all().filter(|&rank| self.stars(rank)[0]).last().map_or(0, Rank::number)
    }

    /// Whether the player has climbed this far. Any other can still be challenged.
    pub fn is_open(&self, rank: Rank) -> bool {
        rank.number() <= self.highest_beaten() + 1
    }

    /// The one above the highest beaten; from the top, the lowest that still has a star to give.
    pub fn next(&self) -> Rank {
        let unfinished = || Rank::all().find(|&rank| self.stars(rank).contains(&false));
        Rank::new(self.highest_beaten() + 1).or_else(unfinished).unwrap_or(Rank::TOP)
    }

    pub(super) fn is_sound(&self) -> bool {
        self.0.len() <= Rank::all().count() && self.0.iter().all(|&bits| bits < 8)
    }
}

pub fn count(stars: Stars) -> usize {
    stars.into_iter().filter(|&held| held).count()
}

/// Why a win on the ladder earns nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unearned {
    NotFromTheStart,
    StandIn,
    TimeOdds,
}

/// What a game earns, or `None` unless it is a win on the ladder.
pub fn earned(record: &Record) -> Option<Result<Stars, Unearned>> {
    let rank =
        record.setup.ladder_rank().filter(|_| record.fortune() == Some(Ordering::Greater))?;
    let has_time_odds = record.clock.as_ref().is_some_and(|clock| {
        let side = record.setup.side as usize;
        let (own, other) = (clock.allowances[side], clock.allowances[1 - side]);
        other.seconds < own.seconds || other.increment < own.increment
    });
    Some(match () {
        () if record.origin != Origin::Own => Err(Unearned::NotFromTheStart),
        () if record.had_stand_in() => Err(Unearned::StandIn),
        () if has_time_odds => Err(Unearned::TimeOdds),
        () => Ok([true, !record.helped, has_done_feat(rank, record, record.you()?)]),
    })
}

/// How many moves the quick win may take.
pub fn quick_win_moves(variant: Variant) -> usize {
    5 * usize::from(variant.size()) + 10
}

/// `feat` in ladder.ftl words these.
fn has_done_feat(rank: Rank, record: &Record, you: Color) -> bool {
    let game = &record.game;
    let crownings = |side| turns(game, side).filter(|(_, before, next)| before.crowns(*next));
    let first_crown = |side| crownings(side).next().map_or(usize::MAX, |(ply, ..)| ply);
    let takes_king = |(_, before, next): Turn| !(next.captured & before.kings(you)).is_empty();
    match rank.name() {
        "chick" => longest_chain(game, you) >= 2,
        "hare" => first_crown(you) < first_crown(!you),
        "tortoise" => crownings(you).count() >= 2,
        "fox" => longest_chain(game, !you) < 2,
        "badger" => game.position().pieces(you).len() >= 5,
        "owl" => longest_chain(game, you) >= 3,
        "crab" => record.setup.side == Side::Second,
        "wolf" => !turns(game, !you).any(takes_king),
        "boar" => crownings(!you).next().is_none(),
        "python" => game.outcome() == Some(Outcome::Win(you, WinReason::NoMoves)),
        "elephant" => {
            move_number(game.start(), game.moves().len()) <= quick_win_moves(game.variant())
        }
        _ => record.clock.is_some(),
    }
}

/// A move's index, the position before it, and the move.
type Turn<'a> = (usize, &'a Position, Move);

fn turns(game: &Game, side: Color) -> impl Iterator<Item = Turn<'_>> {
    let all =
        game.moves().iter().enumerate().map(|(ply, &next)| (ply, &game.positions()[ply], next));
    all.filter(move |(_, before, _)| before.turn() == side)
}

pub fn longest_chain(game: &Game, side: Color) -> u8 {
    turns(game, side).map(|(.., next)| next.captured.len() as u8).max().unwrap_or(0)
}
