//! Hard's thinking on the player's time.

use draughts_core::coach::Rank;

use super::state::{Phase, Play};
use crate::context::Context;
use crate::settings::Opponent;

/// It ponders for this many times its time for a move, and to spare the battery never for long.
const TIMES_A_MOVE: u32 = 3;
const LONGEST_MS: u32 = 3000;

impl Play {
    pub(super) fn ponder(&mut self, context: &mut Context) {
        let setup = self.record.setup;
        let is_hard = setup.opponent == Opponent::Hard || setup.ladder_rank() == Some(Rank::TOP);
        if !is_hard || !matches!(self.phase, Phase::Human) || context.surroundings.hidden {
            self.pondering = None;
        } else if self.pondering.is_none() && !self.board.is_moving() {
            let millis = self.thinking_time(context).saturating_mul(TIMES_A_MOVE).min(LONGEST_MS);
            self.pondering = context.engine.ponder(&self.record.game, millis);
        }
    }
}
