//! Where the search looks less hard: margins in points, and reductions in moves.

use super::ordering::Step;
use crate::eval::exposed;
use crate::rules::Position;

/// Up to this depth the look of a position may settle it.
const NEAR_HORIZON: i32 = 4;

/// Whether answering a threat at the horizon could carry `standing` into or out of the window.
#[inline(always)]
pub(super) fn is_close(standing: i32, alpha: i32, beta: i32) -> bool {
    standing + 15 > alpha && standing - 40 < beta
}

/// What a mover so far above `beta` can be trusted to keep, unless it must give something away.
#[inline(always)]
pub(super) fn safe_lead(position: &Position, standing: i32, depth: i32, beta: i32) -> Option<i32> {
    let danger = if position.can_capture(!position.turn) { 50 } else { 0 };
    let kept = standing - danger - 18 * depth;
    (depth <= NEAR_HORIZON && kept - 15 >= beta && can_wait(position)).then_some(kept)
}

#[inline(always)]
fn can_wait(position: &Position) -> bool {
    let [(short, _), (long, _)] = position.man_steps(position.turn);
    let exposed = exposed(position, position.turn);
    short & !exposed[0] | long & !exposed[1] != 0
        || !position.king_targets(position.kings(position.turn)).is_empty()
}

/// The most that a step which forces nothing is likely to reach, near the horizon.
#[inline(always)]
pub(super) fn quiet_ceiling(standing: i32, depth: i32) -> Option<i32> {
    (depth <= NEAR_HORIZON).then_some(standing + 20 + 25 * depth)
}

/// A shallow depth, and the margin over `beta` at which a search to it stands in for a full one.
/// Passing, the test that chess programs use, is no good where zugzwang is everywhere.
#[inline(always)]
pub(super) fn trial(standing: i32, depth: i32, beta: i32) -> Option<(i32, i32)> {
    (depth >= 3 && standing >= beta - 20).then_some((depth * 2 / 5, 2 + 5 * depth))
}

/// How much less deeply to look at the step that comes `turn`th in the order.
#[inline(always)]
pub(super) fn reduction(step: Step, depth: i32, turn: usize, principal: bool) -> i32 {
    if depth < 3 || turn == 0 {
        return 0;
    }
    let quarter_log = |number: u32| number.pow(4).ilog2() as i32;
    let lateness = quarter_log(depth as u32) * quarter_log(turn as u32 + 1);
    let sixty_fourths = 40 + lateness - step.merit() / 340 - if principal { 48 } else { 0 };
    (sixty_fourths / 64).clamp(0, depth - 2)
}
