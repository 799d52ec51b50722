//! Work that can wait a moment. Each errand gets a task of its own, so that no task grows long.

use draughts_app::Effect;
use gloo_timers::callback::Timeout;

use crate::shell::{Input, enqueue};

pub enum Errand {
    Effect(Effect),
    StartAudio,
    TuneAudio,
    /// Brings the document up to date after a frame.
    Render,
}

#[derive(Default)]
pub struct Errands {
    waiting: Vec<Errand>,
    timer: Option<Timeout>,
}

impl Errands {
    pub fn add(&mut self, errand: Errand) {
        self.waiting.push(errand);
        if self.timer.is_none() {
            self.schedule();
        }
    }

    pub fn take_next(&mut self) -> Option<Errand> {
        let next = (!self.waiting.is_empty()).then(|| self.waiting.remove(0));
        self.schedule();
        next
    }

    fn schedule(&mut self) {
        self.timer = (!self.waiting.is_empty()).then(|| Timeout::new(0, || enqueue(Input::Errand)));
    }
}
