//! Keeping games and settings, in the browser's storage or in a link.

mod fields;
mod library;
pub mod link;
mod profile;
mod record;

pub use library::{FINISHED_GAMES_KEPT, Library, Listing, Notice, Shelved};
pub use profile::{Profile, Progress};
pub use record::{Concession, Record, Score, move_texts};

/// The version of the saved forms that this release writes.
pub const FORMAT_VERSION: u32 = 1;

/// Text by key, as a browser keeps it. Blocked storage reads as empty and refuses every write.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether the value was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Why a save or a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}
