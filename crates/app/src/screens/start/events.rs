//! How the start screen answers.

use draughts_core::{Position, Variant};

use super::state::{Command, Start};
use super::view;
use crate::action::Action;
use crate::context::Context;
use crate::screens::screen::{Screen, Step, View};
use crate::screens::sharing;

impl Screen for Start {
    fn variant(&self) -> Variant {
        self.setup.variant
    }

    fn view(&self, context: &Context) -> View<'_> {
        let position = self.prepared().map_or(Position::start(self.variant()), |it| *it.position());
        View::Menu(position, view::screen(self, context, sharing::enlarge_button(self, context)))
    }

    fn show(&mut self, context: &mut Context) {
        let address = context.address.key.clone();
        let open = context.library.profile().open_game(&address).map(str::to_owned);
        if let Some(id) = open.filter(|_| !self.covers_source) {
            // The player has left that game, and is offered another like it.
            self.setup = context.library.load(&id).map_or(self.setup, |(_, left)| left.setup);
            self.brought = None;
            context.library.edit_profile(|profile| profile.set_open_game(&address, None));
        }
        self.choose(self.setup, context);
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Step {
        match action.as_command() {
            Some(Command::Choose(setup)) => self.choose(*setup, context),
            Some(Command::Play) => {
                context.library.edit_profile(|profile| profile.setup = self.setup);
                return Step::Push(self.new_game(context));
            }
            Some(Command::Cancel) if self.covers_source => return Step::Pop,
            Some(Command::Cancel) => self.brought = None,
            None => {}
        }
        Step::Stay
    }

    /// A dialog may have deleted the game that Continue opens.
    fn advance(&mut self, context: &mut Context) -> bool {
        self.resumable.take_if(|id| !context.library.has_game(id)).is_some()
    }
}
