//! An opponent's animal, minted on a coin.

use draughts_core::coach::Rank;

use super::node::{Node, Picture, div, node};
use crate::context::Context;
use crate::event::Effect;
use crate::portraits::{DULL, alloy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mint {
    Bright,
    /// Not reached yet.
    Dull,
}

/// A square element of class `portrait`, which its place in the page gives a width. The coin is
/// blank until the drawings have come.
pub fn portrait(rank: Rank, mint: Mint, context: &Context) -> Node {
    let alloy = if mint == Mint::Dull { DULL } else { alloy(rank) };
    let index = usize::from(rank.number() - 1);
    let drawing = context.portraits.ready().map(|drawings| drawings[index].clone());
    let picture = Some(Box::new(Picture::Portrait(alloy, drawing)));
    div("portrait")
        .state("aria-hidden", true)
        .attr("data-animal", rank.name())
        .flag("data-dull", mint == Mint::Dull)
        .child(Node { picture, ..node("canvas", "") })
}

/// A screen calls this when it is shown, if it has portraits.
pub fn want(context: &mut Context) {
    if context.portraits.want() {
        context.effects.push(Effect::FetchPortraits);
    }
}
