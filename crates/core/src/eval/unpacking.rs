//! Reading a weights file a little at a time, so that a page which does it stays smooth.

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};

use super::weights::{CAPACITY, FORMAT};
use super::{SCALES, Weights, feature_count};
use crate::envelope::DataError;
use crate::rules::Variant;

/// The packed bytes, or the features, that one step deals with.
const STEP: usize = 8192;
const FLAGS: u32 = inflate_flags::TINFL_FLAG_HAS_MORE_INPUT
    | inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;

/// [`Weights::decode`] in short steps.
pub struct Unpacking {
    variant: Variant,
    packed: Vec<u8>,
    read: usize,
    /// `None` once `bytes` is complete.
    inflater: Option<Box<DecompressorOxide>>,
    bytes: Vec<u8>,
    written: usize,
    pairs: Vec<i32>,
}

impl Unpacking {
    /// # Errors
    /// If the file is damaged, of another version or for the other game.
    pub fn start(variant: Variant, file: &[u8]) -> Result<Unpacking, DataError> {
        Ok(Unpacking {
            variant,
            packed: FORMAT.open(variant, file)?.to_vec(),
            read: 0,
            inflater: Some(Box::default()),
            bytes: vec![0; SCALES + 4 * feature_count(variant)],
            written: 0,
            pairs: Vec::with_capacity(CAPACITY),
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
                TINFLStatus::Done if self.written == self.bytes.len() => self.inflater = None,
                // With the last byte written, the mark that ends the stream may be yet to come.
                TINFLStatus::NeedsMoreInput | TINFLStatus::HasMoreOutput if read > 0 => {}
                _ => return Err(DataError::Damaged),
            }
            return Ok(None);
        }
        let count = feature_count(self.variant);
        let (scales, planes) = self.bytes.split_first_chunk().ok_or(DataError::Damaged)?;
        let weight = |at: usize| {
            let zigzag = i32::from(planes[at]) | i32::from(planes[at + 2 * count]) << 8;
            (zigzag >> 1) ^ -(zigzag & 1)
        };
        for feature in (self.pairs.len()..CAPACITY).take(STEP) {
            let pair = || weight(feature).wrapping_add(weight(feature + count) << 16);
            self.pairs.push(if feature < count { pair() } else { 0 });
        }
        if self.pairs.len() < CAPACITY {
            return Ok(None);
        }
        let pairs = std::mem::take(&mut self.pairs).try_into().map_err(|_| DataError::Damaged)?;
        Ok(Some(Weights { variant: self.variant, pairs, scales: *scales }))
    }
}

impl Weights {
    /// Reads a file written by `draughts train`.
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
