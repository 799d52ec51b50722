//! The elements that a chain, a crowning and a result are shown with. The stylesheets move them.

use draughts_core::Square;

use super::node::{Node, div, node, text};
use super::panel::Verdict;
use super::widgets;
use crate::board::Board;
use crate::words::{Words, key};

const SHOWER_COINS: usize = 30;

// Drawings on a 24-unit square.
const STAR: &str = "m12 2.5 3 6.3 6.8.9-5 4.8 1.3 6.8-6.1-3.3-6.1 3.3 1.3-6.8-5-4.8 6.8-.9z";
const CROWN: &str = "M4.5 19 2.5 7.5 8 12l4-7.5 4 7.5 5.5-4.5-2 11.5z";
const SUNRISE: &str = "M2 19h20M7 19a5 5 0 0 1 10 0M12 10V6M5.6 12.6 3.5 10.5m14.9 2.1 2.1-2.1";
const SCALES: &str = "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2.5 0 0 0 6 0zm14 0-3 7a3 2.5 0 0 0 6 0z";

fn drawing(class: &'static str, path: &str) -> Node {
    let svg = node("svg", class).attr("viewBox", "0 0 24 24").state("aria-hidden", true);
    svg.child(node("path", "").attr("d", path))
}

/// What takes off from `square`, or comes down on it.
pub fn on_square(board: &Board, square: Square) -> Option<Node> {
    let flourish = board.fanfare.flourish.as_ref().filter(|_| !board.pace.still)?;
    let effect = match flourish.taken.iter().position(|taken| taken.0 == square) {
        Some(order) => div("flyer")
            .attr("data-order", &order.to_string())
            .child(widgets::piece(board.geometry.variant, flourish.taken[order].1)),
        None if flourish.crowned && flourish.at == square => {
            div("crowning").child(drawing("crown", CROWN))
        }
        None => return None,
    };
    Some(effect.key(board.fanfare.serial).state("aria-hidden", true))
}

/// The word over the board, in the half away from the piece so that its next jump stays in sight.
pub fn shout(board: &Board) -> Option<Node> {
    let (flourish, geometry) = (board.fanfare.flourish.as_ref()?, board.geometry);
    let words = Words::new(geometry.variant);
    let word = match &flourish.jumps {
        jumps @ 2.. => words.get(key::ShoutChain { jumps }),
        _ if flourish.crowned => words.get(key::SHOUT_CROWNED),
        _ => return None,
    };
    let shout = div("shout")
        .key(board.fanfare.serial)
        .state("aria-hidden", true)
        .flag("data-low", geometry.cell(flourish.at).0 < geometry.size() / 2)
        .flag("data-far", flourish.by != geometry.bottom);
    Some(shout.child(text("span", "", word)))
}

pub fn shower() -> Node {
    div("shower").state("aria-hidden", true).children(vec![node("i", ""); SHOWER_COINS])
}

/// The stars or the emblem that head a result.
pub fn crest(words: Words, verdict: Verdict) -> Node {
    let crest = div("crest");
    match verdict {
        Verdict::Won(Some(stars)) => {
            let count = &stars.iter().filter(|&&earned| earned).count();
            let star = |earned| drawing("crest-star", STAR).flag("data-earned", earned);
            let crest = crest.attr("role", "img").children(stars.map(star).to_vec());
            crest.attr("aria-label", &words.get(key::CrestStars { count }))
        }
        Verdict::Won(None) => crest.child(drawing("crest-star", CROWN).flag("data-earned", true)),
        Verdict::Lost => crest.child(drawing("emblem", SUNRISE)),
        Verdict::Drawn => crest.child(drawing("emblem", SCALES)),
    }
}
