//! Tags: `[White "Ann"]`.

use super::scan::{Scan, is_digit, is_letter, is_line_end, is_space, tidy};

/// A name and its value, as plain text on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tag {
    /// Such as `White`. Its case does not matter.
    pub name: String,
    /// Without quotes or escapes.
    pub value: String,
}

impl Tag {
    /// Nothing is checked until the tag is written.
    pub fn new(name: &str, value: &str) -> Tag {
        Tag { name: name.to_owned(), value: value.to_owned() }
    }
}

/// The first value under `name`, or nothing.
pub(super) fn value_of<'a>(tags: &'a [Tag], name: &str) -> &'a str {
    tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name)).map_or("", |tag| &tag.value)
}

/// A tag as it stands in the text.
#[derive(Clone, Copy)]
pub(super) struct RawTag<'a> {
    pub name: &'a str,
    pub escaped: &'a str,
    /// False if the value may have been cut short, or have swallowed moves.
    pub closed: bool,
}

impl RawTag<'_> {
    /// The value, cut to `most` characters. A backslash that escapes nothing stays.
    pub fn value(&self, most: usize) -> String {
        let escaped = tidy(self.escaped, most);
        let (mut characters, mut value) = (escaped.chars().peekable(), String::new());
        while let Some(character) = characters.next() {
            let escapee = characters.next_if(|&next| character == '\\' && needs_escape(next));
            value.push(escapee.unwrap_or(character));
        }
        value
    }
}

pub(super) fn needs_escape(character: char) -> bool {
    matches!(character, '"' | '\\')
}

pub(super) fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub(super) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '\u{2018}'..='\u{201f}' | '«' | '»')
}

/// Steps over `[Name ` and returns the name.
fn name<'a>(scan: &mut Scan<'a>) -> Option<&'a str> {
    scan.eat_byte(b'[').then_some(())?;
    scan.spaces(false);
    let name = scan.sees(is_letter).then(|| scan.run(is_name_character))?;
    scan.spaces(true);
    Some(name)
}

/// Whether `[Name "` is next, with a quote that opens a value rather than closes one.
pub(super) fn sees_tag(mut scan: Scan) -> bool {
    name(&mut scan).is_some() && scan.eat_byte(b'"') && !scan.eat_byte(b']')
}

/// Steps over the tag that is next. Returns nothing, and stays put, at prose in brackets.
pub(super) fn tag<'a>(scan: &mut Scan<'a>, starts_line: bool) -> Option<RawTag<'a>> {
    let mut ahead = *scan;
    let name = name(&mut ahead)?;
    // Passing over either of these two as prose would change the game.
    let vital = name.eq_ignore_ascii_case("FEN") || name.eq_ignore_ascii_case("GameType");
    let (escaped, closed) = if ahead.eat_byte(b'"') {
        match quoted_value(&mut ahead) {
            Some(value) => (value, true),
            None if starts_line || vital => loose_value(&mut ahead),
            None => return None,
        }
    } else if vital || (starts_line && ahead.sees(is_quote)) {
        loose_value(&mut ahead)
    } else {
        return None;
    };
    *scan = ahead;
    Some(RawTag { name, escaped, closed })
}

/// A value ends at a quote before `]`. An escaped one will do if no better comes on its line, as
/// in `"C:\"]`. The search stops at the next tag, so no text is searched twice.
fn quoted_value<'a>(scan: &mut Scan<'a>) -> Option<&'a str> {
    let (start, mut ahead, mut found) = (scan.at, *scan, None);
    loop {
        ahead.run(|character| !matches!(character, '"' | '\\' | '[' | '\n' | '\r'));
        if ahead.eat_word("\\\\") {
            continue;
        }
        let escaped = ahead.eat_byte(b'\\');
        let before = ahead;
        if ahead.eat_byte(b'"') {
            ahead.spaces(false);
            if ahead.eat_byte(b']') {
                (found, *scan) = (Some(before.since(start)), ahead);
                if !escaped {
                    return found;
                }
            }
        } else if sees_tag(ahead)
            || (found.is_some() && ahead.sees(is_line_end))
            || (!escaped && ahead.take().is_none())
        {
            return found;
        }
    }
}

/// A value with odd or missing quotes runs to the `]` or the end of its line.
fn loose_value<'a>(scan: &mut Scan<'a>) -> (&'a str, bool) {
    scan.eat(is_quote);
    let value = scan.run(|character| character != ']' && !is_line_end(character));
    let unquoted = value.trim_end_matches(is_space).strip_suffix(is_quote);
    (unquoted.unwrap_or(value), scan.eat_byte(b']') || unquoted.is_some())
}

/// A line that holds a FEN with no tag round it counts as a FEN tag.
pub(super) fn bare_fen<'a>(scan: &mut Scan<'a>) -> Option<RawTag<'a>> {
    let is_color = |character| matches!(character, 'W' | 'B' | 'w' | 'b');
    let (start, mut ahead) = (scan.at, *scan);
    (ahead.eat(is_color) && ahead.eat_byte(b':') && ahead.eat(is_color)).then_some(())?;
    // A lettered square counts too, so that its FEN is refused by name instead of passed over.
    let lettered = ahead.eat(|file| matches!(file, 'a'..='j' | 'A'..='J'));
    let begins_list = |character| matches!(character, 'K' | 'k' | ':');
    (ahead.sees(is_digit) || (!lettered && ahead.sees(begins_list))).then_some(())?;
    scan.seek_line_end();
    Some(RawTag { name: "FEN", escaped: scan.since(start), closed: true })
}
