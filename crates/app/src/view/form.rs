//! Things to type in and switch.

use super::node::{Node, node, text};
use super::widgets::plain_button;
use crate::action::Action;

/// A line of text. What is typed comes to the dialog under `number`; `value` is only its first text.
pub fn field(number: usize, label: String, value: &str, input_mode: &str) -> Node {
    let input = node("input", "")
        .attr("data-field", &number.to_string())
        .attr("value", value)
        .attr("inputmode", input_mode)
        .attr("autocomplete", "off")
        .attr("dir", "auto")
        .state("spellcheck", false);
    node("label", "field").child(text("span", "", label)).child(input)
}

pub fn switch(label: String, on: bool, action: Action) -> Node {
    Node {
        text: label,
        ..plain_button("switch", action).attr("role", "switch").state("aria-checked", on)
    }
}

/// Fields that belong to one player.
pub fn fieldset(legend: String, members: Vec<Node>) -> Node {
    node("fieldset", "").child(text("legend", "", legend)).children(members)
}
