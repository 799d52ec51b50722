//! Reading a weights file a little at a time, so that a page which does it stays smooth.

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};

use super::Weights;
use super::network::{self, Network};
use super::patterns::{self, Patterns};
use super::weights::Learned;
use crate::envelope::DataError;
use crate::rules::Variant;

/// The packed bytes that one step deals with.
const STEP: usize = 4096;
const FLAGS: u32 = inflate_flags::TINFL_FLAG_HAS_MORE_INPUT
    | inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;

/// [`Weights::decode`] in short steps.
pub struct Unpacking {
    variant: Variant,
    is_network: bool,
    packed: Vec<u8>,
    read: usize,
    /// `None` once `bytes` is complete.
    inflater: Option<Box<DecompressorOxide>>,
    /// As long as a sound file can be.
    bytes: Vec<u8>,
    written: usize,
}

impl Unpacking {
    /// # Errors
    /// If the file is damaged, of another version or for the other game.
    pub fn start(variant: Variant, file: &[u8]) -> Result<Unpacking, DataError> {
        let (packed, is_network) = match network::FORMAT.open(variant, file) {
            Err(DataError::OtherVersion) => (patterns::FORMAT.open(variant, file)?, false),
            opened => (opened?, true),
        };
        let room = if is_network { Network::MOST_BYTES } else { Patterns::byte_count(variant) };
        Ok(Unpacking {
            variant,
            is_network,
            packed: packed.to_vec(),
            read: 0,
            inflater: Some(Box::default()),
            bytes: vec![0; room],
            written: 0,
        })
    }

    /// The last step gives the weights.
    ///
    /// # Errors
    /// If the file's checksum was right but it does not hold this game's weights.
    pub fn step(&mut self) -> Result<Option<Weights>, DataError> {
        if let Some(inflater) = &mut self.inflater {
            let piece = self.packed[self.read..].chunks(STEP).next().ok_or(DataError::Damaged)?;
            let (status, read, written) =
                decompress(inflater, piece, &mut self.bytes, self.written, FLAGS);
            self.read += read;
            self.written += written;
            match status {
                TINFLStatus::Done => self.inflater = None,
                // With the last byte written, the mark that ends the stream may be yet to come.
                TINFLStatus::NeedsMoreInput | TINFLStatus::HasMoreOutput if read > 0 => {}
                _ => return Err(DataError::Damaged),
            }
            return Ok(None);
        }
        let (variant, bytes) = (self.variant, &self.bytes[..self.written]);
        let learned = match self.is_network {
            true => Network::from_bytes(bytes).map(Learned::Network),
            false => Patterns::from_bytes(variant, bytes).map(Box::new).map(Learned::Patterns),
        };
        Ok(Some(Weights { variant, learned: learned.ok_or(DataError::Damaged)? }))
    }
}

impl Weights {
    /// Reads a file written by `draughts train`, of this release or an earlier one.
    ///
    /// # Errors
    /// If the file is damaged, of another version or for the other game.
    pub fn decode(variant: Variant, file: &[u8]) -> Result<Weights, DataError> {
        let mut unpacking = Unpacking::start(variant, file)?;
        loop {
            if let Some(weights) = unpacking.step()? {
                return Ok(weights);
            }
        }
    }
}
