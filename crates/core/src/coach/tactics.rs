//! Forced sequences, found by counting material alone.
//!
//! The attacker only captures, offers or (once) threatens, and may stop when it likes. The defender
//! tries everything. So a line found here holds against every defence, and has no idle moves.

use super::line::{Line, REAL_GAIN, material};
use crate::{Color, Move, Position, Square};

const WIN: i32 = 100_000;
/// Positions that one question may visit: a millisecond or two, so that slices stay short.
const BUDGET: i32 = 6_000;
/// Captures are played out this far past the budget. On a board full of kings they never end.
const OVERDRAFT: i32 = 6_000;
/// Below every real value, so that a sequence which could not be followed is never chosen.
const UNSETTLED: i32 = -2 * WIN;
const MOST_OFFERS: u8 = 6;
const MOST_OFFERS_WITH_A_THREAT: u8 = 1;
/// No sequence that a person could follow goes further into debt.
const DEEPEST_DEBT: i32 = 650;
const LONGEST_RUN: u8 = 4;

/// The quiet moves that the attacker may still make.
#[derive(Clone, Copy)]
struct Allowance {
    offers: u8,
    threat: bool,
}

struct Solver {
    attacker: Color,
    material_at_start: i32,
    budget: i32,
    /// Whether one more offer would have been of use.
    ran_out_of_offers: bool,
}

/// The sequence from `start` that gains most for `attacker`, whoever is to move. With nothing to
/// gain it is the captures that are pending, if any; or no move, if they are too many to follow.
/// It takes a few milliseconds at most.
pub fn forced_line(start: &Position, attacker: Color) -> Line {
    let mut best = (UNSETTLED, Line::new(start, &[]));
    for threat in [false, true] {
        let material_at_start = material(start, attacker);
        let mut solver =
            Solver { attacker, material_at_start, budget: BUDGET, ran_out_of_offers: false };
        // Short sequences first, so that a spent budget loses only the long ones.
        for offers in 1..=if threat { MOST_OFFERS_WITH_A_THREAT } else { MOST_OFFERS } {
            let mut backwards = Vec::new();
            let allowance = Allowance { offers, threat };
            let value = solver.search(start, allowance, best.0, 2 * WIN, &mut backwards);
            if value > best.0 && (!threat || value >= REAL_GAIN / 2) {
                backwards.reverse();
                best = (value, Line { start: *start, moves: backwards });
            }
            if !std::mem::take(&mut solver.ran_out_of_offers) {
                break;
            }
        }
        if best.0 >= REAL_GAIN / 2 {
            break;
        }
    }
    best.1
}

/// `played`, then the sequence that gains most for `attacker`.
pub(super) fn line_after(before: &Position, played: Move, attacker: Color) -> Line {
    forced_line(&before.play(played), attacker).led_by(before, played)
}

/// Whether `line` pays `side`, and the opponent cannot force it all back straight afterwards.
pub(super) fn wins(line: &Line, side: Color) -> bool {
    line.pays(side) && {
        let mut whole = forced_line(&line.end(), !side);
        whole.start = line.start;
        whole.moves = [&line.moves[..], &whole.moves].concat();
        !whole.end().must_capture() && whole.pays(side)
    }
}

/// How `played` loses material by force, if it does.
pub(super) fn punishment(before: &Position, played: Move) -> Option<Line> {
    let line = line_after(before, played, !before.turn);
    wins(&line, !before.turn).then_some(line)
}

impl Solver {
    /// The attacker's gain, exact between `alpha` and `beta`, with its moves last to first.
    fn search(
        &mut self,
        position: &Position,
        mut allowance: Allowance,
        mut alpha: i32,
        mut beta: i32,
        backwards: &mut Vec<Move>,
    ) -> i32 {
        self.budget -= 1;
        if self.budget < -OVERDRAFT {
            return UNSETTLED;
        }
        let attacking = position.turn == self.attacker;
        let moves = position.legal_moves();
        let Some(first) = moves.first() else { return if attacking { -WIN } else { WIN } };
        let gain = material(position, self.attacker) - self.material_at_start;
        let mut best = if attacking { UNSETTLED } else { 2 * WIN };
        if !first.is_capture() {
            let threatened = !attacking && allowance.threat && position.can_capture(self.attacker);
            if !(attacking || threatened) || self.budget < 0 || gain < -DEEPEST_DEBT {
                return gain;
            }
            allowance.threat &= attacking;
            best = if attacking { gain } else { best };
            // The attacker can stop here, so nothing below this gain matters.
            alpha = alpha.max(gain);
        }
        for &next in &moves {
            if alpha >= beta {
                break;
            }
            let after = position.play(next);
            let mut left = allowance;
            // A point for each quiet move keeps the attacker's line short.
            let cost = i32::from(attacking && !next.is_capture());
            if cost == 1 && !self.forces(position, next, &after, &mut left) {
                continue;
            }
            let mut rest = Vec::new();
            let value = self.search(&after, left, alpha + cost, beta + cost, &mut rest) - cost;
            if if attacking { value > best } else { value < best } {
                best = value;
                if alpha < value && value < beta {
                    rest.push(next);
                    *backwards = rest;
                }
                (alpha, beta) =
                    if attacking { (alpha.max(value), beta) } else { (alpha, beta.min(value)) };
            }
        }
        if first.is_capture() || best > gain {
            return best;
        }
        backwards.clear();
        gain
    }

    /// Whether the attacker's `step` is an offer or a threat that `left` still allows.
    fn forces(
        &mut self,
        before: &Position,
        step: Move,
        after: &Position,
        left: &mut Allowance,
    ) -> bool {
        if !after.must_capture() {
            return left.threat && !before.crowns(step) && after.can_capture(self.attacker);
        }
        let allowed = left.offers > 0;
        self.ran_out_of_offers |= !allowed;
        left.offers = left.offers.saturating_sub(1);
        allowed
    }
}

/// How the man that `played` moves is crowned, if no defence can stop it or capture on the way.
pub(super) fn run_to_crown(before: &Position, played: Move) -> Option<Line> {
    let far_row = before.variant.crowning_row(before.turn).first()?.row();
    let rows = played.to.row().abs_diff(far_row);
    if before.kings.contains(played.from) || rows >= LONGEST_RUN {
        return None;
    }
    let mut moves = run(&before.play(played), played.to, rows + 1, &mut { BUDGET })?;
    moves.push(played);
    moves.reverse();
    Some(Line { start: *before, moves })
}

/// The runner's way against the defender, who is to move, last move first.
fn run(position: &Position, man: Square, moves_left: u8, budget: &mut i32) -> Option<Vec<Move>> {
    *budget -= 1;
    if position.must_capture() || *budget < 0 {
        return None;
    }
    if position.kings.contains(man) {
        return Some(Vec::new());
    }
    let moves_left = moves_left.checked_sub(1)?;
    let mut plainest: Option<Vec<Move>> = None;
    for &defence in &position.legal_moves() {
        let after = position.play(defence);
        let mut way = after.legal_moves().iter().find_map(|&next| {
            let man = if next.from == man { next.to } else { next.is_capture().then_some(man)? };
            let mut way = run(&after.play(next), man, moves_left, budget)?;
            way.push(next);
            Some(way)
        })?;
        way.push(defence);
        if plainest.is_none() || !after.must_capture() {
            plainest = Some(way);
        }
    }
    plainest
}
