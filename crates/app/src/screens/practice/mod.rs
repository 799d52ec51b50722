//! Finding the right move: lessons, puzzles and "try it yourself".

mod course;
mod events;
mod panel;
mod state;

pub use course::Course;
pub use state::Practice;
