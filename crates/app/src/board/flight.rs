//! One move's animation, hop by hop.

use draughts_core::rules::Hop;
use draughts_core::{Position, Route, Square};

use super::fanfare::Flourish;
use super::scene::{Mark, Scene};
use crate::sound::Sound;

const STEP_MS: f64 = 200.0;
const JUMP_MS: f64 = 300.0;
/// Added for each square that a flying king crosses.
const PER_SQUARE_MS: f64 = 25.0;
/// The board waits this long for the taken pieces to get clear of it.
const FADE_MS: f64 = 200.0;
const CROWNING_MS: f64 = 560.0;
/// A chain that ends the game is called out before the result is.
const LAST_CHAIN_MS: f64 = 850.0;
const JUMPED_OPACITY: f64 = 0.48;

/// How animations run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// Multiplies every duration.
    pub slowness: f64,
    /// Pieces appear on each landing square in turn and never glide.
    pub still: bool,
}

struct Leg {
    start: f64,
    end: f64,
}

/// A move under way. Hops are added as the player makes them, or all at once.
pub(super) struct Flight {
    before: Position,
    route: Route,
    legs: Vec<Leg>,
    pace: Pace,
    /// The move is whole, so the jumped pieces leave after the last hop.
    finished: bool,
    legs_heard: usize,
    /// It is a chain that ends the game, and nobody has tapped its moment away.
    pub lingers: bool,
}

impl Flight {
    pub fn new(before: Position, from: Square, pace: Pace) -> Flight {
        let route = Route { from, hops: Vec::new() };
        Flight {
            before,
            route,
            legs: Vec::new(),
            pace,
            finished: false,
            legs_heard: 0,
            lingers: false,
        }
    }

    /// Queues a hop. A piece that was `carried` there by hand is already on the square.
    pub fn add(&mut self, hop: Hop, now: f64, carried: bool) {
        if carried {
            self.legs.iter_mut().for_each(|leg| leg.end = leg.end.min(now));
        }
        let start = now.max(self.lands_at());
        let (base, reach) = if hop.jumped.is_some() { (JUMP_MS, 2) } else { (STEP_MS, 1) };
        let extra = self.route.to().row().abs_diff(hop.to.row()).saturating_sub(reach);
        let duration = (base + PER_SQUARE_MS * f64::from(extra)) * self.pace.slowness;
        self.legs.push(Leg { start, end: if carried { start } else { start + duration } });
        self.route.hops.push(hop);
    }

    pub fn finish(&mut self) {
        self.finished = true;
        self.lingers =
            self.legs.len() > 1 && self.before.play(self.route.to_move()).legal_moves().is_empty();
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn lands_at(&self) -> f64 {
        self.legs.last().map_or(0.0, |leg| leg.end)
    }

    /// When nothing more moves.
    pub fn rests_at(&self) -> f64 {
        let settling = match () {
            () if self.lingers => LAST_CHAIN_MS,
            () if self.crowns() => CROWNING_MS,
            () if self.finished && self.route.to_move().is_capture() => FADE_MS,
            () => 0.0,
        };
        self.lands_at() + settling * self.pace.slowness
    }

    fn crowns(&self) -> bool {
        self.finished && self.before.crowns(self.route.to_move())
    }

    /// The sound of a landing that has happened since the last call.
    pub fn next_sound(&mut self, now: f64) -> Option<Sound> {
        self.legs.get(self.legs_heard).filter(|leg| leg.end <= now)?;
        self.legs_heard += 1;
        Some(match self.route.hops[self.legs_heard - 1].jumped {
            _ if self.legs_heard == self.legs.len() && self.crowns() => Sound::Crown,
            Some(_) => Sound::Jump(self.legs_heard),
            None => Sound::Step,
        })
    }

    /// Whether the move is whole and its last landing has been heard.
    pub fn has_landed(&self) -> bool {
        self.finished && self.legs_heard == self.legs.len()
    }

    /// What the latest landing sets off, if anything.
    pub fn flourish(&self) -> Option<Flourish> {
        let hops = &self.route.hops[..self.legs_heard];
        let jumped = hops.iter().filter_map(|hop| hop.jumped);
        let leaving = jumped.clone().filter(|_| self.has_landed());
        let flourish = Flourish {
            by: self.before.turn(),
            at: hops.last()?.to,
            jumps: jumped.count(),
            crowned: self.has_landed() && self.crowns(),
            taken: leaving.filter_map(|at| Some((at, self.before.piece_at(at)?))).collect(),
        };
        (flourish.jumps > 1 || flourish.crowned || !flourish.taken.is_empty()).then_some(flourish)
    }

    /// Draws the move at `now` into a scene of the position before it.
    pub fn draw(&self, scene: &mut Scene, now: f64) {
        let Some(mut mover) = scene.lift(self.route.from) else { return };
        let settled_ms = (now - self.lands_at()).max(0.0) / self.pace.slowness;
        let moves = !self.pace.still;
        let fade = if self.finished && moves { (settled_ms / FADE_MS).min(1.0) } else { 0.0 };
        let mut trail = vec![mover.at];
        for (hop, leg) in self.route.hops.iter().zip(&self.legs) {
            let share =
                if now >= leg.end { 1.0 } else { (now - leg.start) / (leg.end - leg.start) };
            if share <= 0.0 {
                break;
            }
            let share = if moves { share } else { 1.0 };
            mover.at = mover.at.towards(scene.geometry.centre(hop.to), ease(share));
            mover.scale = 1.0 + arch(share) * if hop.jumped.is_some() { 0.3 } else { 0.07 };
            trail.push(mover.at);
            if let Some(jumped) = hop.jumped.filter(|_| share > 0.5) {
                scene.restyle(jumped, |sprite| sprite.opacity = JUMPED_OPACITY);
                // From here the page flies it to its taker's stack.
                if self.has_landed() && (moves || settled_ms >= FADE_MS) {
                    scene.lift(jumped);
                }
            }
        }
        if self.route.to_move().is_capture() && fade < 1.0 {
            scene.marks.push(Mark::Trail(trail));
        }
        if self.crowns() && now >= self.lands_at() {
            let share = if moves { (settled_ms / CROWNING_MS).min(1.0) } else { 1.0 };
            let spin = (share / 0.6).min(1.0);
            mover.piece.king = spin >= 0.5;
            mover.width = (1.0 - arch(spin)).max(0.06);
            mover.scale = 1.0 + 0.3 * arch(share);
            scene.marks.push(Mark::Burst(mover.at, if moves { share } else { 0.4 }));
        }
        scene.sprites.push(mover);
    }

    pub fn before(&self) -> &Position {
        &self.before
    }
}

fn ease(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

/// Rises from zero to one and back.
pub(super) fn arch(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}
