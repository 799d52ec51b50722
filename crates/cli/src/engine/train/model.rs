//! One of the engine's experts in floating point, where it can learn. It reckons in logits.

use std::array::from_fn;

use draughts_core::Position;
use draughts_core::eval::network::{
    BIAS_ROW, Block, Expert, FIRST_HEAD_ROW, HEAD_UNITS, LANES, MOST_BLOCKS, Material, ONE, ROWS,
    piece_rows,
};
use draughts_core::eval::{FULL_SCALE, SCALES};
use fastrand::Rng;

use super::layer::{Layer, Lone, Row};
use super::sample::{POINTS_PER_LOGIT, Sample, logistic};

const HALF: usize = LANES / 2;
/// One more row, which is added to every head, so that each learns from the other.
const COMMON_ROW: usize = ROWS;

#[derive(Clone)]
pub struct Model {
    blocks: Vec<Layer>,
    bonuses: [Lone; SCALES],
    /// Each drawishness factor's logarithm, never above zero.
    scales: [Lone; SCALES],
}

/// What the model made of one position, kept for learning from it.
pub struct Pass {
    /// The rows of the pieces and the bias, as the mover and the opponent see them.
    rows: Vec<[usize; 2]>,
    /// For each block and side, the clamped sums.
    sums: [[Row; 2]; MOST_BLOCKS],
}

struct Forecast {
    logit: f32,
    factor: f32,
    head: usize,
    bonus: usize,
    scale: usize,
}

impl Default for Pass {
    fn default() -> Pass {
        Pass { rows: Vec::new(), sums: [[Row::ZERO; 2]; MOST_BLOCKS] }
    }
}

/// What a weight of one in `row` is in the engine's whole numbers.
fn units(row: usize) -> f32 {
    if row < FIRST_HEAD_ROW { ONE.into() } else { POINTS_PER_LOGIT * HEAD_UNITS as f32 }
}

#[inline(always)]
fn products(sums: &[Row; 2]) -> Row {
    let mut products = Row::ZERO;
    for (products, Row(sums)) in products.0.chunks_exact_mut(HALF).zip(sums) {
        (0..HALF).for_each(|lane| products[lane] = sums[lane] * sums[lane + HALF]);
    }
    products
}

#[inline(always)]
fn whole_head(block: &Layer, head: usize) -> Row {
    let mut row = block.weights[head];
    row.add(&block.weights[COMMON_ROW]);
    row
}

impl Model {
    pub fn random(blocks: usize, random: &mut Rng) -> Model {
        let mut row = |row| match row {
            BIAS_ROW => Row([0.3; LANES]),
            _ => Row(from_fn(|_| 0.2 * random.f32() - 0.1)),
        };
        let block = |_| Layer::new((0..ROWS).map(&mut row).chain([Row::ZERO]).collect());
        let blank = [Lone::new(0.0); SCALES];
        Model { blocks: (0..blocks).map(block).collect(), bonuses: blank, scales: blank }
    }

    pub fn from_expert(expert: &Expert) -> Model {
        let block = |Block(rows): &Block| {
            let row = |row: usize| Row(rows[row].map(|it| f32::from(it) / units(row)));
            Layer::new((0..ROWS).map(row).chain([Row::ZERO]).collect())
        };
        let scale = |scale: i16| (f32::from(scale.max(1)) / FULL_SCALE as f32).ln();
        Model {
            blocks: expert.blocks.iter().map(block).collect(),
            bonuses: expert.bonuses.map(|it| Lone::new(f32::from(it) / POINTS_PER_LOGIT)),
            scales: expert.scales.map(scale).map(Lone::new),
        }
    }

    pub fn to_expert(&self) -> Expert {
        let block = |block: &Layer| {
            Block(from_fn(|at| {
                let row =
                    if at < FIRST_HEAD_ROW { block.weights[at] } else { whole_head(block, at) };
                row.0.map(|weight| (weight * units(at)).round() as i16)
            }))
        };
        let scale = |it: Lone| (it.weight.exp() * FULL_SCALE as f32).round().max(1.0) as i16;
        Expert {
            blocks: self.blocks.iter().map(block).collect(),
            bonuses: self.bonuses.map(|it| (it.weight * POINTS_PER_LOGIT).round() as i16),
            scales: self.scales.map(scale),
        }
    }

    /// Zeroes the rows of pieces that are in none of `samples`, which then take no room in the file.
    pub fn forget_unseen(&mut self, samples: &[Sample]) {
        let mut is_seen = [false; BIAS_ROW];
        for row in samples.iter().flat_map(|it| piece_rows(&it.position)).flatten() {
            is_seen[usize::from(row)] = true;
        }
        for row in (0..BIAS_ROW).filter(|&row| !is_seen[row]) {
            self.blocks.iter_mut().for_each(|block| block.weights[row] = Row::ZERO);
        }
    }

