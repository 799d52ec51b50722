//! What every screen shares: the time, the player's library, the engine and the way out to the page.

use draughts_core::{Game, Variant};

use crate::action::Action;
use crate::engine::{Client, Question};
use crate::event::{Effect, Environment, Surroundings};
use crate::screens::Screen;
use crate::settings::{Look, Settings};
use crate::sound::Sound;
use crate::storage::Library;
use crate::voice::Voice;

const DAY_S: u64 = 86_400;

pub struct Context {
    pub now: f64,
    pub environment: Environment,
    pub surroundings: Surroundings,
    /// The look that the host page asks for.
    pub theme: Option<Look>,
    /// Names the game that this page's address asks for.
    pub address_key: String,
    pub library: Library,
    pub engine: Client,
    pub voice: Voice,
    pub random: fastrand::Rng,
    pub effects: Vec<Effect>,
    /// Actions that a screen asks the app to take next.
    pub follow_ups: Vec<Action>,
    /// A screen to be put on top of the others.
    pub opening: Option<Box<dyn Screen>>,
}

impl Context {
    pub fn settings(&self) -> Settings {
        self.library.profile().settings
    }

    pub fn look(&self) -> Look {
        if self.surroundings.forced_colours {
            return Look::Contrast;
        }
        self.settings().look.or(self.theme).unwrap_or(self.surroundings.system_look)
    }

    pub fn ask(&mut self, game: &Game, question: Question) {
        self.engine.ask(game, question, self.now);
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings().muted {
            self.effects.push(Effect::Sound(sound));
        }
    }

    /// Tells the host page. The texts are the game's own names and FENs, which need no escaping.
    pub fn emit(
        &mut self,
        name: &'static str,
        variant: Variant,
        texts: &[(&str, &str)],
        others: &[(&str, &str)],
    ) {
        let mut detail = ["{\"variant\":\"", variant.name(), "\""].concat();
        for (fields, quote) in [(texts, "\""), (others, "")] {
            fields
                .iter()
                .for_each(|(key, value)| detail.extend([",\"", key, "\":", quote, value, quote]));
        }
        self.effects.push(Effect::Emit { name, detail: detail + "}" });
    }

    /// Local time, in seconds since 1970.
    pub fn clock_s(&self) -> u64 {
        ((self.environment.local_epoch_ms + self.now) / 1000.0) as u64
    }

    /// The local day, counted from 1970.
    pub fn today(&self) -> u32 {
        (self.clock_s() / DAY_S) as u32
    }

    /// Whole local days since a time given by [`Context::clock_s`].
    pub fn days_since(&self, clock_s: u64) -> u64 {
        u64::from(self.today()).saturating_sub(clock_s / DAY_S)
    }
}
