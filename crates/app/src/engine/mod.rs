//! Asking the engine questions.

mod client;

pub use client::{Client, News};
pub use draughts_engine::protocol::{Answer, Question};
