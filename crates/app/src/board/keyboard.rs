//! Playing by keys: a cursor, and moves typed by square number.

use draughts_core::Square;
use draughts_core::notation::MoveTextError;
use draughts_core::rules::Refusal;

use super::entry::Choice;
use super::state::{Board, Report};
use crate::event::Key;

const LONGEST_TYPED: usize = 64;

impl Board {
    pub fn can_type(character: char) -> bool {
        matches!(character, '0'..='9' | '-' | 'x')
    }

    pub fn key(&mut self, key: Key, now: f64) -> Option<Report> {
        self.calm();
        match key {
            Key::Arrow { down, across, .. } => {
                self.cursor = self.geometry.neighbour(self.cursor, down, across);
                None
            }
            Key::Enter if !self.typed.is_empty() => self.enter_typed(now),
            Key::Space if !self.typed.is_empty() => self.type_character('-'),
            Key::Enter | Key::Space => self.tap(self.cursor, now),
            Key::Backspace => self.typed.pop().map(|_| Report::Typed),
            Key::Escape if !self.typed.is_empty() => {
                self.typed.clear();
                Some(Report::Typed)
            }
            Key::Escape => self.let_go().then_some(Report::LetGo),
            Key::Character(typed) if Board::can_type(typed) => self.type_character(typed),
            Key::Character(_) | Key::Home | Key::End => None,
        }
    }

    fn type_character(&mut self, character: char) -> Option<Report> {
        if self.typed.len() < LONGEST_TYPED {
            self.typed.push(character);
        }
        Some(Report::Typed)
    }

    /// One number is a tap on that square; more are a whole move.
    fn enter_typed(&mut self, now: f64) -> Option<Report> {
        let typed = std::mem::take(&mut self.typed);
        let first = typed.split(['-', 'x']).next().and_then(|number| number.parse().ok());
        let square = first.and_then(|number| Square::from_number(self.geometry.variant, number));
        if let Some(square) = square.filter(|_| !typed.contains(['-', 'x'])) {
            return self.tap(square, now).or(Some(Report::Typed));
        }
        if self.in_chain() && square.is_some() {
            return Some(self.type_into_chain(&typed, now));
        }
        Some(match (self.position().parse_move(&typed), square) {
            (Err(error), None) => Report::Mistyped(error),
            _ if !self.open || self.in_the_air(now) => Report::Closed(None),
            (Ok(route), _) => {
                self.let_go();
                self.cursor = route.to();
                self.play(route.clone(), now);
                Report::Played(route)
            }
            (Err(error), Some(square)) => {
                if let MoveTextError::Illegal(refusal) = &error {
                    self.show_refusal(refusal, square, now);
                }
                Report::Mistyped(error)
            }
        })
    }

    /// In mid-chain a move is typed from where the piece stands now, or from where it began.
    fn type_into_chain(&mut self, typed: &str, now: f64) -> Report {
        let square =
            |number: &str| Square::from_number(self.geometry.variant, number.parse().ok()?);
        let Some(squares) = typed.split(['-', 'x']).map(square).collect::<Option<Vec<_>>>() else {
            let error = self.position().parse_move(typed).err();
            return Report::Mistyped(error.unwrap_or(MoveTextError::Illegal(Refusal::KeepJumping)));
        };
        let path = self.entry.path().to_vec();
        let ends = [&path[..], &path[path.len() - 1..], &path[..1]];
        let onward = ends.into_iter().find_map(|known| squares.strip_prefix(known));
        let choice = match onward {
            Some(&[last]) => {
                self.cursor = last;
                Some(self.entry.go_to(last, true))
            }
            Some(onward @ &[.., last]) => {
                self.entry.go_along(onward).inspect(|_| self.cursor = last)
            }
            _ => None,
        };
        let refused = Choice::Refused(path[path.len() - 1], Refusal::KeepJumping);
        self.show_choice(choice.unwrap_or(refused), now, false)
    }
}
