//! Asking the engine questions: the page's end, the engine's end and the messages between them.

mod client;
mod protocol;
mod service;

pub use client::{Client, News};
pub use protocol::{Answer, Question};
pub use service::{Output, Service};
