//! The part of the board that differs between two frames, so that only it is painted again.

use super::geometry::Point;
use super::scene::{Mark, Scene};

/// No piece or mark reaches further than this from its point, in squares.
const REACH: f64 = 1.05;

/// A rectangle, in squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub least: Point,
    pub most: Point,
}

impl Area {
    pub const EVERYTHING: Area =
        Area { least: Point { x: -9.0, y: -9.0 }, most: Point { x: 19.0, y: 19.0 } };
    const NOTHING: Area = Area { least: Area::EVERYTHING.most, most: Area::EVERYTHING.least };

    fn include(&mut self, at: Point) {
        self.least = Point { x: self.least.x.min(at.x - REACH), y: self.least.y.min(at.y - REACH) };
        self.most = Point { x: self.most.x.max(at.x + REACH), y: self.most.y.max(at.y + REACH) };
    }

    /// Whether something drawn at `at` may show in this area.
    pub fn is_near(self, at: Point) -> bool {
        (self.least.x - REACH..self.most.x + REACH).contains(&at.x)
            && (self.least.y - REACH..self.most.y + REACH).contains(&at.y)
    }
}

impl Scene {
    /// Holds all that differs from `old`.
    pub fn changed_since(&self, old: &Scene) -> Area {
        let ground = |scene: &Scene| (scene.geometry, scene.numbers, scene.face_to_face);
        if ground(self) != ground(old) {
            return Area::EVERYTHING;
        }
        let mut area = Area::NOTHING;
        for (one, other) in [(self, old), (old, self)] {
            for sprite in one.sprites.iter().filter(|sprite| !other.sprites.contains(sprite)) {
                area.include(sprite.at);
            }
            for mark in one.marks.iter().filter(|mark| !other.marks.contains(mark)) {
                match mark {
                    Mark::Trail(points) | Mark::Route(points) | Mark::Arrow(points, _) => {
                        points.iter().for_each(|&point| area.include(point))
                    }
                    Mark::Ring(at, _)
                    | Mark::Target(at)
                    | Mark::Departure(at)
                    | Mark::Refused(at)
                    | Mark::Burst(at, _) => area.include(*at),
                }
            }
            for &(square, _) in one.tints.iter().filter(|tint| !other.tints.contains(tint)) {
                area.include(one.geometry.centre(square));
            }
        }
        // The same things in another order may overlap differently.
        if area == Area::NOTHING { Area::EVERYTHING } else { area }
    }
}

#[test]
fn a_move_changes_only_its_own_corner() {
    use draughts_core::{Color, Position, Variant};
    let start = Position::start(Variant::International);
    let mut board = super::Board::new(start, Color::White);
    let still = board.scene(0.0);
    board.play(start.parse_move("31-26").unwrap(), 0.0);
    for (old, new) in [(&still, &board.scene(50.0)), (&board.scene(50.0), &board.scene(100.0))] {
        let Area { least, most } = new.changed_since(old);
        assert!(least.x < 0.5 && least.y < 5.5 && most.x > 1.9 && most.y > 6.9);
        assert!(least.y > 4.0 && most.x < 3.0 && most.y < 8.0);
    }
    board.flip();
    assert_eq!(board.scene(50.0).changed_since(&still), Area::EVERYTHING);
}
