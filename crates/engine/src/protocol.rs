//! The messages. A page meets only the engine of its own release, so their form needs no version.
//!
//! Those of the `hub` feature come last in each enum, so that the rest have the same form without it.

use draughts_core::coach::{Advice, Defence, Goal, Rank, Review, Rung, Survey, Trap, Why};
use draughts_core::rules::Draws;
use draughts_core::search::{Analysis, Limits};
use draughts_core::{Color, Move, Position, Variant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::data::DataName;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    HardMove {
        think_ms: u32,
        seed: u64,
    },
    /// The move of "Match me".
    RungMove {
        rung: Rung,
        seed: u64,
    },
    /// The move of an opponent on the ladder. Only the highest goes by `think_ms`.
    RankMove {
        rank: Rank,
        think_ms: u32,
        seed: u64,
    },
    /// Does the computer, playing this side, accept a draw?
    Draw(Color),
    Hint,
    /// What is good or bad about this as the next move?
    Why(Move),
    /// Does the last move walk into a trap?
    Warning,
    /// Has material just been lost to a forced sequence?
    WhatHappened,
    /// A review, of this side's moves or else of both.
    Review(Option<Color>),
    /// The verdict on a learner's move in an ending of the course, and the reply to it.
    Defence(Goal),
    /// The three best moves, at this depth.
    Survey(u8),
    /// Is `tried` as good as `known`?
    Judge {
        known: Move,
        tried: Move,
    },
    #[cfg_attr(not(feature = "hub"), serde(skip))]
    Search(Search),
    /// Builds the large endgame tables, which a player's Hard does only while it ponders.
    #[cfg_attr(not(feature = "hub"), serde(skip))]
    LargeTables,
}

/// Hard's search for a Hub client, who is told the score and may set any limits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub limits: Limits,
    /// With one it chooses as [`Question::HardMove`] does. Without, it is an analysis.
    pub seed: Option<u64>,
    /// The moves to choose from, if not all.
    pub among: Option<Vec<Move>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Option<Move>),
    Verdict(bool),
    Hint(Option<Advice>),
    Why(Option<Box<Why>>),
    Trap(Option<Trap>),
    Review(Review),
    Defence(Defence),
    Survey(Survey),
    #[cfg_attr(not(feature = "hub"), serde(skip))]
    Found(Option<Analysis>),
}

/// A question with the whole game that it is about, so that any engine can take it up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    pub start: Position,
    pub moves: Vec<Move>,
    pub draws: Draws,
    pub question: Question,
}

/// From the page to the engine.
#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    /// Questions are answered in turn. One about the other game drops those that still wait.
    Ask(Request),
    Cancel(u32),
    /// Has Hard think about the game of a [`Question::HardMove`] while no question waits. It is not
    /// answered, and can be cancelled.
    Ponder(Request),
    /// Has a search answer with its best move so far.
    #[cfg_attr(not(feature = "hub"), serde(skip))]
    Stop(u32),
    /// Sets the engine up for this game, and has it forget earlier searches.
    #[cfg_attr(not(feature = "hub"), serde(skip))]
    NewGame(Variant),
}

/// From the engine to the page.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Ready,
    /// Sent after every slice of work, which also shows that the engine is alive.
    Working {
        id: u32,
        percent: u8,
    },
    Answer {
        id: u32,
        answer: Answer,
    },
    /// What came of a file. It is not usable if it was missing or damaged.
    Data {
        name: DataName,
        usable: bool,
    },
    /// What a [`Question::Search`] sends in place of `Working`.
    #[cfg_attr(not(feature = "hub"), serde(skip))]
    BestSoFar {
        id: u32,
        found: Analysis,
    },
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message has a known length")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
