//! How the start screen answers.

use draughts_core::{Game, Position, Variant};

use super::state::{Command, Start};
use super::view;
use crate::action::{Action, Destination};
use crate::context::Context;
use crate::handover::Bookmark;
use crate::screens::screen::{Screen, Step, View};
use crate::screens::sharing;
use crate::settings::Setup;
use crate::view::portrait;

impl Start {
    fn play(&self, context: &mut Context) -> Step {
        context.library.edit_profile(|profile| profile.setup = Setup { rank: None, ..self.setup });
        Step::Push(Destination::Begin(self.new_game(context)))
    }
}

impl Screen for Start {
    fn variant(&self) -> Variant {
        self.setup.variant
    }

    fn view(&self, context: &Context) -> View<'_> {
        let position = *self.game_so_far().position();
        View::Plain(position, view::screen(self, context, sharing::enlarge_button(self, context)))
    }

    fn show(&mut self, context: &mut Context) {
        let open = context.library.tab.spot().and_then(|spot| spot.game.clone());
        if let Some(id) = open.filter(|_| !self.covers_source) {
            // The player has left that game, and is offered another like it.
            let left = context.library.load(&id).map_or(self.setup, |(_, left)| left.setup);
            self.setup = Setup { rank: None, ..left };
            self.brought = None;
            context.library.set_open_game(&context.address.key, None);
        }
        context.library.refresh();
        portrait::want(context);
        self.choose(self.setup, context);
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Step {
        match action.as_command() {
            Some(Command::Choose(setup)) => self.choose(*setup, context),
            Some(&Command::Learned(variant)) => {
                self.choose(Setup { variant, ..self.setup }, context)
            }
            Some(Command::Play) => return self.play(context),
            Some(&Command::PlayWith(setup)) => {
                self.choose(setup, context);
                return self.play(context);
            }
            Some(&Command::SetClock(clock)) => {
                self.clock = clock;
                context.library.edit_profile(|profile| profile.clock = clock);
            }
            Some(&Command::Swap(swapped)) => {
                context.library.edit_profile(|profile| profile.family.swapped = swapped);
            }
            Some(Command::Cancel) if self.covers_source => return Step::Pop,
            Some(Command::Cancel) => self.brought = None,
            None => {}
        }
        Step::Stay
    }

    fn storage_changed(&mut self, context: &mut Context) {
        self.choose(self.setup, context);
    }

    fn game_so_far(&self) -> Game {
        self.prepared().cloned().unwrap_or_else(|| Game::new(Position::start(self.variant())))
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Start(self.setup, self.prepared().map(|game| game.position().to_fen())))
    }

    /// A dialog may have deleted the game that Continue opens.
    fn advance(&mut self, context: &mut Context) -> bool {
        self.resumable.take_if(|id| !context.library.has_game(id)).is_some()
    }
}
