//! A place in a text, and the kinds of character that PDN tells apart.

/// Reading past the end, or from inside a character, finds nothing and never panics.
#[derive(Clone, Copy)]
pub(super) struct Scan<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Scan<'a> {
    #[inline(never)]
    pub fn peek(self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ ..0x80 => Some(byte.into()),
            _ => self.text.get(self.at..)?.chars().next(),
        }
    }

    #[inline(never)]
    pub fn take(&mut self) -> Option<char> {
        let character = self.peek()?;
        self.at += character.len_utf8();
        Some(character)
    }

    #[inline(never)]
    pub fn sees(self, wanted: fn(char) -> bool) -> bool {
        self.peek().is_some_and(wanted)
    }

    /// Steps over one wanted character, if it is next.
    #[inline(never)]
    pub fn eat(&mut self, wanted: fn(char) -> bool) -> bool {
        self.sees(wanted) && self.take().is_some()
    }

    /// Steps over `word`, if it is next.
    #[inline(never)]
    pub fn eat_word(&mut self, word: &str) -> bool {
        let found =
            self.text.as_bytes().get(self.at..self.at + word.len()) == Some(word.as_bytes());
        self.at += if found { word.len() } else { 0 };
        found
    }

    /// Steps over a run of wanted characters and returns it.
    #[inline(never)]
    pub fn run(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let start = self.at;
        while let Some(character) = self.peek().filter(|&character| wanted(character)) {
            self.at += character.len_utf8();
        }
        self.since(start)
    }

    /// Stops at the next of two ASCII characters, or at the end. Much faster than [`Scan::run`].
    #[inline(never)]
    pub fn seek(&mut self, one: u8, other: u8) {
        let rest = self.text.as_bytes().get(self.at..).unwrap_or_default();
        self.at += rest.iter().position(|&byte| byte == one || byte == other).unwrap_or(rest.len());
    }

    pub fn seek_line_end(&mut self) {
        self.seek(b'\n', b'\r');
    }

    #[inline(never)]
    pub fn since(self, start: usize) -> &'a str {
        self.text.get(start..self.at).unwrap_or_default()
    }

    /// A number of up to four digits. Longer ones are no squares and no move numbers.
    pub fn number(&mut self) -> Option<u16> {
        let digits = self.run(is_digit).as_bytes();
        let value = || digits.iter().fold(0, |value, digit| 10 * value + u16::from(digit - b'0'));
        matches!(digits.len(), 1..=4).then(value)
    }
}

pub(super) fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

pub(super) fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
}

pub(super) fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// White space, control codes and the invisible characters that come with pasted text.
#[inline(never)]
pub(super) fn is_space(character: char) -> bool {
    match character {
        '\0'..=' ' | '\u{7f}'..='\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{2028}'..='\u{202f}' => {
            true
        }
        _ => matches!(character, '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{3000}' | '\u{feff}'),
    }
}

pub(super) fn is_space_in_line(character: char) -> bool {
    is_space(character) && !is_line_end(character)
}

pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{ad}' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// The last is the Cyrillic letter, which looks the same.
pub(super) fn is_cross(character: char) -> bool {
    matches!(character, 'x' | 'X' | '×' | '\u{445}')
}

pub(super) fn is_separator(character: char) -> bool {
    is_dash(character) || is_cross(character) || character == ':'
}

/// How many lines end in `text`, which must not stop between a CR and its LF.
#[inline(never)]
pub(super) fn line_ends(text: &str) -> usize {
    let (mut count, mut previous) = (0, 0);
    for byte in text.bytes() {
        count += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
        previous = byte;
    }
    count
}

/// At most `most` characters of `text`, trimmed, with each run of spaces made one.
#[cold]
#[inline(never)]
pub(super) fn tidy(text: &str, most: usize) -> String {
    let (mut scan, mut tidy) = (Scan { text, at: 0 }, String::new());
    for _ in 0..most {
        let spaced = !scan.run(is_space).is_empty() && !tidy.is_empty();
        let Some(character) = scan.take() else { break };
        if spaced {
            push(&mut tidy, ' ');
        }
        push(&mut tidy, character);
    }
    tidy
}

/// One copy of `String::push` for the whole module, to keep the download small.
#[inline(never)]
pub(super) fn push(text: &mut String, character: char) {
    text.push(character);
}

/// One copy of `String::push_str`, likewise.
#[inline(never)]
pub(super) fn append(text: &mut String, more: &str) {
    text.push_str(more);
}

/// Whether two names match, whatever their case.
#[inline(never)]
pub(super) fn same(one: &str, other: &str) -> bool {
    one.len() == other.len()
        && one.bytes().zip(other.bytes()).all(|(one, other)| one.eq_ignore_ascii_case(&other))
}
