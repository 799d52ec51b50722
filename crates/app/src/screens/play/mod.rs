//! A game in progress, against the computer or between two players.

mod coaching;
mod ending;
mod events;
mod panel;
mod remarks;
mod saving;
mod state;
mod turns;

pub use state::{Command, Play};
