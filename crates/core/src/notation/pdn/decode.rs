//! Bytes to text, a piece at a time: a cover over `chardetng` and `encoding_rs`.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{FileError, MAX_FILE_BYTES};

const PIECE_BYTES: usize = 256 << 10;
const SAMPLE_BYTES: usize = 4096;
/// The detector is slow, so it sees only this many samples that are not plain ASCII.
const SAMPLES: usize = 16;
/// The detector takes its hint as a domain. This one settles a close call for Windows-1252.
const WESTERN_EUROPE: &[u8] = b"nl";

/// Turns a file's bytes into text: UTF-8, UTF-16 or a code page such as Windows-1251 or 1252.
///
/// ```
/// use draughts_core::notation::pdn::Decoder;
///
/// let bytes = b"[White \"\xC8\xE2\xE0\xED\xEE\xE2\"]";
/// let mut decoder = Decoder::new(bytes)?;
/// while decoder.advance(bytes) {}
/// assert_eq!(decoder.into_text(), "[White \"Иванов\"]");
/// # Ok::<(), draughts_core::notation::pdn::FileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Decoder {
    encoding: &'static Encoding,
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
    /// Works out the encoding from samples of the file.
    ///
    /// # Errors
    /// If the file is past [`MAX_FILE_BYTES`] or is not text.
    pub fn new(bytes: &[u8]) -> Result<Decoder, FileError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let (encoding, at) = match Encoding::for_bom(bytes) {
            // UTF-32, whose mark begins like UTF-16's.
            _ if bytes.starts_with(&[0xFF, 0xFE, 0, 0]) => return Err(FileError::NotText),
            Some(marked) => marked,
            None => (unmarked_utf16(bytes)?.unwrap_or_else(|| detect(bytes)), 0),
        };
        Ok(Decoder { encoding, at, text: String::with_capacity(bytes.len()) })
    }

    /// Decodes the next piece of the same `bytes` and says whether any are left.
    pub fn advance(&mut self, bytes: &[u8]) -> bool {
        let rest = bytes.get(self.at..).unwrap_or_default();
        // The library's decoder cannot be cloned, so each piece gets its own. It stops between two
        // characters when the piece is full. It is never told that the file ends, which drops a
        // last character that was cut in half.
        let mut piece = String::with_capacity(PIECE_BYTES);
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let (_, read, _) = decoder.decode_to_string(rest, &mut piece, false);
        self.text.push_str(&piece);
        self.at += read;
        self.at < bytes.len()
    }

    /// The text decoded so far.
    pub fn into_text(self) -> String {
        self.text
    }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for sample in bytes.chunks(SAMPLE_BYTES).filter(|sample| !sample.is_ascii()).take(SAMPLES) {
        // A comment's `}` must not pass for the second byte of an Asian character.
        let sample: Vec<u8> = sample.iter().map(|&b| if b == b'}' { b' ' } else { b }).collect();
        detector.feed(&sample, false);
    }
    detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow)
}

/// Digits and spaces in UTF-16 leave zero bytes, nearly all on one side of each pair. Zeros on both
/// sides are a binary file.
fn unmarked_utf16(bytes: &[u8]) -> Result<Option<&'static Encoding>, FileError> {
    let mut sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    // Old programs pad the end of a file with zeros.
    while let [rest @ .., 0] = sample {
        sample = rest;
    }
    let mut zeros = [0, 0];
    for (index, &byte) in sample.iter().enumerate() {
        zeros[index % 2] += usize::from(byte == 0);
    }
    match zeros {
        [0, 0] => Ok(None),
        [even, odd] if even.max(odd) > 4 * even.min(odd) + sample.len() / 32 => {
            Ok(Some(if even > odd { UTF_16BE } else { UTF_16LE }))
        }
        _ => Err(FileError::NotText),
    }
}
