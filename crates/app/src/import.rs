//! Reading a PDN file a piece at a time, so that a big one never freezes the page.

use draughts_core::notation::pdn::{FileError, Lister, Summary};

/// Pieces of the file read in one go. Each takes a millisecond or two on a phone.
const PIECES_PER_STEP: usize = 4;

/// A file whose games have been listed.
pub struct GameFile {
    pub text: String,
    pub games: Vec<Summary>,
}

pub enum Import {
    Begun(String),
    Listing(String, Box<Lister>),
}

pub enum Progress {
    Unfinished(Import),
    /// The text may be a lone position or games to list.
    Decoded(String),
    Listed(GameFile),
}

impl Import {
    pub fn list(text: String) -> Import {
        Import::Listing(text, Box::default())
    }

    pub fn step(self) -> Result<Progress, FileError> {
        match self {
            Import::Begun(text) => Ok(Progress::Decoded(text)),
            Import::Listing(text, mut lister) => {
                for _ in 0..PIECES_PER_STEP {
                    if !lister.advance(&text)? {
                        return Ok(Progress::Listed(GameFile { games: lister.into_games(), text }));
                    }
                }
                Ok(Progress::Unfinished(Import::Listing(text, lister)))
            }
        }
    }

    pub fn percent(&self) -> u8 {
        match self {
            Import::Begun(..) => 0,
            Import::Listing(text, lister) => (lister.bytes_read() / (text.len() / 100 + 1)) as u8,
        }
    }
}
