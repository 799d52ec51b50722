//! What the player sees and does, with no browser in it.

pub mod words;
