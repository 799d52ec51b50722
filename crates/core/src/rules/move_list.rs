//! The list of a position's moves.

use std::ops::{Deref, DerefMut};

use arrayvec::CapacityError;
use smallvec::SmallVec;

use super::moves::Move;

type Moves = SmallVec<[Move; 64]>;

/// Holds every move of a position, and has the methods of a vector and of a slice.
///
/// It allocates only past 64 moves, which takes several kings that fly; such kings can have hundreds
/// of different captures.
///
/// ```
/// use draughts_core::{Position, Variant};
///
/// let mut moves = Position::start(Variant::English).legal_moves();
/// moves.retain(|it| it.from.number(Variant::English) == 11);
/// assert_eq!(moves.len(), 2);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct MoveList(Moves);

impl MoveList {
    /// An empty list. Outside a constant `default` is quicker, as this clears the list's kilobyte.
    #[inline]
    pub const fn new() -> MoveList {
        MoveList(Moves::new_const())
    }

    // These are not left to `Deref`, through which an argument could not read the list.

    /// Adds a move at the end.
    #[inline]
    pub fn push(&mut self, added: Move) {
        self.0.push(added);
    }

    /// Adds a move at `index`.
    pub fn insert(&mut self, index: usize, added: Move) {
        self.0.insert(index, added);
    }

    /// Takes out the move at `index`, keeping the order of the rest.
    pub fn remove(&mut self, index: usize) -> Move {
        self.0.remove(index)
    }

    /// Takes out the move at `index`, and puts the last in its place.
    pub fn swap_remove(&mut self, index: usize) -> Move {
        self.0.swap_remove(index)
    }

    /// Keeps the first `length` moves.
    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }
}

/// Programs written for a list of fixed capacity call these. This one is never full.
#[doc(hidden)]
impl MoveList {
    pub const fn new_const() -> MoveList {
        MoveList::new()
    }

    pub const fn is_full(&self) -> bool {
        false
    }

    pub fn remaining_capacity(&self) -> usize {
        usize::MAX - self.len()
    }

    pub fn try_push(&mut self, added: Move) -> Result<(), CapacityError<Move>> {
        self.try_insert(self.len(), added)
    }

    pub fn try_insert(&mut self, index: usize, added: Move) -> Result<(), CapacityError<Move>> {
        self.insert(index, added);
        Ok(())
    }

    pub fn try_extend_from_slice(&mut self, added: &[Move]) -> Result<(), CapacityError> {
        self.extend_from_slice(added);
        Ok(())
    }

    pub fn pop_at(&mut self, index: usize) -> Option<Move> {
        (index < self.len()).then(|| self.remove(index))
    }

    pub fn swap_pop(&mut self, index: usize) -> Option<Move> {
        (index < self.len()).then(|| self.swap_remove(index))
    }

    pub fn take(&mut self) -> MoveList {
        std::mem::take(self)
    }
}

impl Deref for MoveList {
    type Target = Moves;

    #[inline]
    fn deref(&self) -> &Moves {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut Moves {
        &mut self.0
    }
}

impl AsRef<[Move]> for MoveList {
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl PartialEq<[Move]> for MoveList {
    fn eq(&self, other: &[Move]) -> bool {
        self.as_slice() == other
    }
}

impl Extend<Move> for MoveList {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        self.0.extend(moves);
    }
}

impl FromIterator<Move> for MoveList {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> MoveList {
        MoveList(moves.into_iter().collect())
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = smallvec::IntoIter<[Move; 64]>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a> IntoIterator for &'a mut MoveList {
    type Item = &'a mut Move;
    type IntoIter = std::slice::IterMut<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

#[test]
fn a_program_written_for_a_fixed_capacity_finds_room() {
    let legal = super::Position::start(super::Variant::English).legal_moves();
    let mut list = MoveList::new_const();
    while list.len() < 300 && !list.is_full() {
        list.try_extend_from_slice(&legal).unwrap();
    }
    list.try_push(legal[1]).unwrap();
    assert_eq!((list.swap_pop(0), list.pop_at(0)), (Some(legal[0]), Some(legal[1])));
    assert_eq!((list.pop_at(300), list.take().len(), list.len()), (None, 300, 0));
}
