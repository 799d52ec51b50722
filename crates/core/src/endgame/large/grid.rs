//! One ending as a grid: a row for each placing of the larger side, and a column for each of the
//! smaller. Rows are cut into words of 64 columns, so that one operation treats 64 positions.

/// A position's result for its mover: a draw is band 0.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub band: usize,
    pub loses: bool,
}

/// 64 entries: the three bits of each band, then whether the mover loses. Band 0 with that last
/// bit marks a position that is closed: a certain draw, or no position at all.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Entries([u64; 4]);

/// Which of 64 positions are won and which lost. Those that are closed are both.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Results {
    pub won: u64,
    pub lost: u64,
}

impl Results {
    #[inline(always)]
    pub fn open(self) -> u64 {
        !(self.won | self.lost)
    }

    #[inline(always)]
    pub fn add(&mut self, more: Results) {
        self.won |= more.won;
        self.lost |= more.lost;
    }
}

impl Entries {
    #[inline(always)]
    pub fn results(self) -> Results {
        let [ones, twos, fours, loses] = self.0;
        let decided = ones | twos | fours;
        Results { won: decided ^ loses, lost: loses }
    }

    /// Enters `results` for positions that are open.
    #[inline(always)]
    pub fn add(&mut self, results: Results, band: usize) {
        for (digit, plane) in self.0[..3].iter_mut().enumerate() {
            *plane |= if band >> digit & 1 == 1 { results.won ^ results.lost } else { 0 };
        }
        self.0[3] |= results.lost;
    }
}

#[derive(Clone)]
pub(super) struct Grid {
    /// The words in a row.
    pub width: usize,
    pub words: Vec<Entries>,
}

impl Grid {
    #[inline(always)]
    pub fn entry(&self, row: usize, column: usize) -> Entry {
        let planes = self.words[row * self.width + column / 64].0;
        let [ones, twos, fours, loses] = planes.map(|plane| (plane >> (column % 64)) as usize & 1);
        Entry { band: ones + 2 * twos + 4 * fours, loses: loses == 1 }
    }
}

/// Exchanges the rows and columns of a square of 64 × 64 results.
pub(super) fn transpose(square: &mut [Results; 64]) {
    let (mut gap, mut mask) = (32, u64::MAX >> 32);
    while gap > 0 {
        let exchange = |upper: &mut u64, lower: &mut u64| {
            let difference = (*upper >> gap ^ *lower) & mask;
            *upper ^= difference << gap;
            *lower ^= difference;
        };
        for rows in square.chunks_exact_mut(2 * gap) {
            let (upper, lower) = rows.split_at_mut(gap);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                exchange(&mut upper.won, &mut lower.won);
                exchange(&mut upper.lost, &mut lower.lost);
            }
        }
        gap /= 2;
        mask ^= mask << gap;
    }
}
