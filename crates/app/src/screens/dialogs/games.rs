//! Your games.

use crate::action::{Action, Confirmation, Destination};
use crate::calendar;
use crate::context::Context;
use crate::screens::screen::{Dialog, Screen, Step};
use crate::storage::{FINISHED_GAMES_KEPT, Listing};
use crate::view::node::{Node, div, text};
use crate::view::sheet::Sheet;
use crate::view::widgets::{self, item};
use crate::words::{Words, key, names, results};

#[derive(Debug, PartialEq)]
enum Command {
    AskToDelete(String),
    Delete(String),
}

pub struct Games {
    /// Each with its result, if it is over.
    games: Vec<(Listing, Option<String>)>,
    /// The game being played, which cannot be deleted.
    open: Option<String>,
}

impl Games {
    pub fn new(open: Option<&str>, context: &mut Context) -> Games {
        let library = &mut context.library;
        let listed = library.list();
        let with_result = |game: Listing| {
            if !game.finished {
                return Some((game, None));
            }
            // A result takes a replay, which the cap on finished games keeps quick.
            let (_, record) = library.load(&game.id)?;
            Some((game, results::summary(&record)))
        };
        let games = listed.into_iter().filter_map(with_result).collect();
        Games { games, open: open.map(str::to_owned) }
    }

    fn row(&self, (game, result): &(Listing, Option<String>), context: &Context) -> Node {
        let words = Words::new(game.setup.variant);
        let opponent = &names::opponent(words, game.setup.opponent);
        let (moves, days) = (&game.moves, &context.days_since(game.saved_at));
        let time = &calendar::time_of_day(game.saved_at);
        let detail = match result {
            Some(result) => words.get(key::GamesFinished { result, moves, days, time }),
            None => words.get(key::GamesUnfinished { moves, days, time }),
        };
        let resume = Action::Open(Destination::Resume(game.id.clone()));
        let delete = Action::command(Command::AskToDelete(game.id.clone()));
        let can_delete = result.is_some() && self.open.as_ref() != Some(&game.id);
        div("item-row")
            .child(item(words.get(key::GamesTitle { opponent }), detail, resume))
            .maybe(can_delete.then(|| widgets::icon_button(words, key::DO_DELETE, delete)))
    }
}

impl Dialog for Games {
    fn view(&self, screen: &dyn Screen, context: &Context) -> Sheet {
        let words = screen.words();
        let footer = match self.games.is_empty() {
            true => words.get(key::GAMES_NONE),
            false => words.get(key::GamesKept { most: &FINISHED_GAMES_KEPT }),
        };
        let rows = self.games.iter().map(|game| self.row(game, context));
        let body = rows.chain([text("p", "quiet", footer)]).collect();
        // Listing the games may find an unreadable one, and `#message` is behind the dialog.
        let fault = context.voice.aside.as_ref().map(|(_, aside)| aside.clone());
        Sheet { fault, ..Sheet::new(words.get(key::DO_GAMES), body) }
    }

    fn act(&mut self, action: Action, screen: &dyn Screen, context: &mut Context) -> Step {
        let words = screen.words();
        match action.as_command() {
            Some(Command::AskToDelete(id)) => {
                Step::Push(Destination::Confirm(Box::new(Confirmation {
                    title: words.get(key::ASK_DELETE),
                    text: words.text(key::ASK_DELETE),
                    no: key::DO_CANCEL,
                    yes: key::DO_CONFIRM_DELETE,
                    action: Action::command(Command::Delete(id.clone())),
                })))
            }
            Some(Command::Delete(id)) => {
                context.library.delete(id);
                self.games.retain(|(game, _)| game.id != *id);
                Step::Stay
            }
            None => Step::PopWith(action),
        }
    }
}
