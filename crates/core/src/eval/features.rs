//! What the weights of a version 1 file see. Each feature is an index into one table of weights.
//!
//! The board is first turned so that the mover is Black. A *window* is 4×4 squares, whose eight
//! dark ones are the digits of a base-3 index. A *duel* is a 64×64 table indexed by one quantity
//! of the mover's and the same quantity of the opponent's.

use super::measures::{column_sum, force, king_value, last_square, plane, row_sum};
use crate::rules::{Bitboard, Color, Position, Rules, Variant, with_rules};

/// Weights are whole numbers of this fraction of a point.
#[doc(hidden)]
pub const UNITS_PER_POINT: i32 = 2;
/// The kinds of material that have their own factor for how drawish they are.
#[doc(hidden)]
pub const SCALES: usize = 1024;

const WINDOW: usize = 6561;
const DUEL: usize = 64 * 64;
/// In a duel, stands for "this entry is about the other side alone".
const ALONE: u32 = 63;

#[derive(Clone, Copy)]
enum Duel {
    Men,
    Lead,
    Kings,
    Material,
    SafeSteps,
    Tempo,
    Balance,
    KingSquare,
    KingFreedom,
    Opposition,
}

const FIRST_WINDOW: usize = (Duel::Opposition as usize + 1) * DUEL;

/// Where each group of windows starts, and where the last ends. Turning the board reverses a group.
const fn window_groups(variant: Variant) -> &'static [usize] {
    match variant {
        // Men, men off the grid, all pieces, kings, and kings against men both ways.
        Variant::English => &[0, 9, 13, 22, 31, 49],
        Variant::International => &[0, 16, 25],
    }
}

/// Whether the board is wide enough for men to be stranded on one side of it.
const fn has_wings(variant: Variant) -> bool {
    variant.size() > 8
}

/// How many weights a game has for each of the opening and the ending.
#[doc(hidden)]
pub const fn feature_count(variant: Variant) -> usize {
    let groups = window_groups(variant);
    FIRST_WINDOW + groups[groups.len() - 1] * WINDOW
}

/// The feature that says the same thing with the two sides' roles exchanged.
#[doc(hidden)]
pub fn mirror(variant: Variant, feature: usize) -> usize {
    let Some(offset) = feature.checked_sub(FIRST_WINDOW) else {
        return feature / DUEL * DUEL + feature % 64 * 64 + feature % DUEL / 64;
    };
    let (window, mut digits) = (offset / WINDOW, offset % WINDOW);
    let mut turned = 0;
    for _ in 0..8 {
        turned = 3 * turned + [0, 2, 1][digits % 3];
        digits /= 3;
    }
    let group = window_groups(variant).windows(2).find(|group| window < group[1]);
    group.map_or(feature, |ends| FIRST_WINDOW + (ends[0] + ends[1] - 1 - window) * WINDOW + turned)
}

/// For a window, the same window with only its upper and with only its lower half filled in.
#[doc(hidden)]
pub fn halves(feature: usize) -> Option<[usize; 2]> {
    let digits = feature.checked_sub(FIRST_WINDOW)? % WINDOW;
    Some([feature - digits / 81 * 81, feature - digits % 81])
}

/// The inputs of the learned evaluation other than the features themselves.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Features {
    /// The mover's lead in material, in points, to which the weights add.
    pub material: i32,
    /// The opening weights' share out of [`Features::PHASES`]; the ending weights have the rest.
    pub phase: i32,
    /// The drawishness factor to use when the mover is ahead, and when behind.
    pub scales: [usize; 2],
}

impl Features {
    pub const PHASES: i32 = 128;

    /// Calls `visit` with each feature of `position`.
    pub fn of(position: &Position, visit: impl FnMut(usize)) -> Features {
        with_rules!(position.variant, R => extract::<R>(position, visit))
    }
}

#[inline(always)]
pub(super) fn extract<R: Rules>(position: &Position, mut visit: impl FnMut(usize)) -> Features {
    let board = as_black::<R>(position);
    let (own, other) = (board.men(Color::Black).0, board.men(Color::White).0);
    let side = usize::from(R::VARIANT.size()) / 2 - 1;
    windows(own, other, side, 0, &mut visit);
    windows(own >> 7, other >> 7, side - 1, side * side, &mut visit);

    let men = [own.count_ones(), other.count_ones()];
    let kings = [board.kings(Color::Black).len(), board.kings(Color::White).len()];
    let lead = men[0] as i32 - men[1] as i32;
    let last_row = i32::from(board.variant.size()) - 1;
    visit(duel(Duel::Men, men[0], men[1]));
    visit(difference(Duel::Lead, lead));
    visit(duel(
        Duel::SafeSteps,
        safe_steps(&board, Color::Black),
        safe_steps(&board, Color::White),
    ));
    if lead == 0 {
        visit(difference(Duel::Tempo, row_sum(own | other) - last_row * men[1] as i32));
    }
    if has_wings(R::VARIANT) {
        let skew = |side: u64| 2 * column_sum(side) - last_row * side.count_ones() as i32;
        visit(duel(Duel::Balance, (31 + skew(own) / 2).clamp(0, 62) as u32, ALONE));
        visit(duel(Duel::Balance, ALONE, (31 - skew(other) / 2).clamp(0, 62) as u32));
    }
    // Who has the opposition matters only to kings that step.
    if !R::VARIANT.kings_fly() && board.black.len() == board.white.len() {
        let parity = (board.occupied().0 & const { plane(0, true) }).count_ones() & 1;
        visit(duel(Duel::Opposition, 2 * board.black.len() + parity, ALONE));
    }
    let force = |side: usize| force(men[side], kings[side]);
    if !board.kings.is_empty() {
        visit(duel(Duel::Kings, kings[0], kings[1]));
        visit(duel(Duel::Material, force(0), force(1)));
        king_features::<R>(&board, &mut visit);
    }
    let full = 2 * u32::from(board.variant.pieces_per_side());
    Features {
        material: 100 * lead + king_value(board.variant) * (kings[0] as i32 - kings[1] as i32),
        phase: (board.occupied().len().min(full) * Features::PHASES as u32 / full) as i32,
        scales: [(force(0) * 32 + force(1)) as usize, (force(1) * 32 + force(0)) as usize],
    }
}

