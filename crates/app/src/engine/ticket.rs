//! A question's claim on its answer.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use draughts_engine::protocol::Answer;

/// The engine could not be downloaded, or will not run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoEngine;

/// Where the client puts what it hears. It holds this weakly, and so sees a ticket being dropped.
#[derive(Default)]
pub(super) struct Slot {
    pub percent: Cell<u8>,
    pub outcome: RefCell<Option<Result<Answer, NoEngine>>>,
}

/// Hard thinks on the player's time until this is dropped, or its time is up.
pub struct Pondering(#[expect(dead_code, reason = "the client sees it dropped")] pub(super) Rc<()>);

/// Dropping it cancels its question, and no other.
pub struct Ticket<T> {
    pub(super) slot: Rc<Slot>,
    pub(super) read: fn(Answer) -> Option<T>,
}

impl<T> Ticket<T> {
    /// The answer, the first time that this is called after it has come.
    pub fn take(&self) -> Option<Result<T, NoEngine>> {
        let outcome = self.slot.outcome.take()?;
        Some(outcome.and_then(|answer| (self.read)(answer).ok_or(NoEngine)))
    }

    /// How much of the work is done, from 0 to 100.
    pub fn percent(&self) -> u8 {
        self.slot.percent.get()
    }
}
