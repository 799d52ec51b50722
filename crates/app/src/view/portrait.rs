//! An opponent's animal, minted on a coin.

use draughts_core::coach::Rank;

use super::node::{Node, div};
use crate::context::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mint {
    Bright,
    /// Not reached yet.
    Dull,
}

/// A square element of class `portrait`, which its place in the page gives a width.
pub fn portrait(rank: Rank, mint: Mint, _: &Context) -> Node {
    div("portrait").attr("data-animal", rank.name()).flag("data-dull", mint == Mint::Dull)
}

/// A screen calls this when it is shown, if it has portraits.
pub fn want(_: &mut Context) {}
