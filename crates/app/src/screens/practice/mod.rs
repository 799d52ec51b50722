//! Finding the right move: lessons, puzzles and "try it yourself".

mod course;
mod events;
mod panel;
mod rush;
mod rushing;
mod sitting;
mod sitting_words;
mod state;

pub use course::Course;
pub use sitting::Sitting;
pub use state::Practice;
