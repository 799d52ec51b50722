//! Where each position lies in the tables.
//!
//! A piece's code is its square as its owner sees it, kings after men. A side's codes have a rank
//! among all sets of their size, and the mover's rank and the other side's make the index.

use std::ops::Range;

use crate::rules::{Bitboard, Color, Position, Square, Variant};

/// The most pieces on the board in an ending that the tables hold.
pub const fn most_pieces(variant: Variant) -> u32 {
    match variant {
        Variant::English => 4,
        Variant::International => 3,
    }
}

/// How many sets of `size` there are among `codes`, for sizes up to three.
const fn choose(codes: usize, size: u32) -> usize {
    let pairs = codes * codes.saturating_sub(1) / 2;
    match size {
        1 => codes,
        2 => pairs,
        _ => pairs * codes.saturating_sub(2) / 3,
    }
}

#[derive(Clone)]
pub(super) struct Layout {
    pub variant: Variant,
    /// The squares that a man can stand on, which is also the first king's code.
    man_codes: u8,
    /// PDN numbers less one, by bit.
    numbers: [u8; 64],
    /// For each size of side, how many sets there are.
    sets: [usize; 4],
    /// The first index for each total and number of the mover's pieces.
    starts: [[usize; 4]; 6],
}

impl Layout {
    pub fn new(variant: Variant) -> Layout {
        let man_codes = variant.square_count() - variant.size() / 2;
        let mut numbers = [0; 64];
        for square in variant.board().squares() {
            numbers[usize::from(square.index())] = square.number(variant) - 1;
        }
        let codes = usize::from(man_codes + variant.square_count());
        let sets = [0, choose(codes, 1), choose(codes, 2), choose(codes, 3)];
        let (mut starts, mut next) = ([[0; 4]; 6], 0);
        for total in 2..=4 {
            for own in 1..total {
                starts[total][own] = next;
                next += sets[own] * sets[total - own];
            }
        }
        starts[5][1] = next;
        Layout { variant, man_codes, numbers, sets, starts }
    }

    /// The indices of the endings with `pieces` pieces.
    pub fn range(&self, pieces: u32) -> Range<usize> {
        self.starts[pieces as usize][1]..self.starts[pieces as usize + 1][1]
    }

    /// `None` if a side has no piece or a man is on its crowning row. At most four pieces.
    pub fn index(&self, position: &Position) -> Option<usize> {
        let (own, own_rank) = self.rank(position, position.turn)?;
        let (other, other_rank) = self.rank(position, !position.turn)?;
        Some(self.starts[own + other][own] + own_rank * self.sets[other] + other_rank)
    }

    /// The number of `side`'s pieces, and their rank.
    #[inline(always)]
    pub fn rank(&self, position: &Position, side: Color) -> Option<(usize, usize)> {
        let mut codes = 0u128;
        for square in position.pieces(side).squares() {
            let number = self.as_seen_by(side, self.numbers[usize::from(square.index())]);
            let king = position.kings.contains(square);
            if !king && number >= self.man_codes {
                return None;
            }
            codes |= 1 << (number + u8::from(king) * self.man_codes);
        }
        let (mut size, mut rank) = (0, 0);
        while codes != 0 {
            size += 1;
            rank += choose(codes.trailing_zeros() as usize, size);
            codes &= codes - 1;
        }
        (1..=3).contains(&size).then_some((size as usize, rank))
    }

    /// How many ranks there are for a side of `size` pieces.
    pub fn placings(&self, size: u32) -> usize {
        self.sets[size as usize]
    }

    /// A board with only the pieces of `side` that have this `rank`, if they can stand so.
    pub fn placing(&self, side: Color, size: u32, rank: usize) -> Option<Position> {
        (rank < self.placings(size)).then_some(())?;
        let mut position = Position::empty(self.variant, side);
        let pieces = self.place(side, size, rank, &mut position.kings)?;
        *(if side == Color::Black { &mut position.black } else { &mut position.white }) = pieces;
        (pieces.len() == size).then_some(position)
    }

    fn as_seen_by(&self, side: Color, number: u8) -> u8 {
        if side == Color::Black { number } else { self.variant.square_count() - 1 - number }
    }

    /// The position at `index` with Black to move, unless two of its pieces share a square.
    pub fn position(&self, pieces: u32, index: usize) -> Option<Position> {
        let starts = &self.starts[pieces as usize];
        let own = (1..pieces).rfind(|&own| starts[own as usize] <= index)?;
        let (offset, others) = (index - starts[own as usize], self.sets[(pieces - own) as usize]);
        let mut position = Position::empty(self.variant, Color::Black);
        position.black = self.place(Color::Black, own, offset / others, &mut position.kings)?;
        position.white =
            self.place(Color::White, pieces - own, offset % others, &mut position.kings)?;
        (position.occupied().len() == pieces).then_some(position)
    }

    fn place(
        &self,
        side: Color,
        size: u32,
        mut rank: usize,
        kings: &mut Bitboard,
    ) -> Option<Bitboard> {
        let mut placed = Bitboard::EMPTY;
        for size in (1..=size).rev() {
            let mut code = 0;
            for bit in (0..7).rev() {
                code |= usize::from(choose(code | 1 << bit, size) <= rank) << bit;
            }
            rank -= choose(code, size);
            let king = code as u8 >= self.man_codes;
            let number = self.as_seen_by(side, code as u8 - u8::from(king) * self.man_codes);
            let square = Square::from_number(self.variant, u32::from(number) + 1)?.bit();
            placed |= square;
            *kings |= if king { square } else { Bitboard::EMPTY };
        }
        Some(placed)
    }
}
