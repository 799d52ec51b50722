//! The envelope round engine data: what it is, its version, its game and a checksum.

use crate::rules::Variant;

/// Why engine data or saved endgame tables were refused. The engine is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum DataError {
    /// It is some other kind of file.
    #[error("this is not the kind of engine data expected")]
    Unrecognised,
    /// Its format is not this release's.
    #[error("the engine data is from another version of the program")]
    OtherVersion,
    /// It is for the other [`Variant`].
    #[error("the engine data is for the other game")]
    OtherGame,
    /// It is cut short, or fails its checksum.
    #[error("the engine data is damaged")]
    Damaged,
}

pub(crate) struct Format {
    pub magic: [u8; 4],
    pub version: u8,
}

impl Format {
    pub fn seal(&self, variant: Variant, body: &[u8]) -> Vec<u8> {
        let checksum = crate::checksum(body).to_le_bytes();
        [&self.magic[..], &[self.version, variant.size()], &checksum, body].concat()
    }

    /// The body of `file`, once its envelope has been checked.
    pub fn open<'a>(&self, variant: Variant, file: &'a [u8]) -> Result<&'a [u8], DataError> {
        let rest = file.strip_prefix(&self.magic).ok_or(DataError::Unrecognised)?;
        let (&[version, size, checksum @ ..], body) =
            rest.split_first_chunk::<6>().ok_or(DataError::Damaged)?;
        if version != self.version {
            Err(DataError::OtherVersion)
        } else if size != variant.size() {
            Err(DataError::OtherGame)
        } else if checksum != crate::checksum(body).to_le_bytes() {
            Err(DataError::Damaged)
        } else {
            Ok(body)
        }
    }
}
