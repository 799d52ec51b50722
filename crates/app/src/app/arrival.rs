//! What the page opens with: a link's game, the game it was playing, the address's game, or the start screen.

use draughts_core::{Game, Variant};

use super::App;
use crate::event::Effect;
use crate::screens::play::Play;
use crate::settings::Setup;
use crate::storage::{Record, link};
use crate::words::faults;

impl App {
    pub(super) fn arrive(&mut self) {
        let (address, last) = (self.address.clone(), self.context.library.profile().setup);
        // An address that starts a game means the same on every device, whatever was chosen before.
        let unsaid = if address.opponent.is_some() { Setup::default() } else { last };
        self.start.prepared = address.position.filter(|_| address.fault.is_none()).map(Game::new);
        self.choose(Setup {
            variant: address.variant.unwrap_or(unsaid.variant),
            opponent: address.opponent.unwrap_or(unsaid.opponent),
            side: address.side.unwrap_or(unsaid.side),
        });
        if let Some(fault) = &address.fault {
            return self.context.voice.say(faults::address(self.words(), fault));
        }
        let fragment = self.context.environment.fragment.clone();
        let linked = self.open_link(&fragment);
        if linked == Some(true) {
            return;
        }
        let complaint = self.context.voice.aside.take();
        let open = self.context.library.profile().open_game(&address.key).map(str::to_owned);
        if !open.is_some_and(|id| self.resume(&id)) && address.opponent.is_some() {
            self.begin_game();
        }
        self.settle();
        if let Some((_, complaint)) = complaint {
            self.context.voice.mention_too(complaint);
        }
    }

    /// Opens the game in a fragment. `None` if it holds none, and `false` if that is unreadable.
    pub(super) fn open_link(&mut self, fragment: &str) -> Option<bool> {
        // A link may be cut off even within its prefix.
        let name = fragment.trim_start_matches('#').split('=').next();
        name.filter(|&name| name == link::PREFIX.trim_end_matches('='))?;
        match link::decode(fragment) {
            Ok(record) => {
                if !self.copy_of(&record).is_some_and(|id| self.resume(&id)) {
                    let play = Play::begin(record, &mut self.context);
                    self.play(play);
                }
                // From here the save is the game, so a reload must not go back to the link.
                if self.context.library.is_saving() {
                    self.context.effects.push(Effect::ClearFragment);
                }
                Some(true)
            }
            Err(why) => {
                self.context.voice.mention(faults::link(self.words(), why));
                Some(false)
            }
        }
    }

    /// A saved game that is the same as `record`, so that opening a link twice keeps one copy.
    fn copy_of(&mut self, record: &Record) -> Option<String> {
        let library = &mut self.context.library;
        let like = |variant: Variant, moves| {
            variant == record.setup.variant && moves == record.game.moves().len()
        };
        let same = |saved: &Record| link::encode(saved) == link::encode(record);
        let ids = library
            .list()
            .into_iter()
            .filter(|game| like(game.variant, game.moves))
            .map(|game| game.id);
        ids.into_iter().find(|id| library.load(id).is_some_and(|(_, saved)| same(&saved)))
    }
}
