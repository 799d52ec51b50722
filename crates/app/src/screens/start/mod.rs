//! The start screen.

mod cards;
mod choices;
mod events;
mod state;
mod view;

pub use state::{Command, Start};
