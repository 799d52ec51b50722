//! What a position is worth to the side to move, at about 100 to a man.

mod built_in;
mod features;
mod measures;
#[doc(hidden)]
pub mod network;
mod packing;
mod patterns;
mod unpacking;
mod weights;

pub use built_in::built_in;
pub(crate) use features::exposed;
pub use features::{Features, SCALES, UNITS_PER_POINT, feature_count, halves, mirror};
pub use unpacking::Unpacking;
pub(crate) use weights::Evaluator;
pub use weights::{FULL_SCALE, Weights};
