//! What is being practised, and how each kind words its task.

use std::rc::Rc;

use draughts_core::coach::{Exercise, Lesson, Line, Moment, Puzzle};
use draughts_core::{Game, Move, Position};

use crate::storage::Progress;
use crate::voice::{Message, Mood};
use crate::words::{Words, coach};

pub enum Course {
    Lessons(Vec<Lesson>, usize),
    Puzzles(Rc<[Puzzle]>, usize),
    /// A moment from a review, with the game that led to it.
    Retry(Game, Box<Moment>),
}

pub fn is_solved(progress: &Progress, puzzle: &Puzzle) -> bool {
    progress.solved_puzzles.contains(&puzzle.id.to_string())
}

impl Course {
    /// The stored solutions. A retry has none: the engine judges it.
    pub fn exercise(&self) -> Option<&Exercise> {
        match self {
            Course::Lessons(lessons, index) => Some(&lessons[*index].exercise),
            Course::Puzzles(puzzles, index) => Some(&puzzles[*index].exercise),
            Course::Retry(..) => None,
        }
    }

    pub fn position(&self) -> Position {
        *match self {
            Course::Lessons(lessons, index) => lessons[*index].exercise.position(),
            Course::Puzzles(puzzles, index) => puzzles[*index].exercise.position(),
            Course::Retry(game, _) => game.position(),
        }
    }

    pub fn words(&self) -> Words {
        Words::new(self.position().variant())
    }

    pub fn next_move(&self, played: &[Move]) -> Option<Move> {
        match self {
            Course::Retry(_, moment) => Some(moment.better.best),
            _ => self.exercise()?.next_move(played),
        }
    }

    /// Goes on to the next lesson, or the next puzzle not yet solved. False at the end.
    pub fn advance(&mut self, progress: &Progress) -> bool {
        match self {
            Course::Lessons(lessons, index) if *index + 1 < lessons.len() => *index += 1,
            Course::Puzzles(puzzles, index) => {
                let mut later = (1..puzzles.len()).map(|ahead| (*index + ahead) % puzzles.len());
                let unsolved = later.find(|&at| !is_solved(progress, &puzzles[at]));
                *index = unsolved.unwrap_or((*index + 1) % puzzles.len());
            }
            _ => return false,
        }
        true
    }

    pub fn has_more(&self) -> bool {
        match self {
            Course::Lessons(lessons, index) => index + 1 < lessons.len(),
            Course::Puzzles(..) => true,
            Course::Retry(..) => false,
        }
    }

    pub fn title(&self) -> String {
        self.words().get(match self {
            Course::Lessons(..) => "do.lesson",
            Course::Puzzles(..) => "do.puzzles",
            Course::Retry(..) => "do.try-it",
        })
    }

    pub fn place(&self) -> Option<String> {
        let (key, index, count) = match self {
            Course::Lessons(lessons, index) => ("lesson-place", *index, lessons.len()),
            Course::Puzzles(puzzles, index) => {
                let grade = puzzles[*index].grade;
                let alike = |some: &[Puzzle]| some.iter().filter(|it| it.grade == grade).count();
                ("puzzle-place", alike(&puzzles[..*index]), alike(puzzles))
            }
            Course::Retry(..) => return None,
        };
        Some(self.words().fill(key, &[("number", &(index + 1)), ("count", &count)]))
    }

    pub fn task(&self) -> Message {
        let words = self.words();
        let (title, text) = match self {
            Course::Lessons(lessons, index) => (
                coach::lesson(words, &lessons[*index], "title"),
                coach::lesson(words, &lessons[*index], "task"),
            ),
            Course::Puzzles(puzzles, index) => {
                (coach::grade(words, &puzzles[*index]), words.get("coach.puzzle.task"))
            }
            Course::Retry(..) => {
                let side = words.of_side("your-pieces", self.position().turn());
                (words.get("do.try-it"), words.fill("practice.find-better", &[("turn", &side)]))
            }
        };
        Message::new(Mood::Plain, title, text)
    }

    pub fn nudge(&self) -> Message {
        let words = self.words();
        let text = match self {
            Course::Lessons(lessons, index) => coach::lesson(words, &lessons[*index], "nudge"),
            _ => words.get("practice.wrong.text"),
        };
        Message::new(Mood::Rule, words.get("practice.wrong"), text)
    }

    pub fn praise(&self, played: &[Move]) -> Message {
        let words = self.words();
        let text = match self {
            Course::Lessons(lessons, index) => coach::lesson(words, &lessons[*index], "praise"),
            Course::Puzzles(..) => {
                coach::solved(words, &Line { start: self.position(), moves: played.to_vec() })
            }
            Course::Retry(_, moment) if played == [moment.better.best] => {
                words.fill("practice.found", &[("reason", &coach::hint(words, &moment.better))])
            }
            Course::Retry(..) => words.get("practice.as-good"),
        };
        Message::new(Mood::Result, String::new(), text)
    }
}
