//! The ladder: twelve opponents from Easy to Hard, each with a style.

mod choose;
mod habits;
mod opponents;
mod quick;
mod style;

use super::job::Job;
use super::ladder::Choice;
use crate::Game;
use crate::search::{Level, Limits, Task};
use opponents::SEARCHING;
use quick::QUICK;

const NAMES: [&str; QUICK.len() + SEARCHING.len() + 1] = [
    "chick", "hare", "tortoise", "fox", "badger", "owl", "crab", "wolf", "boar", "python",
    "elephant", "lion",
];

/// One opponent on the ladder, numbered from 1. A greater rank is stronger.
///
/// A rank keeps its number and name. Its moves may change from one version to the next.
///
/// ```
/// use draughts_core::coach::{Job, Rank};
/// use draughts_core::search::{Engine, Limits, NoClock};
/// use draughts_core::{Game, Position, Variant};
///
/// let fox = Rank::new(4).unwrap();
/// assert_eq!(fox.name(), "fox");
///
/// let mut game = Game::new(Position::start(Variant::English));
/// let job = Job::rank_move(&game, fox, Limits::nodes(100_000), 7);
/// let choice = job.finish(&mut Engine::new(Variant::English, 1), &NoClock).unwrap();
/// game.play(choice.played)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "u8", into = "u8"))]
pub struct Rank(u8);

impl Rank {
    /// The weakest, about as strong as [`Level::Easy`].
    pub const BOTTOM: Rank = Rank(1);
    /// The strongest, which is [`Level::Hard`].
    pub const TOP: Rank = Rank(NAMES.len() as u8);

    /// The rank with this number, if there is one.
    pub fn new(number: u8) -> Option<Rank> {
        (Rank::BOTTOM.0..=Rank::TOP.0).contains(&number).then_some(Rank(number))
    }

    /// Every rank, weakest first.
    pub fn all() -> impl Iterator<Item = Rank> {
        (Rank::BOTTOM.0..=Rank::TOP.0).map(Rank)
    }

    /// From 1, for [`Rank::BOTTOM`].
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its animal in lower-case English, as a key for words and art.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// Whether it plays with no [`Engine`](crate::search::Engine), by [`Rank::quick_move`].
    pub const fn is_quick(self) -> bool {
        self.index() < QUICK.len()
    }

    /// The move of a rank that [is quick](Rank::is_quick), the same as [`Job::rank_move`] gives.
    /// `None` for any other rank, or if there is no move.
    ///
    /// ```
    /// use draughts_core::{Game, Position, Variant, coach::Rank};
    ///
    /// let game = Game::new(Position::start(Variant::English));
    /// assert!(Rank::BOTTOM.quick_move(&game, 7).is_some());
    /// assert!(Rank::TOP.quick_move(&game, 7).is_none());
    /// ```
    pub fn quick_move(self, game: &Game, seed: u64) -> Option<Choice> {
        quick::choose(game, QUICK.get(self.index())?, seed)
    }

    const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// The nearest rank to that number.
impl From<u8> for Rank {
    fn from(number: u8) -> Rank {
        Rank(number.clamp(Rank::BOTTOM.0, Rank::TOP.0))
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> u8 {
        rank.0
    }
}

impl Job<Option<Choice>> {
    /// What `rank` plays, or `None` if there is no move.
    ///
    /// [`Rank::TOP`] searches within `limits`, as Hard does. The others ignore `limits` and
    /// count nodes: the same game and `seed` give the same move however the job is
    /// sliced, on any engine with the same data, endgame tables and size of hash table.
    pub fn rank_move(game: &Game, rank: Rank, limits: Limits, seed: u64) -> Self {
        Job::new(game, move |desk| async move {
            if rank.is_quick() {
                return rank.quick_move(&desk.game, seed);
            }
            if let Some(opponent) = SEARCHING.get(rank.index() - QUICK.len()) {
                return choose::choose(&desk, opponent, seed).await;
            }
            let hard = desk.run(Task::play(desk.game.clone(), Level::Hard, limits, seed)).await?;
            Some(Choice { played: hard.best, score: hard.score })
        })
    }
}
