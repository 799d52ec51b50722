//! One instant of the board, ready to paint.

use draughts_core::{Piece, Position, Route, Square};

use super::geometry::{Geometry, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub geometry: Geometry,
    pub numbers: bool,
    /// The top side's pieces are turned to face a player across the table.
    pub face_to_face: bool,
    pub tints: Vec<(Square, Tint)>,
    /// In painting order.
    pub sprites: Vec<Sprite>,
    /// Painted over the pieces.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    LastMove,
    Selected,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub piece: Piece,
    pub at: Point,
    pub scale: f64,
    /// Below one while a coin spins over to show its crown.
    pub width: f64,
    pub opacity: f64,
}

impl Sprite {
    pub fn resting(piece: Piece, at: Point) -> Sprite {
        Sprite { piece, at, scale: 1.0, width: 1.0, opacity: 1.0 }
    }
}

/// What a mark is for. Each tone also has its own shapes, so that colour never carries the meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The player's own choice.
    Choice,
    /// A rule that binds the player.
    Rule,
    /// The coach's advice.
    Advice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Ring(Point, Tone),
    /// A square that the selected piece may go to.
    Target(Point),
    /// Where the last move began, so that its tint is not the only sign of it.
    Departure(Point),
    /// The path of a chain so far.
    Trail(Vec<Point>),
    /// A dotted route with its landings numbered.
    Route(Vec<Point>),
    Arrow(Vec<Point>, Tone),
    /// Stands in for the shake where motion is reduced.
    Refused(Point),
    /// Rays round a new king or a winner, with the share of the moment that has passed.
    Burst(Point, f64),
}

/// A mark in terms of squares, which stays true when the board is flipped.
#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Ring(Square, Tone),
    Route(Route),
    Arrow(Route, Tone),
}

impl Scene {
    /// A position at rest.
    pub fn still(geometry: Geometry, position: &Position) -> Scene {
        let sprite =
            |square| Some(Sprite::resting(position.piece_at(square)?, geometry.centre(square)));
        Scene {
            geometry,
            numbers: false,
            face_to_face: false,
            tints: Vec::new(),
            sprites: position.occupied().squares().filter_map(sprite).collect(),
            marks: Vec::new(),
        }
    }

    pub fn points(&self, route: &Route) -> Vec<Point> {
        route.squares().map(|square| self.geometry.centre(square)).collect()
    }

    pub fn add(&mut self, overlay: &Overlay) {
        self.marks.push(match overlay {
            Overlay::Ring(square, tone) => Mark::Ring(self.geometry.centre(*square), *tone),
            Overlay::Route(route) => Mark::Route(self.points(route)),
            Overlay::Arrow(route, tone) => Mark::Arrow(self.points(route), *tone),
        });
    }

    /// Takes the piece on `square` off the board and returns it.
    pub fn lift(&mut self, square: Square) -> Option<Sprite> {
        let centre = self.geometry.centre(square);
        let index = self.sprites.iter().position(|sprite| sprite.at == centre)?;
        Some(self.sprites.remove(index))
    }

    /// Changes the piece on `square` and paints it above the others.
    pub fn restyle(&mut self, square: Square, change: impl FnOnce(&mut Sprite)) {
        if let Some(mut sprite) = self.lift(square) {
            change(&mut sprite);
            self.sprites.push(sprite);
        }
    }
}
