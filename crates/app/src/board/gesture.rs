//! Telling taps from drags.

use draughts_core::Square;

use super::geometry::Point;
use super::state::{Board, Press, Report};
use crate::event::PointerPhase;

/// How far a pointer goes, in squares, before the piece follows it.
const PICK_UP: f64 = 0.35;
/// How far a finger may slip and still tap: over 16 px on the smallest board.
const SLIP: f64 = 0.75;

impl Board {
    /// Takes a pointer event at a place given in shares of the board's width and height.
    pub fn pointer(&mut self, phase: PointerPhase, x: f64, y: f64, now: f64) -> Option<Report> {
        let size = f64::from(self.geometry.size());
        let at = Point { x: x * size, y: y * size };
        match phase {
            PointerPhase::Down => {
                // A won game takes no move, so a tap on its celebration means nothing more.
                let ends_a_cheer = self.cheer_at(now).is_some() && !self.open;
                self.calm();
                if ends_a_cheer {
                    return None;
                }
                let was_typing = !std::mem::take(&mut self.typed).is_empty();
                self.press(at, now).or(was_typing.then_some(Report::Typed))
            }
            PointerPhase::Move => {
                let press = self.press.as_mut()?;
                press.at = at;
                press.dragging |= at.distance(press.start) > PICK_UP;
                press.strayed |= at.distance(press.start) > SLIP;
                None
            }
            PointerPhase::Up => self.release(at, now),
            PointerPhase::Cancel => self.press.take().and(None),
        }
    }

    /// A movable piece is selected as the finger lands. All else waits for it to lift, since the
    /// touch may yet turn into a scroll of the host page.
    fn press(&mut self, at: Point, now: f64) -> Option<Report> {
        let holds = self.square_meant(at).filter(|&square| self.movable().contains(square));
        let was_selected = holds.is_some() && holds == self.entry.held();
        let report = holds.filter(|_| !was_selected).and_then(|square| self.tap(square, now));
        // A press that began on a position still in motion may select, but never plays.
        let counts = holds.is_some() || !self.in_the_air(now);
        self.press = counts.then_some(Press {
            start: at,
            at,
            holds,
            was_selected,
            dragging: false,
            strayed: false,
        });
        report
    }

    fn release(&mut self, at: Point, now: f64) -> Option<Report> {
        let press = self.press.take()?;
        let distance = at.distance(press.start);
        let (dragged, strayed) =
            (press.dragging || distance > PICK_UP, press.strayed || distance > SLIP);
        match press.holds {
            None => {
                let square = self.square_meant(press.start)?;
                let stayed = distance <= SLIP || self.square_meant(at) == Some(square);
                if stayed { self.tap(square, now) } else { self.refuse_drag(square, now) }
            }
            Some(held) if dragged => {
                let square = self.geometry.square_meant(at, self.lit() | held.bit());
                match square.filter(|&square| square != held) {
                    Some(square) => self.drop_on(square, now),
                    // Put back, or dropped where no move could end.
                    None => (strayed && !self.in_chain() && self.let_go()).then_some(Report::LetGo),
                }
            }
            Some(held) if press.was_selected && !self.entry.in_chain() => self.tap(held, now),
            Some(_) => None,
        }
    }

    /// Dragging a piece that may not move gets the same answer as tapping it.
    fn refuse_drag(&mut self, square: Square, now: f64) -> Option<Report> {
        self.position().piece_at(square).filter(|_| !self.lit().contains(square))?;
        if self.open { self.tap(square, now) } else { Some(Report::Closed(None)) }
    }

    fn square_meant(&self, at: Point) -> Option<Square> {
        self.geometry.square_meant(at, self.movable() | self.lit())
    }
}
