//! The latest evaluations. A third or more are asked for again, and cost more than a look-up.

const SLOTS: usize = 1 << 15;
const SCORE_BITS: u32 = i16::BITS;

/// Each slot has the top of a position's hash, and its evaluation below that.
pub(super) struct Standings(Box<[u64; SLOTS]>);

impl Standings {
    pub fn new() -> Standings {
        Standings(vec![0; SLOTS].try_into().unwrap_or_else(|_| unreachable!()))
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline(always)]
    pub fn get_or(&mut self, hash: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let slot = &mut self.0[hash as usize % SLOTS];
        if (*slot ^ hash) >> SCORE_BITS != 0 {
            *slot = hash >> SCORE_BITS << SCORE_BITS | u64::from(evaluate() as u16);
        }
        (*slot as i16).into()
    }
}
