//! A game in progress, against the computer or between two players.

mod clock;
mod coaching;
mod ending;
mod events;
mod panel;
mod pondering;
mod remarks;
mod result;
mod saving;
mod scripted;
mod seats;
mod state;
mod turns;

pub use state::{Command, Play};
