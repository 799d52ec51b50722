//! Bytes to text, a piece at a time.

use super::scan::{append, push};
use super::{FileError, MAX_FILE_BYTES};

const PIECE_BYTES: usize = 256 << 10;
const SAMPLE_BYTES: usize = 4096;

/// Windows-1252 from 0x80 to 0x9F. Every other byte is its own code point.
const WINDOWS_1252: [u16; 32] = [
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160, 0x2039,
    0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
    0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
];

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// Bytes that are not UTF-8 are Windows-1252, so files joined from both kinds read well.
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

/// Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
#[derive(Clone, Debug)]
pub struct Decoder {
    encoding: Encoding,
    at: usize,
    text: String,
}

/// Decodes a whole file in one call.
///
/// # Errors
/// As [`Decoder::new`].
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    let mut decoder = Decoder::new(bytes)?;
    while decoder.advance(bytes) {}
    Ok(decoder.into_text())
}

impl Decoder {
    /// Works out the encoding from the first few kilobytes.
    ///
    /// # Errors
    /// If the file is past [`MAX_FILE_BYTES`] or is not text.
    #[cold]
    pub fn new(bytes: &[u8]) -> Result<Decoder, FileError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let (encoding, at) = match bytes {
            [0xFF, 0xFE, 0, 0, ..] => return Err(FileError::NotText),
            [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
            [0xFF, 0xFE, ..] => (Encoding::Utf16 { big_endian: false }, 2),
            [0xFE, 0xFF, ..] => (Encoding::Utf16 { big_endian: true }, 2),
            _ => (unmarked_encoding(&bytes[..bytes.len().min(SAMPLE_BYTES)])?, 0),
        };
        Ok(Decoder { encoding, at, text: String::with_capacity(bytes.len()) })
    }

    /// Decodes the next piece of the same `bytes` and says whether any are left.
    #[cold]
    pub fn advance(&mut self, bytes: &[u8]) -> bool {
        let rest = bytes.get(self.at..).unwrap_or_default();
        self.at += match self.encoding {
            Encoding::Utf8 => push_utf8(&mut self.text, rest),
            Encoding::Utf16 { big_endian } => push_utf16(&mut self.text, rest, big_endian),
        };
        self.at < bytes.len()
    }

    /// The text decoded so far.
    pub fn into_text(self) -> String {
        self.text
    }
}

/// Digits and spaces in UTF-16 leave zero bytes, nearly all on one side of each pair.
fn unmarked_encoding(mut sample: &[u8]) -> Result<Encoding, FileError> {
    // Old programs pad the end of a file with zeros.
    while let [rest @ .., 0] = sample {
        sample = rest;
    }
    let mut zeros = [0, 0];
    for (index, &byte) in sample.iter().enumerate() {
        zeros[index % 2] += usize::from(byte == 0);
    }
    match zeros {
        [0, 0] => Ok(Encoding::Utf8),
        [even, odd] if even.max(odd) > 4 * even.min(odd) + sample.len() / 32 => {
            Ok(Encoding::Utf16 { big_endian: even > odd })
        }
        _ => Err(FileError::NotText),
    }
}

/// Returns how many bytes it used.
fn push_utf8(text: &mut String, rest: &[u8]) -> usize {
    let continues = |byte: &&u8| **byte & 0xC0 == 0x80;
    let overhang = rest.iter().skip(PIECE_BYTES).take(3).take_while(continues).count();
    let piece = &rest[..rest.len().min(PIECE_BYTES + overhang)];
    for chunk in piece.utf8_chunks() {
        append(text, chunk.valid());
        for &byte in chunk.invalid() {
            let special = WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80)));
            push_code(text, special.map_or(byte.into(), |&code| code.into()));
        }
    }
    piece.len()
}

/// Returns how many bytes it used.
fn push_utf16(text: &mut String, rest: &[u8], big_endian: bool) -> usize {
    let unit = |at: usize| {
        let pair = [*rest.get(at)?, *rest.get(at + 1)?];
        Some(u32::from(if big_endian {
            u16::from_be_bytes(pair)
        } else {
            u16::from_le_bytes(pair)
        }))
    };
    let mut at = 0;
    while at < PIECE_BYTES {
        let Some(mut code) = unit(at) else { return rest.len() };
        at += 2;
        if let (0xD800..0xDC00, Some(low @ 0xDC00..0xE000)) = (code, unit(at)) {
            code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
            at += 2;
        }
        push_code(text, code);
    }
    at
}

fn push_code(text: &mut String, code: u32) {
    push(text, char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
}
