//! The large tables: endings with one piece more than [`Tables`](super::Tables) hold.
//!
//! To fit a phone they have half a byte for a position, which gives its distance only within a
//! band, and hold only the positions where the larger side is to move. A search supplies the rest.

mod build;
mod grid;
mod outlook;
mod steps;

use super::index::{Layout, most_pieces};
use crate::rules::{DrawClock, Position, Variant};
use build::Builder;
use grid::Grid;
pub(crate) use outlook::Outlook;

/// The pieces of the larger side and of the smaller one.
type Sizes = [u32; 2];

const fn endings(variant: Variant) -> &'static [Sizes] {
    match variant {
        // A search wins four against one unaided.
        Variant::English => &[[3, 2]],
        Variant::International => &[[2, 2], [3, 1]],
    }
}

#[derive(Clone)]
pub(crate) struct LargeTables {
    layout: Layout,
    /// The first of [`endings`], as far as they are complete.
    grids: Vec<Grid>,
    builder: Option<Builder>,
    out_of_memory: bool,
}

impl LargeTables {
    pub fn new(variant: Variant) -> LargeTables {
        let layout = Layout::new(variant);
        LargeTables { layout, grids: Vec::new(), builder: None, out_of_memory: false }
    }

    /// Whether `position` has the number of pieces that these tables are about.
    #[inline(always)]
    pub fn cover(position: &Position) -> bool {
        position.occupied().len() == most_pieces(position.variant) + 1
    }

    /// Whether there is no more to build, or no memory to build it in.
    pub fn is_finished(&self) -> bool {
        self.out_of_memory || self.ready() == endings(self.layout.variant).len()
    }

    /// How many of the endings can be looked up.
    pub fn ready(&self) -> usize {
        self.grids.len()
    }

    /// `smaller` must be complete.
    pub fn build_a_little(&mut self, smaller: &super::Tables) {
        let Some(builder) = &mut self.builder else {
            self.builder = Builder::new(&self.layout, endings(self.layout.variant)[self.ready()]);
            self.out_of_memory = self.builder.is_none();
            return;
        };
        if builder.work(smaller) {
            self.grids.extend(self.builder.take().map(Builder::into_grid));
        }
    }

    fn grid(&self, sizes: Sizes) -> Option<&Grid> {
        self.grids.iter().zip(endings(self.layout.variant)).find(|it| *it.1 == sizes).map(|it| it.0)
    }

    /// Whether they hold the positions that follow a step from `position`.
    pub fn hold_replies(&self, position: &Position) -> bool {
        self.grid([!position.turn, position.turn].map(|side| position.pieces(side).len())).is_some()
    }

    /// What they say of `position`, if they hold it. Its mover must have no capture.
    pub fn outlook(&self, position: &Position, clock: DrawClock) -> Option<Outlook> {
        let sides = [position.turn, !position.turn];
        let grid = self.grid(sides.map(|side| position.pieces(side).len()))?;
        let [row, column] = sides.map(|side| self.layout.rank(position, side));
        Some(Outlook::of(grid.entry(row?.1, column?.1), position, clock))
    }

    /// The outlook of the first position that they hold along the best play from `root`.
    pub fn first_outlook(&self, root: &Position, clock: DrawClock) -> Option<Outlook> {
        let quiet = |position: &Position, clock| {
            (!position.can_capture(position.turn)).then(|| self.outlook(position, clock))?
        };
        quiet(root, clock).or_else(|| {
            let replies = root.legal_moves().into_iter().filter_map(|step| {
                let after = root.play(step);
                quiet(&after, clock.after(root, step, &after))
            });
            replies.min_by_key(|outlook| outlook.score(root, 0, 0))
        })
    }
}
