//! Version 1 of a link: bits in a fixed order.

use draughts_core::Variant;

use super::bits::BitReader;
use super::fields::{self, CONCESSIONS};
use super::moves;
use crate::settings::{Opponent, Setup, Side};
use crate::storage::outcome::Score;
use crate::storage::record::Record;

/// The release that wrote these links knew only so many of a position's moves.
const MOVES_KNOWN: usize = 200;

pub fn into_tagged_fields(body: Vec<u8>) -> Option<Vec<u8>> {
    let bits = &mut BitReader::new(&body);
    let variant = bits.pick(&Variant::ALL, 1)?;
    let setup = Setup {
        variant,
        opponent: bits.pick(&Opponent::ALL[..5], 3)?,
        side: bits.pick(&Side::ALL, 1)?,
        rank: None,
    };
    let flipped = bits.take(1)? == 1;
    let concession = bits.pick(&CONCESSIONS, 2)?;
    let seed = bits.number()?;
    let think_ms = Some(bits.number()?).filter(|&ms| ms > 0);
    let rung = bits.number()?;
    let score = Score { first: bits.number()?, second: bits.number()?, draws: bits.number()? };
    let record = Record::new(setup, moves::read_among(bits, variant, MOVES_KNOWN)?, seed);
    Some(fields::write(&Record { flipped, concession, think_ms, rung, score, ..record }))
}