    fn forecast(&self, position: &Position, pass: &mut Pass) -> Forecast {
        pass.rows.clear();
        pass.rows.extend(piece_rows(position).map(|rows| rows.map(usize::from)));
        pass.rows.push([BIAS_ROW; 2]);
        let Material { lead, kinds, head, .. } = Material::of(position);
        let (head, mut weighed) = (FIRST_HEAD_ROW + head, Row::ZERO);
        for (block, sums) in self.blocks.iter().zip(&mut pass.sums) {
            let (mut own, mut other) = (Row::ZERO, Row::ZERO);
            for rows in &pass.rows {
                own.add(&block.weights[rows[0]]);
                other.add(&block.weights[rows[1]]);
            }
            *sums = [own, other].map(|it| Row(from_fn(|lane| it.0[lane].clamp(0.0, 1.0))));
            let (Row(products), Row(weights)) = (products(sums), whole_head(block, head));
            weighed.add(&Row(from_fn(|lane| products[lane] * weights[lane])));
        }
        let logit = lead as f32 / POINTS_PER_LOGIT + self.bonuses[kinds[0]].weight + weighed.sum();
        let scale = kinds[usize::from(logit < 0.0)];
        let factor = self.scales[scale].weight.exp();
        Forecast { logit: logit * factor, factor, head, bonus: kinds[0], scale }
    }

    /// Adds `sample` to the batch. The weights for its material learn at once, at `rate`.
    pub fn study(&mut self, sample: &Sample, rate: f32, pass: &mut Pass) {
        let Forecast { logit, factor, head, bonus, scale } = self.forecast(&sample.position, pass);
        let miss = logistic(logit) - sample.target;
        let gradient = miss * factor;
        self.bonuses[bonus].learn(gradient, rate);
        self.scales[scale].learn(miss * logit, rate);
        self.scales[scale].weight = self.scales[scale].weight.min(0.0);
        for (block, sums) in self.blocks.iter_mut().zip(&pass.sums) {
            let for_head = products(sums).times(gradient);
            block.gradients[head].add(&for_head);
            block.gradients[COMMON_ROW].add(&for_head);
            let Row(for_products) = whole_head(block, head).times(gradient);
            let own = through_products(&sums[0], &for_products[..HALF]);
            let other = through_products(&sums[1], &for_products[HALF..]);
            for rows in &pass.rows {
                block.gradients[rows[0]].add(&own);
                block.gradients[rows[1]].add(&other);
            }
        }
    }

    /// Learns from the batch.
    pub fn step(&mut self, rate: f32) {
        self.blocks.iter_mut().for_each(|block| block.step(rate));
    }
}

/// The gradients of one side's sums, given those of its products.
#[inline(always)]
fn through_products(Row(sums): &Row, gradients: &[f32]) -> Row {
    let unclamped = |sum: f32, gradient| if sum > 0.0 && sum < 1.0 { gradient } else { 0.0 };
    let mut row = Row::ZERO;
    for (lane, gradient) in gradients[..HALF].iter().enumerate() {
        row.0[lane] = unclamped(sums[lane], gradient * sums[lane + HALF]);
        row.0[lane + HALF] = unclamped(sums[lane + HALF], gradient * sums[lane]);
    }
    row
}

#[cfg(test)]
mod tests {
    use draughts_core::Variant;
    use draughts_core::eval::Weights;
    use draughts_core::eval::network::Network;

    use super::*;

    #[test]
    fn the_engine_scores_as_the_model_does_and_its_file_gives_the_model_back() {
        for variant in Variant::ALL {
            let (mut random, mut pass) = (Rng::with_seed(1), Pass::default());
            let mut model = Model::random(2, &mut random);
            let mut played = vec![Position::start(variant)];
            while let Some(&last) = played.last().filter(|_| played.len() < 150)
                && let Some(next) = random.choice(last.legal_moves())
            {
                played.push(last.play(next));
            }
            let sample = |&position| Sample { position, target: random.f32() };
            let samples = Vec::from_iter(played.iter().map(sample));
            for sample in &samples {
                model.study(sample, 0.2, &mut pass);
                model.step(0.003);
            }
            model.forget_unseen(&samples);
            let encode = |model: &Model| {
                Weights::encode_network(variant, &Network(Box::new(from_fn(|_| model.to_expert()))))
            };
            let file = encode(&model);
            let weights = Weights::decode(variant, &file).unwrap();
            for position in played.iter().filter(|it| Material::of(it).rout == 0) {
                let points = model.forecast(position, &mut pass).logit * POINTS_PER_LOGIT;
                let gap = (points - weights.evaluate(position) as f32).abs();
                assert!(gap < 5.0 + points.abs() / 10.0, "{points} by {gap}");
            }
            assert!(encode(&Model::from_expert(&weights.network().unwrap().0[0])) == file);
        }
    }
}
