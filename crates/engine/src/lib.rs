//! The questions that the page asks its engine, and the [`Service`] that answers them in slices.
//!
//! The page uses only [`protocol`] and [`DataName`], so the search stays out of its download.

mod data;
mod needs;
mod pondering;
pub mod protocol;
mod service;
mod work;

pub use data::DataName;
pub use needs::TableUse;
pub use pondering::Spare;
pub use service::{Output, Service};
