//! Formats the messages.

use draughts_core::Variant;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::key;
use super::phrase::{Argument, Phrase, Titled};
use crate::voice::{Message, Mood};

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = english();
}

fn english() -> FluentBundle<FluentResource> {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
    // Isolation marks would end up in exported files and on the clipboard.
    bundle.set_use_isolating(false);
    // The build has refused any error, so there is none to handle.
    bundle.add_resource_overriding(
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(parsed, _)| parsed),
    );
    bundle
}

/// The catalogue, as worded for one of the two games.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    pub variant: Variant,
}

impl Words {
    pub fn new(variant: Variant) -> Words {
        Words { variant }
    }

    pub fn get(self, phrase: impl Phrase) -> String {
        self.part(&phrase, phrase.key().attribute)
    }

    /// The phrase's `.text` alone.
    pub fn text(self, phrase: impl Titled) -> String {
        self.part(&phrase, Some("text"))
    }

    /// The phrase as a title, over its `.text`.
    pub fn message(self, mood: Mood, phrase: impl Titled) -> Message {
        Message::new(mood, self.part(&phrase, None), self.text(phrase))
    }

    /// Items as a list in running text.
    pub fn list(self, items: &[String]) -> String {
        let mut items = items.iter();
        let first = items.next().cloned().unwrap_or_default();
        items.fold(first, |list, item| self.get(key::List { list: &list, item }))
    }

    /// For a message that is named only at run time. `None` if it or an argument is missing.
    pub fn look_up(
        self,
        id: &str,
        attribute: Option<&str>,
        arguments: &[(&str, &dyn Argument)],
    ) -> Option<String> {
        let mut values = FluentArgs::with_capacity(arguments.len() + 1);
        values.set("game", self.variant.name());
        arguments.iter().for_each(|(name, argument)| values.set(*name, argument.value()));
        BUNDLE.with(|bundle| {
            let message = bundle.get_message(id)?;
            let pattern = match attribute {
                Some(name) => message.get_attribute(name)?.value(),
                None => message.value()?,
            };
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        })
    }

    fn part(self, phrase: &dyn Phrase, attribute: Option<&str>) -> String {
        let id = phrase.key().id();
        let text = self.look_up(id, attribute, &phrase.arguments());
        debug_assert!(text.is_some(), "{id} cannot be formatted");
        text.unwrap_or_else(|| id.to_owned())
    }
}
