//! Every word a player sees, looked up in the catalogue under `words/`.
//!
//! A line there is `key = text`. `{name}` inserts a value, `{count|coin|coins}` picks a plural, and
//! `key.english` or `key.international` overrides `key` for that game.

pub mod coach;
pub mod faults;
pub mod moves;
pub mod refusals;
pub mod results;

use std::fmt::{Display, Write};
use std::sync::OnceLock;

use draughts_core::{Color, Variant};

use crate::voice::{Message, Mood};

const CATALOGUE: [&str; 5] = [
    include_str!("../../words/en/play.txt"),
    include_str!("../../words/en/screens.txt"),
    include_str!("../../words/en/help.txt"),
    include_str!("../../words/en/coach.txt"),
    include_str!("../../words/en/lessons.txt"),
];

/// Named values for a text's placeholders.
pub type Values<'a> = [(&'a str, &'a dyn Display)];

/// The catalogue, as worded for one of the two games.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    pub variant: Variant,
}

impl Words {
    pub fn new(variant: Variant) -> Words {
        Words { variant }
    }

    pub fn has(self, key: &str) -> bool {
        self.template(key).is_some()
    }

    pub fn get(self, key: &str) -> String {
        self.fill(key, &[])
    }

    /// The text for `key` with its placeholders filled. Values are inserted as they are.
    pub fn fill(self, key: &str, values: &Values) -> String {
        debug_assert!(self.has(key), "the catalogue has no {key}");
        let mut rest = self.template(key).unwrap_or(key);
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('{')
            && let Some((placeholder, after)) = after.split_once('}')
        {
            text.push_str(before);
            let mut parts = placeholder.split('|');
            let name = parts.next().unwrap_or_default();
            let value = values.iter().find(|value| value.0 == name);
            debug_assert!(value.is_some(), "{key} needs a value for {name}");
            let mut shown = String::new();
            if let Some((_, value)) = value {
                let _ = write!(shown, "{value}");
            }
            text.push_str(parts.nth(plural_form(&shown)).unwrap_or(&shown));
            rest = after;
        }
        text + rest
    }

    /// The text under `key.white` or `key.black`, since grammar may differ between the sides' names.
    pub fn of_side(self, key: &str, color: Color) -> String {
        self.get(&[key, if color == Color::White { ".white" } else { ".black" }].concat())
    }

    /// A message whose title is under `key` and whose text is under `key.text`.
    pub fn message(self, mood: Mood, key: &str, values: &Values) -> Message {
        Message::new(mood, self.fill(key, values), self.fill(&[key, ".text"].concat(), values))
    }

    /// Items as a list in running text.
    pub fn list(self, items: &[String]) -> String {
        let mut items = items.iter();
        let first = items.next().cloned().unwrap_or_default();
        items.fold(first, |list, item| self.fill("list", &[("list", &list), ("item", item)]))
    }

    fn template(self, key: &str) -> Option<&'static str> {
        let mut general = None;
        for entry in entries()[bucket(key)].iter().filter(|entry| entry.key == key) {
            match entry.variant {
                Some(variant) if variant == self.variant => return Some(entry.text),
                Some(_) => {}
                None => general = Some(entry.text),
            }
        }
        general
    }
}

/// Which of a placeholder's forms suits this number. Another language brings its own rule.
fn plural_form(number: &str) -> usize {
    usize::from(number != "1")
}

#[derive(Clone)]
struct Entry {
    key: &'static str,
    variant: Option<Variant>,
    text: &'static str,
}

const BUCKETS: usize = 64;

/// A view looks up hundreds of keys, so each is sought among only a few entries.
fn bucket(key: &str) -> usize {
    (key.len() + usize::from(key.bytes().last().unwrap_or(0)) * 7) % BUCKETS
}

fn entries() -> &'static [Vec<Entry>] {
    static ENTRIES: OnceLock<Vec<Vec<Entry>>> = OnceLock::new();
    ENTRIES.get_or_init(|| {
        let mut buckets = vec![Vec::new(); BUCKETS];
        for entry in CATALOGUE.iter().flat_map(|file| file.lines()).filter_map(entry) {
            buckets[bucket(entry.key)].push(entry);
        }
        buckets
    })
}

fn entry(line: &'static str) -> Option<Entry> {
    let (key, text) = line.split_once('=').filter(|_| !line.starts_with('#'))?;
    let (key, text) = (key.trim_ascii(), text.trim_ascii());
    let for_one_game = |variant: Variant| {
        let key = key.strip_suffix(variant.name())?.strip_suffix('.')?;
        Some(Entry { key, variant: Some(variant), text })
    };
    Variant::ALL.into_iter().find_map(for_one_game).or(Some(Entry { key, variant: None, text }))
}
