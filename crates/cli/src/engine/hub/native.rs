//! Thinks in this process.

use std::task::Poll;

use anyhow::Result;
use draughts_core::Variant;
use draughts_core::search::{Analysis, Clock, Engine, Level, NoClock, Task};

use super::thinker::{Search, Tables, Thinker};
use crate::hard::{complete_tables, hard_engine};

/// The longest gap between looks for a new `info` line to print.
const SLICE_MS: f64 = 100.0;

#[derive(Default)]
pub struct Native(Option<Engine>);

impl Native {
    fn engine(&mut self, variant: Variant) -> &mut Engine {
        self.0.take_if(|engine| engine.variant() != variant);
        self.0.get_or_insert_with(|| hard_engine(variant))
    }
}

impl Thinker for Native {
    const NAME: &str = "Draughts";
    const LEVELS: &[Level] = &Level::ALL;
    const PONDERS: bool = true;

    fn prepare(&mut self, variant: Variant, tables: Tables) -> Result<()> {
        let engine = self.engine(variant);
        match tables {
            Tables::None => {}
            Tables::Small => complete_tables(engine),
            Tables::Large => _ = engine.build_large_tables(f64::INFINITY, &NoClock),
        }
        Ok(())
    }

    fn load_weights(&mut self, variant: Variant, file: &[u8]) -> Result<()> {
        Ok(self.engine(variant).load_data(file)?)
    }

    fn drop_weights(&mut self) {
        self.0 = None;
    }

    fn new_game(&mut self) -> Result<()> {
        self.0.iter_mut().for_each(Engine::clear);
        Ok(())
    }

    fn think(
        &mut self,
        Search { game, limits, play, among }: Search,
        clock: &dyn Clock,
        show: &mut dyn FnMut(&Analysis) -> Result<()>,
    ) -> Result<Option<Analysis>> {
        let engine = self.engine(game.variant());
        let mut task = match play {
            Some((level, seed)) => Task::play(game, level, limits, seed),
            None => Task::analyse(game, limits),
        };
        among.inspect(|moves| task.restrict(moves));
        loop {
            if let Poll::Ready(found) = engine.resume(&mut task, SLICE_MS, clock) {
                return Ok(found);
            }
            task.progress().map(&mut *show).transpose()?;
        }
    }
}
