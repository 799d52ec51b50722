//! Parts that several screens use.

use draughts_core::{Piece, Variant};

use super::icons::icon;
use super::node::{Node, Picture, div, node, text};
use crate::App;
use crate::action::Action;
use crate::board::Scene;
use crate::screens::panel::Button;
use crate::settings::{Look, Settings};
use crate::voice::Mood;
use crate::words::{Key, Words, key};

pub fn plain_button(class: &'static str, action: Action) -> Node {
    node("button", class).attr("type", "button").on(action)
}

/// A disabled button keeps its place in the tab order, so that the focus is never lost.
pub fn button(words: Words, button: &Button) -> Node {
    let mut node = plain_button("button", button.action.clone())
        .flag("data-primary", button.primary)
        .maybe(icon(button.key))
        .child(text("span", "", words.get(button.key)));
    if !button.enabled {
        node = node.state("aria-disabled", true);
        node.action = None;
    }
    node
}

pub fn buttons(class: &'static str, words: Words, buttons: &[Button]) -> Node {
    div(class).children(buttons.iter().map(|each| button(words, each)).collect())
}

pub fn icon_button(words: Words, key: Key, action: Action) -> Node {
    named(plain_button("icon-button", action), &words.get(key)).maybe(icon(key))
}

fn named(node: Node, name: &str) -> Node {
    node.attr("aria-label", name).attr("title", name)
}

/// One of a row of choices, of which one is chosen.
pub fn choice(label: String, chosen: bool, action: Action) -> Node {
    Node { text: label, ..plain_button("choice", action).state("aria-pressed", chosen) }
}

pub fn group(class: &'static str, name: &str, members: Vec<Node>) -> Node {
    div(class).attr("role", "group").attr("aria-label", name).children(members)
}

pub fn game_choices(chosen: Variant, action: &dyn Fn(Variant) -> Action) -> Node {
    let each =
        |variant| choice(Words::new(variant).get(key::GAME), variant == chosen, action(variant));
    group("choices", &Words::new(chosen).get(key::START_GAME), Variant::ALL.map(each).to_vec())
}

pub fn piece(variant: Variant, piece: Piece) -> Node {
    let picture = Some(Box::new(Picture::Piece(variant, piece)));
    Node { picture, ..node("canvas", "piece").state("aria-hidden", true) }
}

pub fn diagram(scene: Scene, look: Look) -> Node {
    Node { picture: Some(Box::new(Picture::Diagram(scene, look))), ..node("canvas", "diagram") }
}

/// The game's name, with "5" and "10" in their coins' colours.
pub fn game_name(words: Words) -> Node {
    let name = words.get(key::GAME);
    let heading = node("h1", "name");
    match name.split(' ').collect::<Vec<_>>()[..] {
        [five, versus, ten] if words.variant == Variant::English => heading
            .child(text("span", "five", five.to_owned()))
            .child(text("span", "versus", [" ", versus, " "].concat()))
            .child(text("span", "ten", ten.to_owned())),
        _ => heading.child(text("span", "", name)),
    }
}

/// `#message`: a live region whose parts are replaced, not edited, so that each is heard once.
pub fn message(app: &App) -> Node {
    let voice = &app.context.voice;
    let mut region =
        div("message").attr("id", "message").attr("role", "status").state("aria-atomic", false);
    if let Some((serial, aside)) = &voice.aside {
        region = region.child(text("p", "aside", [aside, " "].concat()).key(*serial));
    }
    if let Some((serial, message)) = &voice.message {
        let title =
            (!message.title.is_empty()).then(|| text("strong", "", [&message.title, " "].concat()));
        region = region.child(node("p", "").key(*serial).maybe(title).child(text(
            "span",
            "",
            message.text.clone(),
        )));
    }
    region
}

pub fn mood(app: &App) -> &'static str {
    let voice = &app.context.voice;
    match voice.message.as_ref().map(|(_, message)| message.mood) {
        Some(Mood::Rule) => "rule",
        Some(Mood::Advice) => "advice",
        Some(Mood::Result) => "result",
        None if voice.aside.is_none() => "silent",
        _ => "plain",
    }
}

pub fn mute_button(app: &App) -> Node {
    let settings = app.context.settings();
    let key = if settings.muted { key::DO_UNMUTE } else { key::DO_MUTE };
    icon_button(
        app.words(),
        key,
        Action::ChangeSettings(Settings { muted: !settings.muted, ..settings }),
    )
}

/// Full screen where it is allowed, and otherwise a way to a tab of the game's own.
pub fn enlarge_button(app: &App) -> Node {
    let words = app.words();
    match (app.context.environment.can_go_full_screen, app.context.surroundings.full_screen) {
        (true, true) => icon_button(words, key::DO_LEAVE_FULL_SCREEN, Action::FullScreen(false)),
        (true, false) => icon_button(words, key::DO_FULL_SCREEN, Action::FullScreen(true)),
        (false, _) => named(own_tab_link(app, "icon-button"), &words.get(key::DO_OWN_TAB)),
    }
}

pub fn own_tab_link(app: &App, class: &'static str) -> Node {
    node("a", class)
        .attr("href", &app.link())
        .attr("target", "_blank")
        .attr("rel", "noopener")
        .maybe(icon(key::DO_OWN_TAB))
}

pub fn progress(name: &str, percent: u8) -> Node {
    node("progress", "")
        .attr("aria-label", name)
        .attr("max", "100")
        .attr("value", &percent.to_string())
}
