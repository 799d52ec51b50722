//! The settings.

use super::node::{Node, div, text};
use super::widgets::{choice, group, plain_button};
use crate::action::Action;
use crate::settings::{Look, Settings, Speed, THINKING_TIMES};
use crate::words::{Key, Words, key, names};

/// A row of choices, each of which leads to its own settings.
fn choices(words: Words, key: Key, now: Settings, options: Vec<(String, Settings)>) -> Node {
    let each = |(label, settings)| choice(label, settings == now, Action::ChangeSettings(settings));
    group("choices", &words.get(key), options.into_iter().map(each).collect())
}

pub fn seating(words: Words, now: Settings) -> Node {
    let option = |key, face_to_face| (words.get(key), Settings { face_to_face, ..now });
    choices(
        words,
        key::SETTING_SEATING,
        now,
        vec![option(key::DO_SIDE_BY_SIDE, false), option(key::DO_FACE_TO_FACE, true)],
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
    let look = |look: Option<Look>| (names::look(words, look), Settings { look, ..now });
    let speed = |speed: Speed| (names::speed(words, speed), Settings { speed, ..now });
    let time = |think_ms: u32| (names::think(words, think_ms), Settings { think_ms, ..now });
    let numbers = now.shows_numbers(words.variant);
    vec![
        labelled(
            key::SETTING_LOOK,
            [None, Some(Look::Light), Some(Look::Dark), Some(Look::Contrast)].map(look).to_vec(),
        ),
        labelled(key::SETTING_SPEED, Speed::ALL.map(speed).to_vec()),
        labelled(key::SETTING_THINK, THINKING_TIMES.map(time).to_vec()),
        switch(key::SETTING_SOUND, !now.muted, Settings { muted: !now.muted, ..now }),
        switch(key::SETTING_NUMBERS, numbers, Settings { numbers: Some(!numbers), ..now }),
        switch(
            key::SETTING_WHOLE_CHAINS,
            now.whole_chains,
            Settings { whole_chains: !now.whole_chains, ..now },
        ),
        switch(
            key::SETTING_WARN,
            now.warn_of_traps,
            Settings { warn_of_traps: !now.warn_of_traps, ..now },
        ),
    ]
}
