//! The settings.

use super::node::{Node, div, text};
use super::widgets::{choice, group, plain_button};
use crate::action::Action;
use crate::settings::{Look, Settings, Speed, THINKING_TIMES};
use crate::words::Words;

/// A row of choices, each of which leads to its own settings.
fn choices(words: Words, key: &str, now: Settings, options: Vec<(String, Settings)>) -> Node {
    let each = |(label, settings)| choice(label, settings == now, Action::ChangeSettings(settings));
    group("choices", &words.get(key), options.into_iter().map(each).collect())
}

pub fn seating(words: Words, now: Settings) -> Node {
    let option = |key, face_to_face| (words.get(key), Settings { face_to_face, ..now });
    choices(
        words,
        "setting.seating",
        now,
        vec![option("do.side-by-side", false), option("do.face-to-face", true)],
    )
}

pub fn body(words: Words, now: Settings) -> Vec<Node> {
    let labelled = |key, options| {
        div("setting")
            .child(text("span", "", words.get(key)).state("aria-hidden", true))
            .child(choices(words, key, now, options))
    };
    let switch = |key, on, changed| {
        let switch = plain_button("switch", Action::ChangeSettings(changed)).attr("role", "switch");
        Node { text: words.get(key), ..switch.state("aria-checked", on) }
    };
    let look = |look: Option<Look>| {
        (words.get(&["look.", look.map_or("auto", Look::name)].concat()), Settings { look, ..now })
    };
    let speed =
        |speed: Speed| (words.get(&["speed.", speed.name()].concat()), Settings { speed, ..now });
    let time = |think_ms: u32| {
        (words.get(&["think.", &think_ms.to_string()].concat()), Settings { think_ms, ..now })
    };
    let numbers = now.shows_numbers(words.variant);
    vec![
        labelled(
            "setting.look",
            [None, Some(Look::Light), Some(Look::Dark), Some(Look::Contrast)].map(look).to_vec(),
        ),
        labelled("setting.speed", Speed::ALL.map(speed).to_vec()),
        labelled("setting.think", THINKING_TIMES.map(time).to_vec()),
        switch("setting.sound", !now.muted, Settings { muted: !now.muted, ..now }),
        switch("setting.numbers", numbers, Settings { numbers: Some(!numbers), ..now }),
        switch(
            "setting.whole-chains",
            now.whole_chains,
            Settings { whole_chains: !now.whole_chains, ..now },
        ),
        switch(
            "setting.warn",
            now.warn_of_traps,
            Settings { warn_of_traps: !now.warn_of_traps, ..now },
        ),
    ]
}
