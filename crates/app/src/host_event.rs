//! What the embedding page is told. docs/embedding.md describes each field.

use draughts_core::Variant;
use draughts_core::coach::Rank;
use serde::Serialize;

use crate::settings::{Opponent, Side};

#[derive(Serialize)]
#[serde(untagged)]
pub enum HostEvent {
    Start {
        variant: Variant,
        opponent: Opponent,
        #[serde(skip_serializing_if = "Option::is_none")]
        rank: Option<Rank>,
        side: Side,
        fen: String,
        resumed: bool,
    },
    Move {
        variant: Variant,
        #[serde(rename = "move")]
        played: String,
        fen: String,
    },
    End {
        variant: Variant,
        opponent: Opponent,
        #[serde(skip_serializing_if = "Option::is_none")]
        rank: Option<Rank>,
        result: &'static str,
        reason: &'static str,
        fen: String,
        moves: usize,
    },
}

impl HostEvent {
    pub fn name(&self) -> &'static str {
        match self {
            HostEvent::Start { .. } => "start",
            HostEvent::Move { .. } => "move",
            HostEvent::End { .. } => "end",
        }
    }
}