#[inline(always)]
fn as_black<R: Rules>(position: &Position) -> Position {
    let mut board = position.specialised::<R>().with_turn(Color::Black);
    if position.turn == Color::White {
        let turned =
            |set: Bitboard| Bitboard(set.0.reverse_bits() >> (63 - last_square(R::VARIANT)));
        (board.black, board.white) = (turned(position.white), turned(position.black));
        if !position.kings.is_empty() {
            board.kings = turned(position.kings);
        }
    }
    board
}

#[inline(always)]
fn king_features<R: Rules>(board: &Position, visit: &mut impl FnMut(usize)) {
    let (own, other) = (board.kings(Color::Black), board.kings(Color::White));
    let reach = |kings| if kings == Bitboard::EMPTY { kings } else { board.king_targets(kings) };
    let freedom = |side: Color, kings| (reach(kings).0 & !attacked(board, !side)).count_ones();
    if !own.is_empty() {
        visit(duel(Duel::KingFreedom, freedom(Color::Black, own), ALONE));
    }
    if !other.is_empty() {
        visit(duel(Duel::KingFreedom, ALONE, freedom(Color::White, other)));
    }
    for king in own.squares() {
        visit(duel(Duel::KingSquare, king.index().into(), ALONE));
    }
    for king in other.squares() {
        let turned = last_square(board.variant).wrapping_sub(king.index().into());
        visit(duel(Duel::KingSquare, ALONE, turned));
    }
    // A window is too small to say anything about a king that flies.
    if !R::VARIANT.kings_fly() {
        windows(board.black.0, board.white.0, 3, 13, visit);
        if !own.is_empty() && !other.is_empty() {
            windows(own.0, other.0, 3, 22, visit);
        }
        if !own.is_empty() {
            windows(own.0, board.men(Color::White).0, 3, 31, visit);
        }
        if !other.is_empty() {
            windows(board.men(Color::Black).0, other.0, 3, 40, visit);
        }
    }
}

#[inline(always)]
fn duel(table: Duel, own: u32, other: u32) -> usize {
    table as usize * DUEL + (own as usize & 63) * 64 + (other as usize & 63)
}

#[inline(always)]
fn difference(table: Duel, lead: i32) -> usize {
    duel(table, lead.clamp(0, 24) as u32, (-lead).clamp(0, 24) as u32)
}

/// Visits a `side`×`side` grid of windows, two squares apart, numbered from `first`.
///
/// Two rows span 13 bits and 3⁸ < 2¹³, so one word holds the indices of a whole column of windows.
#[inline(always)]
fn windows(own: u64, other: u64, side: usize, first: usize, visit: &mut impl FnMut(usize)) {
    const LANES: u64 = 1 | 1 << 13 | 1 << 26 | 1 << 39 | 1 << 52;
    const PAIRS: u64 = LANES | LANES << 6;
    let two_columns = |at: usize| {
        let digits = (own >> at & PAIRS) + 2 * (other >> at & PAIRS);
        (digits & (3 * LANES)) + 3 * (digits >> 6 & (3 * LANES))
    };
    let mut left = two_columns(0);
    for column in 0..side {
        let right = two_columns(column + 1);
        let two_rows = left + 9 * right;
        let indices = two_rows + 81 * (two_rows >> 13);
        for row in 0..side {
            let index = (indices >> (13 * row)) as usize & 0x1fff;
            visit(FIRST_WINDOW + (first + column * side + row) * WINDOW + index);
        }
        left = right;
    }
}

/// The squares on which `hunter` could jump a piece from next door, along each of the two axes.
#[inline(always)]
fn attacked_along(position: &Position, hunter: Color) -> [u64; 2] {
    let ((up, down), free) = (position.hunters(hunter), position.free().0);
    [up >> 6 & free << 6 | down << 6 & free >> 6, up >> 7 & free << 7 | down << 7 & free >> 7]
}

#[inline(always)]
fn attacked(position: &Position, hunter: Color) -> u64 {
    let [short, long] = attacked_along(position, hunter);
    short | long
}

/// For each of [`Position::man_steps`]' diagonals, where a man of `side` arrives only to be jumped.
#[inline(always)]
pub(crate) fn exposed(position: &Position, side: Color) -> [u64; 2] {
    let [short, long] = attacked_along(position, !side);
    let facing = position.pieces(!side).0;
    match side {
        Color::Black => [facing >> 6 | long, facing >> 7 | short],
        Color::White => [facing << 6 | long, facing << 7 | short],
    }
}

#[inline(always)]
fn safe_steps(position: &Position, side: Color) -> u32 {
    let ([(short, _), (long, _)], exposed) = (position.man_steps(side), exposed(position, side));
    ((short & !exposed[0]).count_ones() + (long & !exposed[1]).count_ones()).min(12)
}
