//! The choices that start a game.

use draughts_core::{Game, Position, Variant};

use crate::context::Context;
use crate::screens::screen::Screen;
use crate::settings::{Opponent, Setup, Side};
use crate::storage::Record;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Choose(Setup),
    /// Chooses the game whose lessons have just been taken.
    Learned(Variant),
    Play,
    /// Puts aside the game or position that was brought.
    Cancel,
}

pub struct Start {
    pub(super) setup: Setup,
    /// The level last chosen, to come back to from two players.
    pub(super) level: Opponent,
    /// The game or position that Play begins from, in place of the usual start.
    pub(super) brought: Option<Game>,
    /// The chosen game's unfinished game.
    pub(super) resumable: Option<String>,
    /// It lies over the screen that the position came from.
    pub(super) covers_source: bool,
}

impl Start {
    pub fn new(setup: Setup, brought: Option<Game>, context: &mut Context) -> Start {
        let level = Opponent::default();
        let mut start = Start { setup, level, brought, resumable: None, covers_source: false };
        start.choose(setup, context);
        start
    }

    /// Offers to play on from the position on `source`. `open` is the game being played.
    pub fn playing_on(source: &dyn Screen, open: Option<&Record>, context: &mut Context) -> Start {
        let game = source.game_so_far();
        // A recorded game may have run past a draw count, which would end this one before it began.
        let game = if game.outcome().is_some() { Game::new(*game.position()) } else { game };
        let mut setup = open.map_or(context.library.profile().setup, |record| record.setup);
        // Going back into one's own game keeps one's side.
        let is_own = open.is_some_and(|record| {
            record.game.positions().get(game.moves().len()) == Some(game.position())
        });
        if !is_own {
            setup.variant = game.variant();
            setup.side = Side::of(game.variant(), game.position().turn());
        }
        Start { covers_source: true, ..Start::new(setup, Some(game), context) }
    }

    /// What was brought waits while the other game is chosen.
    pub(super) fn prepared(&self) -> Option<&Game> {
        self.brought.as_ref().filter(|game| game.variant() == self.setup.variant)
    }

    pub(super) fn choose(&mut self, setup: Setup, context: &mut Context) {
        self.setup = setup;
        if setup.opponent != Opponent::Human {
            self.level = setup.opponent;
        }
        let latest = context.library.latest_game(setup.variant);
        self.resumable = latest.filter(|(_, record)| record.is_in_progress()).map(|(id, _)| id);
    }

    /// The game that these choices start.
    pub fn new_game(&self, context: &mut Context) -> Box<Record> {
        let setup = self.setup;
        let usual = Game::new(Position::start(setup.variant));
        let seed = context.address.seed.unwrap_or_else(|| context.random.u32(..).into());
        let record =
            context.library.new_record(setup, self.prepared().unwrap_or(&usual).clone(), seed);
        Box::new(Record { think_ms: context.address.think_ms, ..record })
    }
}
