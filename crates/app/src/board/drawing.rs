//! Turning the board's state into a scene.

use draughts_core::Color;

use super::flight::arch;
use super::scene::{Mark, Overlay, Scene, Tint, Tone};
use super::state::{Board, Shake};

const CHEER_MS: f64 = 2000.0;
const CHEER_BURSTS: f64 = 3.0;
const SHAKE_MS: f64 = 360.0;
const SHAKE_SWINGS: f64 = 5.0;
const SHAKE_REACH: f64 = 0.13;

impl Board {
    pub fn scene(&self, now: f64) -> Scene {
        let base = self.flight.as_ref().map_or(self.position(), |flight| flight.before());
        let mut scene = Scene::still(self.geometry, base);
        for square in self.last_move.iter().flat_map(|route| route.squares()) {
            scene.tints.push((square, Tint::LastMove));
        }
        scene.marks.extend(
            self.last_move.iter().map(|last| Mark::Departure(self.geometry.centre(last.from))),
        );
        if let Some(flight) = &self.flight {
            flight.draw(&mut scene, now);
        }
        self.draw_selection(&mut scene, now);
        self.overlays.iter().chain(&self.reasons).for_each(|overlay| scene.add(overlay));
        self.draw_shake(&mut scene, now);
        if let Some((winner, share)) = self.cheer_at(now) {
            for square in self.position().pieces(winner).squares() {
                scene.marks.push(Mark::Burst(
                    self.geometry.centre(square),
                    (share * CHEER_BURSTS).fract(),
                ));
            }
        }
        scene
    }

    pub(super) fn cheer_at(&self, now: f64) -> Option<(Color, f64)> {
        self.cheer.map(|(winner, since)| (winner, (now - since) / CHEER_MS)).filter(|it| it.1 < 1.0)
    }

    fn draw_selection(&self, scene: &mut Scene, now: f64) {
        let Some(held) = self.held() else { return };
        scene.tints.push((held, Tint::Selected));
        if !self.in_the_air(now) {
            scene
                .marks
                .extend(self.lit().squares().map(|lit| Mark::Target(self.geometry.centre(lit))));
        }
        match self.press.as_ref().filter(|press| press.dragging && press.holds == Some(held)) {
            Some(press) => scene.restyle(held, |sprite| {
                sprite.at = press.at;
                sprite.scale = 1.25;
            }),
            None if self.in_chain() && now < self.rests_at() => {}
            None => scene.add(&Overlay::Ring(held, Tone::Choice)),
        }
    }

    fn draw_shake(&self, scene: &mut Scene, now: f64) {
        let Some(shake) = self.shake.as_ref().filter(|shake| {
            self.position().occupied().contains(shake.square) || self.held() == Some(shake.square)
        }) else {
            return;
        };
        let share = (now - shake.since) / SHAKE_MS;
        if self.pace.still {
            // A piece that is ringed as the one to move must not also be crossed out.
            if !self.reasons.contains(&Overlay::Ring(shake.square, Tone::Rule)) {
                scene.marks.push(Mark::Refused(self.geometry.centre(shake.square)));
            }
        } else if (0.0..1.0).contains(&share) {
            let swing = share * SHAKE_SWINGS;
            let side = if (swing as u32).is_multiple_of(2) { 1.0 } else { -1.0 };
            let offset = side * arch(swing.fract()) * SHAKE_REACH * (1.0 - share * 0.7);
            scene.restyle(shake.square, |sprite| sprite.at.x += offset);
        }
    }

    /// Whether the next frame will differ from the one at `now`.
    pub fn needs_frames(&self, now: f64) -> bool {
        let shaking = |shake: &Shake| !self.pace.still && now < shake.since + SHAKE_MS;
        self.is_moving()
            || self.cheer_at(now).is_some()
            || now < self.rests_at()
            || self.shake.as_ref().is_some_and(shaking)
    }
}
