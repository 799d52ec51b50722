//! Building one grid, a little at a time. Black is the larger side.
//!
//! Captures settle their positions at once. Then the sides take turns to pass results back by one
//! move, until nothing changes. Black's steps lead from row to row; White's lead from column to
//! column, so 64 rows at a time are transposed for them.

use super::super::Tables;
use super::super::index::Layout;
use super::Sizes;
use super::grid::{Entries, Grid, Results, transpose};
use super::outlook::band_ends;
use super::steps::{Occupancy, Step, decide, occupancy, steps_of};
use crate::rules::{Color, Position};

#[derive(Clone)]
pub(super) struct Builder {
    layout: Layout,
    sizes: Sizes,
    /// Black to move.
    grid: Grid,
    /// White to move, in the same order.
    replies: Vec<Results>,
    /// White's placings, with the steps of each and the occupancy of each 64.
    columns: Vec<Option<Position>>,
    column_steps: Vec<Vec<Step>>,
    column_occupancy: Vec<Occupancy>,
    /// White's captures after which a count runs on, so that their distance is more than 1.
    postponed: Vec<Postponed>,
    /// The rows in which the last turn and this one have decided something.
    changed: Vec<bool>,
    changing: Vec<bool>,
    /// The distance that this turn reaches. The first is the captures'.
    distance: u32,
    next_row: usize,
}

#[derive(Clone, Copy)]
struct Postponed {
    distance: u32,
    word: usize,
    results: Results,
}

fn reserved<T>(length: usize) -> Option<Vec<T>> {
    let mut room = Vec::new();
    room.try_reserve_exact(length).ok().map(|()| room)
}

impl Builder {
    /// `None` if there is not the memory.
    pub fn new(layout: &Layout, sizes: Sizes) -> Option<Builder> {
        let [rows, width] = sizes.map(|size| layout.placings(size).div_ceil(64));
        let rows = 64 * rows;
        let grid = Grid { width, words: reserved(rows * width)? };
        let replies = reserved(rows * width)?;
        let placing = |rank| layout.placing(Color::White, sizes[1], rank);
        let columns: Vec<_> = (0..64 * width).map(placing).collect();
        let steps = |placing: &Option<Position>| {
            let mut steps = Vec::new();
            placing.inspect(|placing| steps_of(layout, placing, Color::White, &mut steps));
            steps
        };
        Some(Builder {
            layout: layout.clone(),
            sizes,
            grid,
            replies,
            column_steps: columns.iter().map(steps).collect(),
            column_occupancy: columns.chunks(64).map(|it| occupancy(it.iter().copied())).collect(),
            columns,
            postponed: Vec::new(),
            changed: vec![true; rows],
            changing: vec![true; rows],
            distance: 1,
            next_row: 0,
        })
    }

    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// Works for about a millisecond at most, and says whether the grid is complete.
    pub fn work(&mut self, smaller: &Tables) -> bool {
        let first = self.next_row;
        self.next_row += if self.distance == 1 { 1 } else { 64 };
        match self.distance {
            1 => self.seed(first, smaller),
            even if even % 2 == 0 => self.step_black(first),
            _ => self.step_white(first),
        }
        if self.next_row < self.changed.len() {
            return false;
        }
        if self.distance % 2 == 1 {
            self.enter_postponed();
        }
        std::mem::swap(&mut self.changed, &mut self.changing);
        // White's first turn has yet to see Black's captures.
        self.changed.iter_mut().for_each(|changed| *changed |= self.distance == 2);
        self.changing.fill(false);
        (self.distance, self.next_row) = (self.distance + 1, 0);
        self.postponed.is_empty() && !self.changed.contains(&true)
    }

    fn row(&self, row: usize) -> Option<Position> {
        self.layout.placing(Color::Black, self.sizes[0], row)
    }

    fn band(&self) -> usize {
        let ends = band_ends(self.layout.variant);
        ends[..ends.len() - 1].partition_point(|&end| u32::from(end) < self.distance)
    }

