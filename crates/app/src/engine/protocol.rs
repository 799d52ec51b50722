//! The messages. Page and engine are one program, so their form needs no version.

use draughts_core::coach::{Hint, Review, Trap};
use draughts_core::{Color, Move, Position, Variant};
use serde::{Deserialize, Serialize};

use crate::settings::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Move {
        opponent: Opponent,
        rung: u8,
        think_ms: u32,
        seed: u64,
    },
    /// Does the computer, playing this side, accept a draw?
    Draw(Color),
    Hint,
    /// Does the last move walk into a trap?
    Warning,
    /// Has material just been lost to a forced sequence?
    WhatHappened,
    /// A review, with this side's errors put first.
    Review(Option<Color>),
    /// Is `tried` as good as `known`?
    Judge {
        known: Move,
        tried: Move,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Option<Move>),
    Draw(bool),
    Hint(Option<Hint>),
    Warning(Option<Trap>),
    WhatHappened(Option<Trap>),
    Review(Review),
    Judge(bool),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Request {
    pub id: u32,
    pub start: Position,
    pub moves: Vec<Move>,
    pub question: Question,
}

/// The id of a request whose answer nobody waits for. It gives way to any other.
pub(super) const PRACTICE: u32 = 0;

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Order {
    Ask(Request),
    CancelAll,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Reply {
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
    /// The learned evaluation was missing or damaged.
    NoData,
}

pub(super) fn data_file(variant: Variant) -> String {
    ["engine-", variant.name(), ".bin"].concat()
}

pub(super) fn tables_file(variant: Variant) -> String {
    ["tables-", variant.name()].concat()
}

pub(super) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}
