//! Logistic regression from positions to expected results, by Adagrad with a pull towards zero.
//!
//! Each weight is a sum of parts, so that few games go far. One is shared, negated, with the
//! feature's mirror image. Two more are shared by all windows with the same upper or lower half.
//! The last is the feature's own and learns what having the move adds.

use draughts_core::eval::{
    FULL_SCALE, Features, SCALES, UNITS_PER_POINT, Weights, feature_count, halves, mirror,
};
use draughts_core::{Position, Variant};
use fastrand::Rng;

/// The lead, in points, that multiplies the odds by e.
const POINTS_PER_LOGIT: f32 = 50.0;
const EPOCHS: usize = 3;
const RATE: f32 = 0.1;
/// How hard each kind of part is pulled towards zero.
const OWN_PULL: f32 = 40.0;
const SHARED_PULL: f32 = 20.0;
const SCALE_PULL: f32 = 3.0;

pub struct Sample {
    pub position: Position,
    /// The mover's expected share of the point.
    pub target: f32,
}

pub fn expected_result(score: i32) -> f32 {
    logistic(score as f32 / POINTS_PER_LOGIT)
}

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// An opening and an ending weight, in logits.
#[derive(Clone, Copy)]
struct Part {
    weights: [f32; 2],
    /// The squared gradients so far.
    travelled: f32,
    /// The pull towards zero at each use, so that an epoch's total is the same for every part.
    pull: f32,
}

impl Part {
    const NEW: Part = Part { weights: [0.0; 2], travelled: 0.3, pull: 0.0 };

    fn learn(&mut self, gradient: [f32; 2], rate: f32) {
        self.travelled += gradient[0] * gradient[0] + gradient[1] * gradient[1];
        let step = rate / self.travelled.sqrt();
        let shrink = 1.0 / (1.0 + step * self.pull);
        for (weight, gradient) in self.weights.iter_mut().zip(gradient) {
            *weight = (*weight - step * gradient) * shrink;
        }
    }
}

/// A shared part's place, and the sign with which a feature uses it.
type Link = (u32, f32);

pub struct Model {
    variant: Variant,
    own: Vec<Part>,
    /// The parts shared with a mirror image, then those shared by windows with a half alike.
    shared: Vec<Part>,
    links: Vec<[Link; 3]>,
    /// The first weight is the drawishness factor's logarithm, never above zero.
    scales: Vec<Part>,
}

/// The model's view of one position.
struct Forecast {
    logit: f32,
    scale: usize,
    /// How much the logit moves with an opening and with an ending weight.
    leverage: [f32; 2],
}

pub fn fit(variant: Variant, samples: &mut [Sample], random: &mut Rng) -> Model {
    let mut model = Model::new(variant, samples);
    let mut features = Vec::new();
    for epoch in 0..EPOCHS {
        for last in 1..samples.len() {
            samples.swap(last, random.u64(..=last as u64) as usize);
        }
        for (done, sample) in samples.iter().enumerate() {
            let progress = (epoch as f32 + done as f32 / samples.len() as f32) / EPOCHS as f32;
            model.learn(sample, RATE * (1.0 - progress), &mut features);
        }
    }
    model
}

impl Model {
    fn new(variant: Variant, samples: &[Sample]) -> Model {
        let count = feature_count(variant);
        let link = |first: usize, feature: usize| {
            let image = mirror(variant, feature);
            ((first + feature.min(image)) as u32, (image as i32 - feature as i32).signum() as f32)
        };
        let links_of = |feature: usize| {
            let unused = [(count as u32, 0.0); 2];
            let [upper, lower] = halves(feature).map_or(unused, |it| it.map(|it| link(count, it)));
            [link(0, feature), upper, lower]
        };
        let links: Vec<_> = (0..count).map(links_of).collect();
        let (mut uses, mut shared_uses) = (vec![0.0; count], vec![0.0; 2 * count]);
        let mut scale_uses = vec![0.0; SCALES];
        for sample in samples {
            let summary = Features::of(&sample.position, |feature| uses[feature] += 1.0);
            scale_uses[summary.scales[usize::from(sample.target < 0.5)]] += 1.0;
        }
        for (links, uses) in links.iter().zip(&uses) {
            links.iter().for_each(|&(part, _)| shared_uses[part as usize] += uses);
        }
        let parts = |uses: &[f64], pull: f32| {
            uses.iter()
                .map(|uses| Part { pull: pull / uses.max(1.0) as f32, ..Part::NEW })
                .collect()
        };
        let (own, shared) = (parts(&uses, OWN_PULL), parts(&shared_uses, SHARED_PULL));
        Model { variant, own, shared, links, scales: parts(&scale_uses, SCALE_PULL) }
    }

    fn weights(&self, feature: usize) -> [f32; 2] {
        self.links[feature].iter().fold(self.own[feature].weights, |sum, &(part, sign)| {
            let [early, late] = self.shared[part as usize].weights;
            [sum[0] + sign * early, sum[1] + sign * late]
        })
    }

    fn forecast(&self, position: &Position, features: &mut Vec<usize>) -> Forecast {
        features.clear();
        let summary = Features::of(position, |feature| features.push(feature));
        let opening = summary.phase as f32 / Features::PHASES as f32;
        let mut logit = summary.material as f32 / POINTS_PER_LOGIT;
        for &feature in features.iter() {
            let [early, late] = self.weights(feature);
            logit += late + opening * (early - late);
        }
        let scale = summary.scales[usize::from(logit < 0.0)];
        let factor = self.scales[scale].weights[0].exp();
        let leverage = [factor * opening, factor * (1.0 - opening)];
        Forecast { logit: logit * factor, scale, leverage }
    }

    fn learn(&mut self, sample: &Sample, rate: f32, features: &mut Vec<usize>) {
        let forecast = self.forecast(&sample.position, features);
        let miss = logistic(forecast.logit) - sample.target;
        let gradient = forecast.leverage.map(|leverage| miss * leverage);
        for &feature in features.iter() {
            self.own[feature].learn(gradient, rate / 2.0);
            for (part, sign) in self.links[feature] {
                self.shared[part as usize].learn(gradient.map(|it| sign * it), rate);
            }
        }
        let scale = &mut self.scales[forecast.scale];
        scale.learn([miss * forecast.logit, 0.0], 2.0 * rate);
        scale.weights[0] = scale.weights[0].min(0.0);
    }

    /// The mean squared error of the expected results.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let mut features = Vec::new();
        let squared = |sample: &Sample| {
            let logit = self.forecast(&sample.position, &mut features).logit;
            f64::from(logistic(logit) - sample.target).powi(2)
        };
        samples.iter().map(squared).sum::<f64>() / samples.len().max(1) as f64
    }

    pub fn encode(&self) -> Vec<u8> {
        let units = |logit: f32| (logit * POINTS_PER_LOGIT * UNITS_PER_POINT as f32).round() as i16;
        let weights: Vec<_> =
            (0..self.own.len()).map(|feature| self.weights(feature).map(units)).collect();
        let factor = |scale: usize| self.scales[scale].weights[0].exp() * FULL_SCALE as f32;
        let scales = std::array::from_fn(|scale| factor(scale).round().max(1.0) as u8);
        Weights::encode(self.variant, &weights, &scales)
    }
}
