//! A place in a text, and the kinds of character that PDN tells apart.

/// Reading past the end, or from inside a character, finds nothing and never panics.
#[derive(Clone, Copy)]
pub(super) struct Scan<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Scan<'a> {
    pub fn peek(self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ ..0x80 => Some(byte.into()),
            _ => self.text.get(self.at..)?.chars().next(),
        }
    }

    pub fn take(&mut self) -> Option<char> {
        let character = self.peek()?;
        self.at += character.len_utf8();
        Some(character)
    }

    pub fn sees(self, wanted: fn(char) -> bool) -> bool {
        self.peek().is_some_and(wanted)
    }

    /// Steps over one wanted character, if it is next.
    pub fn eat(&mut self, wanted: fn(char) -> bool) -> bool {
        self.sees(wanted) && self.take().is_some()
    }

    /// Steps over one ASCII character, if it is next.
    pub fn eat_byte(&mut self, byte: u8) -> bool {
        let found = self.text.as_bytes().get(self.at) == Some(&byte);
        self.at += usize::from(found);
        found
    }

    /// Steps over `word`, if it is next.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let found = self.text.get(self.at..).is_some_and(|rest| rest.starts_with(word));
        self.at += if found { word.len() } else { 0 };
        found
    }

    /// Steps over spaces, and over line ends too if `lines` is set. Says whether there were any.
    pub fn spaces(&mut self, lines: bool) -> bool {
        let start = self.at;
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b'\n' | b'\r') if !lines => break,
                Some(..=b' ') => self.at += 1,
                Some(0x7f..) if self.eat(is_space) => {}
                _ => break,
            }
        }
        self.at > start
    }

    /// Hides all that lies more than about `bytes` ahead.
    pub fn look_no_further(&mut self, bytes: usize) {
        let end = self.at + bytes;
        if end < self.text.len() {
            self.text = (end..end + 4).find_map(|end| self.text.get(..end)).unwrap_or(self.text);
        }
    }

    /// Steps over a run of wanted characters and returns it.
    pub fn run(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let start = self.at;
        while let Some(character) = self.peek().filter(|&character| wanted(character)) {
            self.at += character.len_utf8();
        }
        self.since(start)
    }

    /// Stops at the next of two ASCII characters, or at the end. Much faster than [`Scan::run`].
    pub fn seek(&mut self, one: u8, other: u8) {
        let rest = self.text.as_bytes().get(self.at..).unwrap_or_default();
        self.at += rest.iter().position(|&byte| byte == one || byte == other).unwrap_or(rest.len());
    }

    pub fn seek_line_end(&mut self) {
        self.seek(b'\n', b'\r');
    }

    pub fn since(self, start: usize) -> &'a str {
        self.text.get(start..self.at).unwrap_or_default()
    }

    /// A number of up to four digits. Longer ones are no squares and no move numbers.
    pub fn number(&mut self) -> Option<u16> {
        let (start, mut value) = (self.at, 0u16);
        while let Some(digit @ b'0'..=b'9') = self.text.as_bytes().get(self.at) {
            value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
            self.at += 1;
        }
        matches!(self.at - start, 1..=4).then_some(value)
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
pub(super) fn is_space(character: char) -> bool {
    match character {
        '\0'..=' ' | '\u{7f}'..='\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{2028}'..='\u{202f}' => {
            true
        }
        _ => matches!(character, '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{3000}' | '\u{feff}'),
    }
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

/// The square numbers of a move.
pub(super) fn numbers(text: &str) -> Vec<u16> {
    let (mut scan, mut numbers) = (Scan { text, at: 0 }, Vec::new());
    while let Some(number) = scan.number() {
        numbers.push(number);
        scan.run(|character| !is_digit(character));
    }
    numbers
}

/// How many lines end in `text`, which must not stop between a CR and its LF.
pub(super) fn line_ends(text: &str) -> usize {
    let (mut count, mut previous) = (0, 0);
    for byte in text.bytes() {
        count += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
        previous = byte;
    }
    count
}

/// At most `most` characters of `text`, trimmed, with each run of spaces made one.
pub(super) fn tidy(text: &str, most: usize) -> String {
    let (mut scan, mut tidy) = (Scan { text, at: 0 }, String::new());
    for _ in 0..most {
        let spaced = scan.spaces(true) && !tidy.is_empty();
        let Some(character) = scan.take() else { break };
        if spaced {
            tidy.push(' ');
        }
        tidy.push(character);
    }
    tidy
}
