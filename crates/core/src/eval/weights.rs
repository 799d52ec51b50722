//! One game's learned evaluation, of either kind, and how a search uses it.

use super::network::{self, EXPERTS, Network, Sums};
use super::patterns::{self, Patterns};
use super::{SCALES, built_in};
use crate::envelope::Format;
use crate::rules::{Position, Rules, Variant, with_rules};

/// The drawishness factor that leaves a score as it is.
#[doc(hidden)]
pub const FULL_SCALE: i32 = 64;
const LIMIT: i32 = 5000;

/// One game's learned evaluation.
#[derive(Clone)]
pub struct Weights {
    pub(crate) variant: Variant,
    pub(super) learned: Learned,
}

#[derive(Clone)]
pub(super) enum Learned {
    Patterns(Box<Patterns>),
    Network(Network),
}

impl Weights {
    /// The version 1 file for these opening and ending weights, one pair for each of
    /// [`feature_count`](super::feature_count) features, and these drawishness factors out of
    /// [`FULL_SCALE`].
    #[doc(hidden)]
    pub fn encode(variant: Variant, weights: &[[i16; 2]], scales: &[u8; SCALES]) -> Vec<u8> {
        file(&patterns::FORMAT, variant, &Patterns::bytes(weights, scales))
    }

    #[doc(hidden)]
    pub fn encode_network(variant: Variant, network: &Network) -> Vec<u8> {
        file(&network::FORMAT, variant, &network.bytes())
    }

    #[doc(hidden)]
    pub fn network(&self) -> Option<&Network> {
        match &self.learned {
            Learned::Network(network) => Some(network),
            Learned::Patterns(_) => None,
        }
    }

    /// Judges a position of this game for the side to move, without looking at captures.
    pub fn evaluate(&self, position: &Position) -> i32 {
        with_rules!(self.variant, R => Evaluator::new(Some(self)).score::<R>(position))
    }
}

fn file(format: &Format, variant: Variant, bytes: &[u8]) -> Vec<u8> {
    format.seal(variant, &miniz_oxide::deflate::compress_to_vec(bytes, 9))
}

/// Judges one position after another, and is quickest when each is like the last.
pub(crate) struct Evaluator<'a> {
    learned: Option<&'a Learned>,
    sums: [Sums; EXPERTS],
}

impl<'a> Evaluator<'a> {
    /// With no `weights` it is the built-in evaluation.
    pub fn new(weights: Option<&'a Weights>) -> Evaluator<'a> {
        let network = weights.and_then(Weights::network);
        let blocks = |expert: usize| network.map_or(&[][..], |it| &it.0[expert].blocks);
        let sums = std::array::from_fn(|expert| Sums::of_empty_board(blocks(expert)));
        Evaluator { learned: weights.map(|it| &it.learned), sums }
    }

    #[inline(always)]
    pub fn score<R: Rules>(&mut self, position: &Position) -> i32 {
        let score = match self.learned {
            Some(Learned::Network(network)) => network.score::<R>(&mut self.sums, position),
            Some(Learned::Patterns(patterns)) => patterns.score::<R>(position),
            None => built_in(position),
        };
        score.clamp(-LIMIT, LIMIT)
    }
}
