//! Listing a PDN file's games a piece at a time, so that a big one never freezes the page.

use draughts_core::notation::pdn::{FileError, Lister, Summary};

/// Pieces of the file read in one go. Each takes a millisecond or two on a phone.
const PIECES_PER_STEP: usize = 4;

/// A file whose games have been listed.
pub struct GameFile {
    pub text: String,
    pub games: Vec<Summary>,
}

pub struct FileReader {
    text: String,
    lister: Lister,
}

pub enum Reading {
    Unfinished(Box<FileReader>),
    Listed(GameFile),
}

impl FileReader {
    pub fn new(text: String) -> FileReader {
        FileReader { text, lister: Lister::default() }
    }

    pub fn step(mut self: Box<Self>) -> Result<Reading, FileError> {
        for _ in 0..PIECES_PER_STEP {
            if !self.lister.advance(&self.text)? {
                let games = self.lister.into_games();
                return Ok(Reading::Listed(GameFile { games, text: self.text }));
            }
        }
        Ok(Reading::Unfinished(self))
    }

    pub fn percent(&self) -> u8 {
        (self.lister.bytes_read() / (self.text.len() / 100 + 1)) as u8
    }
}
