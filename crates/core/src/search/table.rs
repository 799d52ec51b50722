//! The hash table of positions already searched.

use crate::rules::Position;
use crate::score::PROVEN;

const LOWER: u64 = 1 << 34;
const UPPER: u64 = 1 << 35;
const AGE_SHIFT: u32 = 36;
const KEY_SHIFT: u32 = 38;
const RECENT: usize = 1 << 15;
const SHALLOW: i32 = 2;
pub(super) const MAX_DEPTH: i32 = 63;

#[inline(always)]
pub(super) fn hash(position: &Position) -> u64 {
    let stir = |bits: u64, by: u64| (bits ^ bits >> 31).wrapping_mul(by);
    let white = stir(position.white.0, 0x9e37_79b9_7f4a_7c15);
    let black = stir(position.black.0, 0xbf58_476d_1ce4_e5b9);
    let kings = stir(position.kings.0 << 1 | position.turn as u64, 0x94d0_49bb_1331_11eb);
    let mixed = stir(white ^ black.rotate_left(21) ^ kings.rotate_left(42), 0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}

/// From the lowest bit: score (16), move (12), depth (6), bounds (2), age (2), key (26).
#[derive(Clone, Copy, Default)]
pub(super) struct Entry(u64);

impl Entry {
    #[inline(always)]
    fn is_for(self, key: u64) -> bool {
        (self.0 ^ key) >> KEY_SHIFT == 0
    }

    /// For the same position, keeps a much deeper result of this search, or else at least its move.
    #[inline(always)]
    fn replace_with(&mut self, fresh: Entry) {
        let current = (self.0 ^ fresh.0) >> AGE_SHIFT == 0;
        if !current || self.depth() <= fresh.depth() + 3 {
            let inherits = fresh.hint() == 0 && self.is_for(fresh.0);
            self.0 = fresh.0 | if inherits { u64::from(self.hint()) << 16 } else { 0 };
        }
    }

    /// The best move as its node encodes it, or zero.
    #[inline(always)]
    pub fn hint(self) -> u16 {
        (self.0 >> 16) as u16 & 0xfff
    }

    #[inline(always)]
    pub fn depth(self) -> i32 {
        (self.0 >> 28) as i32 & MAX_DEPTH
    }

    /// Proven scores are stored as distances from their own node, not from the root.
    #[inline(always)]
    pub fn score(self, ply: usize) -> i32 {
        shift_proven(i32::from(self.0 as i16), -(ply as i32))
    }

    /// The stored score, if it shows on which side of `beta` the position lies.
    #[inline(always)]
    pub fn bound(self, beta: i32, ply: usize) -> Option<i32> {
        let score = self.score(ply);
        (self.0 & if score >= beta { LOWER } else { UPPER } != 0).then_some(score)
    }
}

#[inline(always)]
fn shift_proven(score: i32, by: i32) -> i32 {
    if score.abs() >= PROVEN { score + score.signum() * by } else { score }
}

/// What a search of one node found.
pub(super) struct Finding {
    pub score: i32,
    pub hint: u16,
    pub depth: i32,
    pub window: (i32, i32),
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// The latest entries. Shallow nodes use these alone: they fit in the processor's cache, and a
    /// trip to main memory costs as much as searching such a node.
    recent: Box<[Entry; RECENT]>,
    age: u64,
}

impl Table {
    pub fn new(megabytes: usize) -> Table {
        let buckets = (megabytes.clamp(1, 1024) << 20) / size_of::<Bucket>();
        let recent = vec![Entry::default(); RECENT].try_into().unwrap_or_else(|_| unreachable!());
        Table { buckets: vec![Bucket::default(); buckets], recent, age: 0 }
    }

    pub fn megabytes(&self) -> usize {
        (self.buckets.len() * size_of::<Bucket>()) >> 20
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
        self.recent.fill(Entry::default());
        self.age = 0;
    }

    /// Marks what is stored so far as first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 4;
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        (((key & 0xffff_ffff) * self.buckets.len() as u64) >> 32) as usize
    }

    /// Starts fetching what [`Table::find`] will read. WebAssembly has no instruction for it.
    #[inline(always)]
    pub fn prefetch(&self, _key: u64, _depth: i32) {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: every x86-64 processor has the instruction, and it never faults.
            let fetch = |entry: &Entry| unsafe {
                _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(entry).cast())
            };
            fetch(&self.recent[_key as usize % RECENT]);
            if _depth > SHALLOW {
                fetch(&self.buckets[self.index(_key)].0[0]);
            }
        }
    }

    /// The entry for `key`, or a blank one that bounds nothing.
    #[inline(always)]
    pub fn find(&self, key: u64, depth: i32) -> Entry {
        let recent = self.recent[key as usize % RECENT];
        let mut found = if recent.is_for(key) { recent } else { Entry::default() };
        if depth <= SHALLOW {
            return found;
        }
        for &entry in &self.buckets[self.index(key)].0 {
            found = if entry.is_for(key) { entry } else { found };
        }
        found
    }

    pub fn store(&mut self, key: u64, ply: usize, finding: &Finding) {
        let &Finding { score, hint, depth, window: (alpha, beta) } = finding;
        let fresh = Entry(
            key >> KEY_SHIFT << KEY_SHIFT
                | self.age << AGE_SHIFT
                | if score > alpha { LOWER } else { 0 }
                | if score < beta { UPPER } else { 0 }
                | (depth.min(MAX_DEPTH) as u64) << 28
                | u64::from(hint) << 16
                | u64::from(shift_proven(score, ply as i32) as u16),
        );
        self.recent[key as usize % RECENT].replace_with(fresh);
        if depth > SHALLOW {
            let index = self.index(key);
            let bucket = &mut self.buckets[index].0;
            let mut cheapest = i32::MAX;
            for (slot, entry) in bucket.iter().enumerate() {
                let staleness = (self.age.wrapping_sub(entry.0 >> AGE_SHIFT) % 4) as i32;
                let worth = if entry.is_for(key) { -100 } else { entry.depth() - 8 * staleness };
                cheapest = cheapest.min(4 * worth + slot as i32);
            }
            bucket[cheapest as usize % 4].replace_with(fresh);
        }
    }
}
