//! Fits a network to the samples by gradient descent, at a rate that falls to nothing.

use clap::value_parser;
use draughts_core::eval::network::{EXPERTS, MOST_BLOCKS, Material, Network};
use fastrand::Rng;
use rayon::prelude::*;

use super::model::{Model, Pass};
use super::sample::Sample;

const BATCH: usize = 1024;
/// The first rates at full pace.
const RATE: f32 = 0.003;
const MATERIAL_RATE: f32 = 0.2;
/// The rate rises over this many first batches, while Adam's averages fill.
const WARM_UP: f32 = 200.0;

#[derive(clap::Args, Clone, Copy)]
pub struct Options {
    /// Each expert's width, in blocks of 64
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(1..=MOST_BLOCKS as i64))]
    pub blocks: u8,
    /// How many times each fit goes through its positions
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(1..=1000))]
    pub epochs: u32,
    /// The learning rate, as a percentage of the usual; a low one keeps more of what is known
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u8).range(1..=100))]
    pub pace: u8,
}

/// Each expert learns from the positions of its stage. It begins as it is in `start`, if that has
/// so many `blocks`, and otherwise as one model that has gone through them all.
pub fn fit(
    start: Option<&Network>,
    samples: &mut [Sample],
    options: Options,
    random: &mut Rng,
) -> Network {
    let (blocks, epochs) = (usize::from(options.blocks), options.epochs);
    let start = start.filter(|network| network.0[0].blocks.len() == blocks);
    let mut models = match start {
        Some(network) => network.0.iter().map(Model::from_expert).collect(),
        None => {
            let mut common = Model::random(blocks, random);
            descend(
                &mut common,
                samples,
                Options { epochs: epochs.div_ceil(2), ..options },
                random,
            );
            vec![common; EXPERTS]
        }
    };
    let stage = |sample: &Sample| Material::of(&sample.position).expert;
    samples.sort_unstable_by_key(stage);
    let mut shares: [&mut [Sample]; EXPERTS] = Default::default();
    for share in samples.chunk_by_mut(|one, next| stage(one) == stage(next)) {
        let expert = stage(&share[0]);
        shares[expert] = share;
    }
    let seed = random.u64(..);
    models.par_iter_mut().zip(shares).for_each(|(model, share)| {
        descend(model, share, options, &mut Rng::with_seed(seed));
        if start.is_none() {
            model.forget_unseen(share);
        }
    });
    Network(Box::new(std::array::from_fn(|expert| models[expert].to_expert())))
}

fn descend(model: &mut Model, samples: &mut [Sample], options: Options, random: &mut Rng) {
    random.shuffle(samples);
    let batches = options.epochs as usize * samples.len().div_ceil(BATCH);
    let mut pass = Pass::default();
    for (done, batch) in samples.chunks(BATCH).cycle().take(batches).enumerate() {
        let left = (1.0 - done as f32 / batches as f32) * (f32::from(options.pace) / 100.0);
        batch.iter().for_each(|sample| model.study(sample, MATERIAL_RATE * left, &mut pass));
        model.step(RATE * left * ((done + 1) as f32 / WARM_UP).min(1.0));
    }
}
