//! A whole game packed into a link's fragment; docs/saves.md describes the form.

mod bits;
mod envelope;
mod fields;
mod moves;
mod version_1;

pub use envelope::{PREFIX, decode, encode};
