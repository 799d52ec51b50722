//! Your games.

use crate::action::{Action, Confirmation, Destination};
use crate::calendar;
use crate::context::Context;
use crate::screens::screen::{Dialog, Screen, Step};
use crate::storage::{FINISHED_GAMES_KEPT, Listing};
use crate::view::node::{Node, div, text};
use crate::view::pager::Page;
use crate::view::sheet::Sheet;
use crate::view::widgets::{self, item};
use crate::words::{Words, key, names, results};

/// More than the finished games that are kept, so that most players never see a second page.
const GAMES_PER_PAGE: usize = 100;

#[derive(Debug, PartialEq)]
enum Command {
    AskToDelete(String),
    Delete(String),
}

pub struct Games {
    /// Each with its result, if it is over.
    games: Vec<(Listing, Option<String>)>,
    /// The game being played.
    open: Option<String>,
    page: Page,
    are_kept: bool,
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
        Games {
            games,
            open: open.map(str::to_owned),
            page: Page::first(GAMES_PER_PAGE),
            are_kept: context.library.keeps_games(),
        }
    }

    fn row((game, result): &(Listing, Option<String>), context: &Context) -> Node {
        let words = Words::new(game.setup.variant);
        let opponent = &names::against(words, game.setup, game.family.as_ref());
        let (moves, days) = (&game.moves, &context.days_since(game.saved_at));
        let time = &calendar::time_of_day(game.saved_at);
        let detail = match result {
            Some(result) => words.get(key::GamesFinished { result, moves, days, time }),
            None => words.get(key::GamesUnfinished { moves, days, time }),
        };
        let resume = Action::Open(Destination::Resume(game.id.clone()));
        let delete = Action::command(Command::AskToDelete(game.id.clone()));
        div("item-row")
            .child(item(words.get(key::GamesTitle { opponent }), detail, resume))
            .child(widgets::icon_button(words, key::DO_DELETE, delete))
    }
}

impl Dialog for Games {
    fn view(&self, screen: &dyn Screen, context: &Context) -> Sheet {
        let words = screen.words();
        let footer = match self.games.is_empty() {
            _ if !self.are_kept => words.get(key::GAMES_UNSAVED),
            true => words.get(key::GAMES_NONE),
            false => words.get(key::GamesKept { most: &FINISHED_GAMES_KEPT }),
        };
        let count = self.games.len();
        let mut body =
            if count > GAMES_PER_PAGE { self.page.controls(words, count) } else { Vec::new() };
        body.extend(self.games[self.page.range(count)].iter().map(|it| Games::row(it, context)));
        body.push(text("p", "quiet", footer));
        // Listing the games may find an unreadable one, and `#message` is behind the dialog.
        let fault = context.voice.aside.as_ref().map(|(_, aside)| aside.clone());
        Sheet { fault, page: self.page.index, ..Sheet::new(words.get(key::DO_GAMES), body) }
    }

    fn act(&mut self, action: Action, screen: &dyn Screen, context: &mut Context) -> Step {
        let words = screen.words();
        if let Some(&page) = action.as_command() {
            self.page = page;
            return Step::Stay;
        }
        match action.as_command() {
            Some(Command::AskToDelete(id)) => {
                Step::Push(Destination::Confirm(Box::new(Confirmation {
                    title: words.get(key::ASK_DELETE),
                    text: words.text(key::ASK_DELETE),
                    no: key::DO_CANCEL,
                    yes: key::DO_CONFIRM_DELETE,
                    action: Action::command(Command::Delete(id.clone())),
                    instead: None,
                })))
            }
            Some(Command::Delete(id)) => {
                context.library.delete(id);
                self.games.retain(|(game, _)| game.id != *id);
                if self.page.range(self.games.len()).is_empty() {
                    self.page.index = self.page.index.saturating_sub(1);
                }
                if self.open.as_ref() == Some(id) {
                    Step::replace(Destination::Start)
                } else {
                    Step::Stay
                }
            }
            None => Step::PopWith(action),
        }
    }
}
