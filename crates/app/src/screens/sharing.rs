//! Taking what is on screen elsewhere: into a link, onto the clipboard, or to a tab of its own.

use super::screen::Screen;
use crate::action::{Action, Destination};
use crate::context::Context;
use crate::event::Effect;
use crate::settings::{Opponent, Setup};
use crate::storage::{Record, link};
use crate::view::icons::icon;
use crate::view::node::{Node, node};
use crate::view::widgets::{icon_button, named};
use crate::words::key;

/// An address that opens the game on screen by itself.
pub fn link(screen: &dyn Screen, context: &Context) -> String {
    let address = &context.environment.address;
    let fragment = match screen.record() {
        _ if screen.board().is_none() => return address.clone(),
        Some((_, record)) => link::encode(record),
        None => {
            let variant = screen.variant();
            let setup = Setup { variant, opponent: Opponent::Human, ..Setup::default() };
            link::encode(&Record::new(setup, screen.annotated().game, 0))
        }
    };
    format!("{address}#{fragment}")
}

/// Hands `text` over by `effect`. [`copied`] follows when the shell knows how it went.
pub fn copy(
    text: String,
    confirmation: String,
    effect: fn(String) -> Effect,
    context: &mut Context,
) {
    context.effects.push(effect(text.clone()));
    context.copying = Some((text, confirmation));
}

/// Confirms a copy, or gives the dialog that stands in for the clipboard.
pub fn copied(worked: bool, context: &mut Context) -> Option<Destination> {
    let (text, confirmation) = context.copying.take()?;
    if worked {
        context.voice.mention(confirmation);
    }
    (!worked).then_some(Destination::CopyByHand(text))
}

/// Full screen where it is allowed, and otherwise a way to a tab of the game's own.
pub fn enlarge_button(screen: &dyn Screen, context: &Context) -> Node {
    let words = screen.words();
    match (context.environment.can_go_full_screen, context.surroundings.full_screen) {
        (true, true) => icon_button(words, key::DO_LEAVE_FULL_SCREEN, Action::FullScreen(false)),
        (true, false) => icon_button(words, key::DO_FULL_SCREEN, Action::FullScreen(true)),
        (false, _) => {
            named(own_tab_link("icon-button", screen, context), &words.get(key::DO_OWN_TAB))
        }
    }
}

pub fn own_tab_link(class: &'static str, screen: &dyn Screen, context: &Context) -> Node {
    node("a", class)
        .attr("href", &link(screen, context))
        .attr("target", "_blank")
        .attr("rel", "noopener")
        .maybe(icon(key::DO_OWN_TAB))
}
