//! Choosing among an imported file's games.

use std::rc::Rc;

use draughts_core::notation::pdn::Summary;

use super::import::open_listed;
use crate::action::Action;
use crate::context::Context;
use crate::import::GameFile;
use crate::screens::screen::{Dialog, Screen, Step};
use crate::view::node::Node;
use crate::view::pager::Page;
use crate::view::sheet::Sheet;
use crate::view::widgets::item;
use crate::words::{Words, key};

const GAMES_PER_PAGE: usize = 50;

/// Opens the game with this index.
#[derive(Debug, PartialEq)]
struct Open(usize);

pub struct FileGames {
    file: Rc<GameFile>,
    page: Page,
    fault: Option<String>,
}

impl FileGames {
    pub fn new(file: Rc<GameFile>) -> FileGames {
        FileGames { file, page: Page::first(GAMES_PER_PAGE), fault: None }
    }
}

impl Dialog for FileGames {
    fn view(&self, screen: &dyn Screen, _: &Context) -> Sheet {
        let (words, games) = (screen.words(), &self.file.games);
        let mut body = self.page.controls(words, games.len());
        body.extend(self.page.range(games.len()).map(|index| row(words, index, &games[index])));
        let sheet = Sheet::new(words.get(key::DO_FILE_GAMES), body);
        Sheet { fault: self.fault.clone(), page: self.page.index, ..sheet }
    }

    fn act(&mut self, action: Action, screen: &dyn Screen, context: &mut Context) -> Step {
        self.fault = None;
        self.page = action.as_command().copied().unwrap_or(self.page);
        let Some(&Open(index)) = action.as_command() else { return Step::Stay };
        match open_listed(&self.file, index, screen.variant()) {
            Ok(study) => Step::Push(study),
            Err(why) => {
                context.voice.mention(why.clone());
                self.fault = Some(why);
                Step::Stay
            }
        }
    }
}

fn row(words: Words, index: usize, game: &Summary) -> Node {
    let (number, white, black) = (&game.number, &game.white, &game.black);
    let title = match (white.is_empty(), black.is_empty()) {
        (true, true) => words.get(key::FileUnnamed { number }),
        (false, false) => words.get(key::FilePlayers { number, white, black }),
        _ => words.get(key::FileOneName { number, white, black }),
    };
    let details = [&game.event, &game.date, &game.result]
        .into_iter()
        .filter(|detail| detail.contains(|c| !"?.* ".contains(c)));
    item(title, words.list(&details.cloned().collect::<Vec<_>>()), Action::command(Open(index)))
}
