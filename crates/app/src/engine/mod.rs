//! The page's end of the engine: a screen asks the [`Client`] and keeps the [`Ticket`].

mod client;
mod questions;
mod ticket;

pub use client::Client;
pub use ticket::{NoEngine, Pondering, Ticket};
