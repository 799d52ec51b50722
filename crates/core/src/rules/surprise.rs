//! Legal moves that players take for bugs.

use super::jumps::Jumper;
use super::{Piece, Position, Route};

/// A rule that deserves a word the first time it is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surprise {
    /// A man captures backwards.
    BackwardCapture,
    /// A king moves or captures from afar.
    FlyingKing,
    /// A man jumps onto the far row and off it again, and stays a man.
    PassedFarRow,
    /// A man is crowned and stops, where a king would have jumped on.
    CrowningStopsChain,
}

impl Position {
    /// The surprising rules that the legal `route` shows, rarest first.
    pub fn surprises(&self, route: &Route) -> Vec<Surprise> {
        let king = self.kings.contains(route.from);
        let played = route.to_move();
        let mut legs = route.squares().zip(&route.hops);
        let far_row = self.variant.crowning_row(self.turn);
        let found = if king {
            let reach = if played.is_capture() { 2 } else { 1 };
            let flew = legs.any(|(from, hop)| from.row().abs_diff(hop.to.row()) > reach);
            vec![(Surprise::FlyingKing, flew)]
        } else {
            let forwards = self.turn.forwards();
            let went_back = legs.any(|(from, hop)| {
                from.direction_to(hop.to).is_some_and(|way| !forwards.contains(&way))
            });
            let touched_far_row = route.hops.iter().any(|hop| far_row.contains(hop.to));
            vec![
                (Surprise::PassedFarRow, touched_far_row && !self.crowns(played)),
                (Surprise::CrowningStopsChain, self.a_king_would_go_on(route)),
                (Surprise::BackwardCapture, went_back),
            ]
        };
        found.into_iter().filter_map(|(surprise, seen)| seen.then_some(surprise)).collect()
    }

    fn a_king_would_go_on(&self, route: &Route) -> bool {
        let played = route.to_move();
        let crowned = self.with_piece(route.from, Some(Piece { color: self.turn, king: true }));
        self.variant.crowning_ends_chain()
            && played.is_capture()
            && self.crowns(played)
            && Jumper::new(&crowned, route.from).each_jump(played.to, played.captured, |_, _| {})
    }
}
