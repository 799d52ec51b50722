//! The review's graph of who was ahead.

use std::fmt::Write;

use draughts_core::Color;

use super::node::{Node, div, node, text};
use super::panel::Graph;
use crate::settings::Side;
use crate::words::{Words, key, names};

/// The side at the bottom fills the graph from below, and rises with its lead.
pub fn graph(words: Words, graph: &Graph, bottom: Color) -> Node {
    let last = graph.leads.len().max(2) - 1;
    let height = |ply: usize| 110 - graph.leads.get(ply).copied().unwrap_or(0);
    let (mut area, mut dots) = (String::from("M0 220"), String::new());
    for ply in 0..=last {
        let _ = write!(area, "L{ply} {}", height(ply));
    }
    for &ply in &graph.moments {
        let _ = write!(dots, "M{ply} {}v.01", height(ply));
    }
    let path = |class, outline: &str| node("path", class).attr("d", outline);
    let ahead = graph.leads.iter().filter(|&&lead| lead > 10).count().div_ceil(2);
    let behind = graph.leads.iter().filter(|&&lead| lead < -10).count().div_ceil(2);
    let summary = words.get(key::ReviewGraph { side: &bottom, ahead: &ahead, behind: &behind });
    let drawing = node("svg", "")
        .attr("viewBox", &format!("0 0 {last} 220"))
        .attr("preserveAspectRatio", "none")
        .attr("role", "img")
        .attr("aria-label", &summary)
        .child(path("lead", &format!("{area}V220z")))
        .child(path("level", &format!("M0 110H{last}")))
        .child(path("here", &format!("M{} 0V220", graph.current)))
        .child(path("moment-edge", &dots))
        .child(path("moment", &dots));
    let label =
        |class, color| text("span", class, names::side(words, color)).state("aria-hidden", true);
    div("graph")
        .attr("data-side", Side::of(words.variant, bottom).name())
        .child(drawing)
        .child(label("upper", !bottom))
        .child(label("lower", bottom))
}
