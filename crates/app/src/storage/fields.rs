//! The saved forms' syntax: one flat JSON object of plain strings, whole numbers and booleans.
//!
//! A general JSON library would add a tenth to the download for syntax that no save uses.

use std::fmt::{Display, Write};
use std::str::FromStr;

use super::{FORMAT_VERSION, Unreadable};

pub(super) struct Writer(String);

impl Writer {
    pub fn new() -> Writer {
        Writer(format!("{{\"version\":{FORMAT_VERSION}"))
    }

    /// Writes a number or a boolean.
    pub fn value(&mut self, name: &str, value: &dyn Display) {
        let _ = write!(self.0, ",\"{name}\":{value}");
    }

    /// Writes a string. No player's text is ever saved, so nothing needs escaping.
    pub fn text(&mut self, name: &str, text: &str) {
        debug_assert!(!text.contains(['"', '\\']));
        let _ = write!(self.0, ",\"{name}\":\"{text}\"");
    }

    pub fn finish(self) -> String {
        self.0 + "}"
    }
}

pub(super) struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    /// Reads a save of the current version.
    pub fn parse(json: &'a str) -> Result<Fields<'a>, Unreadable> {
        let mut fields = Fields(Vec::new());
        let whole = fields.read_object(json).is_some();
        // The version comes first, so a newer save is known as such whatever follows it.
        match fields.get("version") {
            Some(FORMAT_VERSION) if whole => Ok(fields),
            Some(version) if version > FORMAT_VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn read_object(&mut self, json: &'a str) -> Option<()> {
        let mut rest = json.trim_ascii().strip_prefix('{')?;
        loop {
            let (name, after) = token(rest)?;
            let (value, after) = token(after.strip_prefix(':')?)?;
            self.0.push((name, value));
            match after.strip_prefix(',') {
                Some(more) => rest = more,
                None => return (after == "}").then_some(()),
            }
        }
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|field| field.0 == name).map(|field| field.1)
    }

    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// The index in `names` of a field's text.
    pub fn choice(&self, name: &str, names: &[&str]) -> Option<usize> {
        let text = self.text(name)?;
        names.iter().position(|&known| known == text)
    }

    /// A field that holds words with spaces between them.
    pub fn list(&self, name: &str) -> Option<Vec<String>> {
        Some(self.text(name)?.split_ascii_whitespace().map(str::to_owned).collect())
    }
}

/// A quoted string's contents or a bare word, and what follows it.
fn token(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_ascii_start();
    let (token, rest) = match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"')?,
        None => text.split_at(
            text.bytes().position(|byte| !byte.is_ascii_alphanumeric()).filter(|&end| end > 0)?,
        ),
    };
    Some((token, rest.trim_ascii_start()))
}
