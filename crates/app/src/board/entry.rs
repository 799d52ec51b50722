//! Building a move from chosen squares, by narrowing core's legal routes.

use draughts_core::rules::{Hop, Refusal};
use draughts_core::{Bitboard, Position, Route, Square};

/// What choosing a square did.
#[derive(Debug, PartialEq)]
pub(super) enum Choice {
    Selected,
    LetGo,
    /// The piece goes on by these hops; with a route, the move is whole.
    Hopped(Vec<Hop>, Option<Route>),
    /// The square lies further along a legal chain.
    TooFarAhead,
    /// Nothing changed. The square holds the piece at fault.
    Refused(Square, Refusal),
}

/// The move being entered in one position.
pub(super) struct Entry {
    position: Position,
    routes: Vec<Route>,
    /// The selected piece's square, then each landing so far.
    path: Vec<Square>,
}

impl Entry {
    pub fn new(position: Position) -> Entry {
        Entry { position, routes: position.routes(), path: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the selected piece stands now.
    pub fn held(&self) -> Option<Square> {
        self.path.last().copied()
    }

    /// Where the selected piece stood before the move began.
    pub fn origin(&self) -> Option<Square> {
        self.path.first().copied()
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    pub fn in_chain(&self) -> bool {
        self.path.len() > 1
    }

    pub fn clear(&mut self) {
        self.path.clear();
    }

    fn open_routes(&self) -> impl Iterator<Item = &Route> {
        self.routes.iter().filter(|route| route.starts_with(&self.path))
    }

    /// The pieces that may be picked up.
    pub fn movable(&self) -> Bitboard {
        match self.held() {
            Some(held) if self.in_chain() => held.bit(),
            _ => self.routes.iter().map(|route| route.from).collect(),
        }
    }

    /// Where the selected piece may go next.
    pub fn lit(&self) -> Bitboard {
        let Some(done) = self.path.len().checked_sub(1) else { return Bitboard::EMPTY };
        self.open_routes().filter_map(|route| Some(route.hops.get(done)?.to)).collect()
    }

    /// The hops made so far in a chain.
    pub fn chain(&self) -> Option<Route> {
        let route = self.open_routes().next().filter(|_| self.in_chain())?;
        Some(Route { from: route.from, hops: route.hops[..self.path.len() - 1].to_vec() })
    }

    /// Takes a tap on `square`. With `whole_chains`, a chain's last square plays all of it.
    pub fn choose(&mut self, square: Square, whole_chains: bool) -> Choice {
        if self.path == [square] {
            self.path.clear();
            Choice::LetGo
        } else if !self.in_chain() && self.position.occupied().contains(square) {
            self.pick(square)
        } else {
            self.go_to(square, whole_chains)
        }
    }

    fn pick(&mut self, square: Square) -> Choice {
        match self.position.check_path(&[square]) {
            Ok(()) => {
                self.path = vec![square];
                Choice::Selected
            }
            Err(refusal) => Choice::Refused(square, refusal),
        }
    }

    /// Moves the selected piece to `square`, which is never taken as picking another piece.
    pub fn go_to(&mut self, square: Square, whole_chains: bool) -> Choice {
        let Some(held) = self.held() else { return self.pick(square) };
        let done = self.path.len() - 1;
        let next = self
            .open_routes()
            .find(|route| route.hops.get(done).is_some_and(|hop| hop.to == square));
        let ending: Vec<&Route> = self.open_routes().filter(|route| route.to() == square).collect();
        let (route, upto) = match (next, &ending[..]) {
            (Some(route), _) => (route.clone(), done + 1),
            (None, &[route]) if whole_chains => (route.clone(), route.hops.len()),
            _ => return self.refuse(held, square),
        };
        let hops = route.hops[done..upto].to_vec();
        self.path.extend(hops.iter().map(|hop| hop.to));
        Choice::Hopped(hops, (upto == route.hops.len()).then_some(route))
    }

    /// Makes several hops of a chain at once, as typing them does. All are made, or none.
    pub fn go_along(&mut self, squares: &[Square]) -> Option<Choice> {
        let path = [&self.path, squares].concat();
        let route = self.routes.iter().find(|route| route.starts_with(&path))?.clone();
        let hops = route.hops.get(self.path.len().checked_sub(1)?..path.len() - 1)?.to_vec();
        let is_whole = path.len() > route.hops.len();
        self.path = path;
        Some(Choice::Hopped(hops, is_whole.then_some(route)))
    }

    fn refuse(&self, held: Square, square: Square) -> Choice {
        let path = [&self.path[..], &[square]].concat();
        let refusal = self.position.check_path(&path).err().unwrap_or(Refusal::OutOfReach);
        let lies_ahead =
            self.open_routes().any(|route| route.hops.iter().any(|hop| hop.to == square));
        match refusal {
            Refusal::MustCapture { .. } if lies_ahead => Choice::TooFarAhead,
            refusal => Choice::Refused(held, refusal),
        }
    }
}
