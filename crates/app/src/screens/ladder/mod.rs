//! The ladder: twelve opponents on a path, and Match me beside them.

mod view;

use draughts_core::{Position, Variant};

use super::screen::{Screen, Step, View};
use super::start;
use crate::action::Action;
use crate::context::Context;
use crate::settings::{Opponent, Setup};
use crate::view::portrait;

#[derive(Debug, PartialEq)]
enum Command {
    LookAt(Setup),
    Play,
}

pub struct Ladder {
    /// The start screen's choices, with the opponent that is being looked at.
    setup: Setup,
}

impl Ladder {
    pub fn new(setup: Setup, context: &Context) -> Ladder {
        let next = context.library.profile().progress(setup.variant).ladder.next();
        let rank = (setup.opponent == Opponent::Ladder).then(|| setup.rank.unwrap_or(next));
        Ladder { setup: Setup { rank, ..setup } }
    }
}

impl Screen for Ladder {
    fn variant(&self) -> Variant {
        self.setup.variant
    }

    fn view(&self, context: &Context) -> View<'_> {
        View::Plain(Position::start(self.variant()), view::screen(self.setup, context))
    }

    fn show(&mut self, context: &mut Context) {
        portrait::want(context);
    }

    fn act(&mut self, action: &Action, _: &mut Context) -> Step {
        match action.as_command() {
            Some(&Command::LookAt(setup)) => self.setup = setup,
            Some(Command::Play) => {
                return Step::PopWith(Action::command(start::Command::PlayWith(self.setup)));
            }
            None => {}
        }
        Step::Stay
    }
}
