//! The passing effects of a move or a win. The stylesheets play them, so they need no frames.

use draughts_core::{Color, Piece, Square};

use super::state::Board;

/// What a landing that captured or crowned has set off.
#[derive(Clone, Debug, PartialEq)]
pub struct Flourish {
    pub by: Color,
    pub at: Square,
    /// The jumps of the move so far.
    pub jumps: usize,
    pub crowned: bool,
    /// The pieces that leave the board, in the order jumped. None do until the move is whole.
    pub taken: Vec<(Square, Piece)>,
}

#[derive(Default)]
pub struct Fanfare {
    pub flourish: Option<Flourish>,
    /// Tells one flourish from the next, so that each is played from its start.
    pub serial: u32,
    /// A win has just happened on this board.
    pub party: bool,
    pub(super) changed: bool,
    /// The length of a whole chain that a screen reader has yet to hear.
    unheard: Option<usize>,
}

impl Fanfare {
    pub(super) fn begin(&mut self, flourish: Flourish) {
        self.unheard = Some(flourish.taken.len()).filter(|&length| length > 1);
        (self.flourish, self.serial, self.changed) = (Some(flourish), self.serial + 1, true);
    }

    /// Whether the page must be described again since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn take_unheard_chain(&mut self) -> Option<usize> {
        self.unheard.take()
    }
}

impl Board {
    pub fn celebrate(&mut self, winner: Color, now: f64) {
        self.cheer = (!self.pace.still).then_some((winner, now));
        (self.fanfare.party, self.fanfare.changed) = (!self.pace.still, true);
    }

    /// Ends every effect at once.
    pub fn calm(&mut self) {
        let Fanfare { flourish, party, changed, .. } = &mut self.fanfare;
        *changed |= flourish.take().is_some() | std::mem::take(party);
        self.cheer = None;
        if let Some(flight) = self.flight.as_mut().filter(|flight| flight.has_landed()) {
            flight.lingers = false;
        }
    }

    /// How many pieces `color` has, counting those that a move in the air is about to take.
    pub fn standing(&self, color: Color) -> usize {
        let flight = self.flight.as_ref().filter(|flight| !flight.has_landed());
        flight.map_or(self.position(), |flight| flight.before()).pieces(color).len() as usize
    }

    /// How many pieces `color` has taken since the game's own first position.
    pub fn taken_by(&self, color: Color) -> usize {
        (self.began.pieces(!color).len() as usize).saturating_sub(self.standing(!color))
    }
}
