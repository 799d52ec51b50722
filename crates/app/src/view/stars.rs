//! The ladder's stars, and the streak's flame. They only decorate: words stand beside them.

use super::node::{Node, node};
use crate::storage::stars::Stars;

fn shape(class: &'static str, outline: &str) -> Node {
    let drawing = node("svg", class).attr("viewBox", "0 0 24 24").state("aria-hidden", true);
    drawing.child(node("path", "").attr("d", outline))
}

pub fn star(held: bool) -> Node {
    let outline = "m12 2.5 2.9 6.2 6.8.8-5 4.7 1.3 6.7-6-3.3-6 3.3 1.3-6.7-5-4.7 6.8-.8z";
    shape("small-star", outline).flag("data-held", held)
}

pub fn row(stars: Stars) -> Node {
    node("span", "star-row").children(stars.map(star).to_vec())
}

pub fn flame() -> Node {
    shape("flame", "M13 2c1 5 7 7 7 13a8 7.5 0 0 1-16 0c0-3 1.5-5 3-6 0 2 1 3 2 3 0-4 1-8 4-10z")
}
