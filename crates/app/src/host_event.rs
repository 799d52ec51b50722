//! What the embedding page is told. docs/embedding.md describes each field.

use draughts_core::Variant;
use serde::Serialize;

use crate::settings::{Opponent, Side};

#[derive(Serialize)]
#[serde(untagged)]
pub enum HostEvent {
    Start {
        variant: Variant,
        opponent: Opponent,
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
