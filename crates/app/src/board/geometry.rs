//! Where squares are on the screen.

use draughts_core::{Bitboard, Color, Square, Variant};

/// A place on the board as drawn, in squares from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn distance(self, other: Point) -> f64 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        (across * across + down * down).sqrt()
    }

    /// The point `share` of the way from here to `other`.
    pub fn towards(self, other: Point, share: f64) -> Point {
        Point { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

/// A board and the way up that it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub variant: Variant,
    /// The side whose men start at the bottom.
    pub bottom: Color,
}

impl Geometry {
    pub fn size(self) -> i32 {
        i32::from(self.variant.size())
    }

    /// Maps a row or column between the screen and the board, in either direction.
    fn turn(self, line: i32) -> i32 {
        if self.bottom == Color::White { line } else { self.size() - 1 - line }
    }

    /// The screen row and column of `square`.
    pub fn cell(self, square: Square) -> (i32, i32) {
        (self.turn(square.row().into()), self.turn(square.column().into()))
    }

    pub fn square_in(self, row: i32, column: i32) -> Option<Square> {
        Square::at(self.variant, self.turn(row), self.turn(column))
    }

    pub fn centre(self, square: Square) -> Point {
        let (row, column) = self.cell(square);
        Point { x: f64::from(column) + 0.5, y: f64::from(row) + 0.5 }
    }

    /// The square that a touch means: a dark square is itself, and a light one snaps to the
    /// nearest of `targets` beside it.
    pub fn square_meant(self, at: Point, targets: Bitboard) -> Option<Square> {
        let edge = 0.0..f64::from(self.size());
        if !edge.contains(&at.x) || !edge.contains(&at.y) {
            return None;
        }
        let (row, column) = (at.y as i32, at.x as i32);
        self.square_in(row, column).or_else(|| {
            [(0, -1), (0, 1), (-1, 0), (1, 0)]
                .into_iter()
                .filter_map(|(down, across)| self.square_in(row + down, column + across))
                .filter(|&beside| targets.contains(beside))
                .min_by(|&a, &b| {
                    at.distance(self.centre(a)).total_cmp(&at.distance(self.centre(b)))
                })
        })
    }

    /// The dark square that an arrow key reaches. Up and down zigzag, so they never drift sideways.
    pub fn neighbour(self, from: Square, down: i32, across: i32) -> Square {
        let (row, column) = self.cell(from);
        let column = if down == 0 { column + 2 * across } else { column ^ 1 };
        self.square_in(row + down, column).unwrap_or(from)
    }
}
