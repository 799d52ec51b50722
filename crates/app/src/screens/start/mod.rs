//! The start screen.

mod events;
mod state;
mod view;

pub use state::{Command, Start};
