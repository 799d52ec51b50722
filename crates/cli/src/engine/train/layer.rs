//! Rows of weights that learn by Adam, a batch of gradients at a time.

use std::array::from_fn;

use draughts_core::eval::network::LANES;

/// The share of each weight lost in a step, as a multiple of the rate.
const DECAY: f32 = 0.02;
/// Keeps the engine's 16-bit sums from overflowing.
const LIMIT: f32 = 2.0;
/// Keeps an unused weight's averages clear of subnormal numbers, which are very slow.
const TINY: f32 = 1e-20;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; LANES]);

impl Row {
    pub const ZERO: Row = Row([0.0; LANES]);

    #[inline(always)]
    pub fn add(&mut self, other: &Row) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, term)| *sum += term);
    }

    #[inline(always)]
    pub fn times(&self, factor: f32) -> Row {
        Row(from_fn(|lane| self.0[lane] * factor))
    }

    /// Folds in halves, which unlike a running sum can use the processor's vectors.
    #[inline(always)]
    pub fn sum(mut self) -> f32 {
        for half in [32, 16, 8, 4, 2, 1] {
            (0..half).for_each(|lane| self.0[lane] += self.0[lane + half]);
        }
        self.0[0]
    }
}

#[derive(Clone)]
pub struct Layer {
    pub weights: Vec<Row>,
    pub gradients: Vec<Row>,
    /// Running averages of the gradients, and of their squares.
    averages: Vec<[Row; 2]>,
}

impl Layer {
    pub fn new(weights: Vec<Row>) -> Layer {
        let rows = weights.len();
        Layer { weights, gradients: vec![Row::ZERO; rows], averages: vec![[Row::ZERO; 2]; rows] }
    }

    pub fn step(&mut self, rate: f32) {
        let rows = self.weights.iter_mut().zip(&mut self.gradients).zip(&mut self.averages);
        for ((Row(weights), gradients), [Row(mean), Row(square)]) in rows {
            let Row(gradients) = std::mem::replace(gradients, Row::ZERO);
            for lane in 0..LANES {
                mean[lane] = 0.9 * mean[lane] + 0.1 * gradients[lane] + TINY;
                square[lane] = 0.999 * square[lane] + 0.001 * gradients[lane].powi(2) + TINY;
                let change = DECAY * weights[lane] + mean[lane] / (square[lane].sqrt() + 1e-4);
                weights[lane] = (weights[lane] - rate * change).clamp(-LIMIT, LIMIT);
            }
        }
    }
}

/// A weight that is used too seldom for batches, and learns at each use by Adagrad.
#[derive(Clone, Copy)]
pub struct Lone {
    pub weight: f32,
    /// The squared gradients so far.
    travelled: f32,
}

impl Lone {
    pub fn new(weight: f32) -> Lone {
        Lone { weight, travelled: 0.3 }
    }

    pub fn learn(&mut self, gradient: f32, rate: f32) {
        self.travelled += gradient * gradient;
        self.weight -= rate * gradient / self.travelled.sqrt();
    }
}
