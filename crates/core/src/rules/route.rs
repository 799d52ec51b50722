//! Moves spelled out hop by hop, as a player makes them.

use super::jumps::Jumper;
use super::{Bitboard, Move, Position, Square};

/// One step or jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hop {
    /// Where the piece lands.
    pub to: Square,
    /// The piece that it takes on the way, if it jumps.
    pub jumped: Option<Square>,
}

/// The squares that a piece visits in one move.
///
/// ```
/// use draughts_core::{Position, Variant};
///
/// let position = Position::from_fen(Variant::English, "B:W14,22,32:B9")?;
/// let route = position.parse_move("9x25")?;
/// assert_eq!((route.text(Variant::English).as_str(), route.hops.len()), ("9x18x25", 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Route {
    /// Where the piece starts.
    pub from: Square,
    /// One step, or each jump in turn.
    pub hops: Vec<Hop>,
}

impl Route {
    /// Where the piece stops.
    pub fn to(&self) -> Square {
        self.hops.last().map_or(self.from, |hop| hop.to)
    }

    /// The start and then each landing square.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        std::iter::once(self.from).chain(self.hops.iter().map(|hop| hop.to))
    }

    /// The squares of the pieces taken.
    pub fn captured(&self) -> Bitboard {
        self.hops.iter().filter_map(|hop| hop.jumped).collect()
    }

    /// The move that it plays.
    pub fn to_move(&self) -> Move {
        Move { from: self.from, to: self.to(), captured: self.captured() }
    }

    /// Whether this route begins with the squares of `path`.
    pub fn starts_with(&self, path: &[Square]) -> bool {
        self.squares().take(path.len()).eq(path.iter().copied())
    }
}

impl Position {
    /// Every route of every legal move.
    pub fn routes(&self) -> Vec<Route> {
        let moves = self.legal_moves();
        let Some(first) = moves.first() else { return Vec::new() };
        if !first.is_capture() {
            return moves.iter().map(|&step| step_route(step)).collect();
        }
        let mut routes = Vec::new();
        for from in moves.iter().map(|capture| capture.from).collect::<Bitboard>().squares() {
            self.each_chain(from, &mut |chain| {
                if moves.contains(&chain.to_move()) {
                    routes.push(chain.clone());
                }
            });
        }
        routes
    }

    /// One route that plays `played`, if it is legal.
    pub fn route_of(&self, played: Move) -> Option<Route> {
        if !self.legal_moves().contains(&played) {
            return None;
        }
        let mut found = (!played.is_capture()).then(|| step_route(played));
        self.each_chain(played.from, &mut |chain| {
            if found.is_none() && chain.to_move() == played {
                found = Some(chain.clone());
            }
        });
        found
    }

    /// Visits each finished chain of the piece on `from`, even those the majority rule forbids.
    pub(crate) fn each_chain(&self, from: Square, visit: &mut dyn FnMut(&Route)) {
        let mut route = Route { from, hops: Vec::new() };
        extend_chain(&Jumper::new(self, from), &mut route, Bitboard::EMPTY, visit);
    }
}

fn step_route(step: Move) -> Route {
    Route { from: step.from, hops: vec![Hop { to: step.to, jumped: None }] }
}

fn extend_chain(
    jumper: &Jumper,
    route: &mut Route,
    taken: Bitboard,
    visit: &mut dyn FnMut(&Route),
) {
    let continues = jumper.each_jump(route.to(), taken, |jumped, to| {
        route.hops.push(Hop { to, jumped: Some(jumped) });
        extend_chain(jumper, route, taken | jumped.bit(), visit);
        route.hops.pop();
    });
    if !continues && !route.hops.is_empty() {
        visit(route);
    }
}
