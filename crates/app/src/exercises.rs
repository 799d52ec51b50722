//! The lessons and puzzles, which load on demand.

use draughts_core::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseName {
    Lessons(Variant),
    Puzzles(Variant),
}

impl ExerciseName {
    /// The name in `web/data/`.
    pub fn file_name(self) -> String {
        match self {
            ExerciseName::Lessons(variant) => format!("lessons-{variant}.txt"),
            ExerciseName::Puzzles(variant) => format!("puzzles-{variant}.txt"),
        }
    }
}