    fn seed(&mut self, row: usize, smaller: &Tables) {
        let black = self.row(row);
        for columns in self.columns.chunks(64) {
            let mut seeds = [Results::default(); 2];
            for (place, white) in columns.iter().enumerate() {
                let closed = Results { won: 1 << place, lost: 1 << place };
                let both = black.zip(*white).filter(|(a, b)| (a.black & b.white).is_empty());
                let Some((black, white)) = both else {
                    seeds.iter_mut().for_each(|seeds| seeds.add(closed));
                    continue;
                };
                for (seeds, turn) in seeds.iter_mut().zip([Color::Black, Color::White]) {
                    let kings = black.kings | white.kings;
                    let position = Position { white: white.white, kings, turn, ..black };
                    if !position.can_capture(turn) {
                        continue;
                    }
                    let value = smaller.value_of_captures(&position);
                    let wins = u64::from(value.is_win()) << place;
                    let results = Results { won: wins, lost: closed.lost ^ wins };
                    let is_immediate = value.is_decided() && value.distance() == 1;
                    seeds.add(if is_immediate { results } else { closed });
                    if value.is_decided() && !is_immediate {
                        let (distance, word) = (value.distance().into(), self.replies.len());
                        self.postponed.push(Postponed { distance, word, results });
                    }
                }
            }
            let mut entries = Entries::default();
            entries.add(seeds[0], 1);
            self.grid.words.push(entries);
            self.replies.push(seeds[1]);
        }
    }

    fn enter_postponed(&mut self) {
        for due in self.postponed.extract_if(.., |it| it.distance <= self.distance) {
            let closed = &mut self.replies[due.word];
            (closed.won, closed.lost) =
                (closed.won ^ due.results.lost, closed.lost ^ due.results.won);
            self.changing[due.word / self.grid.width] = true;
        }
    }

    fn step_black(&mut self, first: usize) {
        let (width, band, mut steps) = (self.grid.width, self.band(), Vec::new());
        for row in first..first + 64 {
            let is_open = |entries: &Entries| entries.results().open() != 0;
            let has_open = self.grid.words[row * width..][..width].iter().any(is_open);
            let Some(black) = has_open.then(|| self.row(row)).flatten() else { continue };
            steps_of(&self.layout, &black, Color::Black, &mut steps);
            if !steps.is_empty() && !steps.iter().any(|it| self.changed[it.target as usize]) {
                continue;
            }
            for (word, entries) in self.grid.words[row * width..][..width].iter_mut().enumerate() {
                let reply = |target: usize| self.replies[target * width + word];
                let open = entries.results().open();
                let decided = decide(&steps, open, &self.column_occupancy[word], reply);
                entries.add(decided, band);
                self.changing[row] |= decided != Results::default();
            }
        }
    }

    fn step_white(&mut self, first: usize) {
        if !self.changed[first..first + 64].contains(&true) {
            return;
        }
        let width = self.grid.width;
        let at = |row: usize, word: usize| (first + row) * width + word;
        let by_column = |word: usize| {
            let mut square = std::array::from_fn(|row| self.grid.words[at(row, word)].results());
            transpose(&mut square);
            square
        };
        let blacks: Vec<_> = (0..width).map(by_column).collect();
        let (blacks, others) =
            (blacks.as_flattened(), occupancy((first..first + 64).map(|row| self.row(row))));
        for (word, steps) in self.column_steps.chunks(64).enumerate() {
            let mut square = std::array::from_fn(|column| {
                decide(&steps[column], u64::MAX, &others, |target| blacks[target])
            });
            transpose(&mut square);
            for (row, Results { won, lost }) in square.into_iter().enumerate() {
                let replies = &mut self.replies[at(row, word)];
                let open = replies.open();
                replies.add(Results { won: won & open, lost: lost & open });
                self.changing[first + row] |= (won | lost) & open != 0;
            }
        }
    }
}
