//! Lets the browser's Back close what is on top, where the game has its tab to itself.
//!
//! Each screen or dialog that is opened has an entry in the history. Closing one by its own button
//! leaves the entry for the next to use, since going back by script could cut across a reload.

use crate::event::{Effect, HistoryMove};

pub struct History {
    /// How many of the game's entries lie before the current one.
    entry: usize,
    /// The layers that the page opened with, which Back leaves together with the site.
    given: usize,
}

impl History {
    /// After a reload, `entry` tells how many of the `depth` layers the player had opened.
    pub fn new(entry: usize, depth: usize) -> History {
        History { entry, given: depth.saturating_sub(entry) }
    }

    /// Adds the entries that `depth` layers lack.
    pub fn follow(&mut self, depth: usize, effects: &mut Vec<Effect>) {
        self.given = self.given.min(depth);
        while self.entry < depth - self.given {
            self.entry += 1;
            effects.push(Effect::History(HistoryMove::Push(self.entry)));
        }
    }

    /// The browser has gone to an entry. Gives how many layers that closes.
    pub fn went_to(
        &mut self,
        entry: Option<usize>,
        depth: usize,
        effects: &mut Vec<Effect>,
    ) -> usize {
        let Some(entry) = entry else {
            self.entry += 1;
            effects.push(Effect::History(HistoryMove::Mark(self.entry)));
            return 0;
        };
        let steps = std::mem::replace(&mut self.entry, entry).saturating_sub(entry);
        let closed = steps.min(depth.saturating_sub(self.given));
        if steps > 0 && closed == 0 {
            // Only left-over entries remain, and the player means to leave.
            effects.push(Effect::History(HistoryMove::Back));
        }
        closed
    }
}
