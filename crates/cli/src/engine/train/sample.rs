//! A position to learn from, and how points stand to results.

use draughts_core::Position;
use draughts_core::eval::Weights;

/// The lead, in points, that multiplies the odds by e.
pub const POINTS_PER_LOGIT: f32 = 50.0;

pub struct Sample {
    pub position: Position,
    /// The mover's expected share of the point.
    pub target: f32,
}

pub fn expected_result(score: i32) -> f32 {
    logistic(score as f32 / POINTS_PER_LOGIT)
}

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The mean squared error of the results that `weights` expect, over some of many samples.
pub fn error(weights: &Weights, samples: &[Sample]) -> f64 {
    let miss = |it: &Sample| expected_result(weights.evaluate(&it.position)) - it.target;
    let some = samples.iter().step_by(1 + samples.len() / 500_000);
    some.clone().map(|it| f64::from(miss(it)).powi(2)).sum::<f64>() / some.len().max(1) as f64
}
