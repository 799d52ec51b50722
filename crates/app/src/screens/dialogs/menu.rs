//! The menu: what can be done with the screen beneath, then everything else.

use crate::action::{Action, Destination};
use crate::context::Context;
use crate::screens::screen::{Dialog, Screen, Step};
use crate::screens::sharing;
use crate::view::node::text;
use crate::view::panel::Button;
use crate::view::sheet::Sheet;
use crate::view::widgets;
use crate::words::key;

#[derive(Debug, PartialEq)]
struct Share;

pub struct Menu;

impl Dialog for Menu {
    fn view(&self, screen: &dyn Screen, context: &Context) -> Sheet {
        let (words, variant) = (screen.words(), screen.variant());
        let mut general = vec![
            Button::open(key::DO_HELP, Destination::Help(variant)),
            Button::open(key::DO_LESSON, Destination::Lesson(variant, 0)),
            Button::open(key::DO_PUZZLES, Destination::Puzzles),
            Button::open(key::DO_GAMES, Destination::Games),
            Button::open(key::DO_IMPORT, Destination::Import),
            Button::open(key::DO_SET_UP, Destination::Editor(None)),
            Button::open(key::DO_SETTINGS, Destination::Settings),
        ];
        if context.file.is_some() {
            general.push(Button::open(key::DO_FILE_GAMES, Destination::FileGames));
        }
        let own_tab = context.environment.embedded.then(|| {
            let label = text("span", "", words.get(key::DO_OWN_TAB));
            sharing::own_tab_link("button", screen, context).child(label)
        });
        let general = widgets::buttons("menu", words, &general).maybe(own_tab);
        let this_game =
            screen.board().map(|_| widgets::buttons("menu", words, &for_board(screen, context)));
        let broad = this_game.is_some();
        let body = this_game.into_iter().chain([general]).collect();
        Sheet { broad, ..Sheet::new(words.get(key::DO_MENU), body) }
    }

    fn act(&mut self, action: Action, screen: &dyn Screen, context: &mut Context) -> Step {
        if action.as_command() != Some(&Share) {
            return Step::PopWith(action);
        }
        sharing::share(screen, context);
        Step::Pop
    }
}

fn for_board(screen: &dyn Screen, context: &Context) -> Vec<Button> {
    let panel = screen.panel(context);
    let mut buttons = panel.menu;
    buttons.push(Button::new(key::DO_FLIP, Action::Flip));
    if let Some(sheet) = panel.moves {
        let moves = Button::open(key::DO_MOVES, Destination::Moves);
        buttons.push(moves.enabled_if(!sheet.texts.is_empty()));
    }
    buttons.push(Button::command(key::DO_SHARE, Share));
    buttons.push(Button::open(key::DO_EXPORT, Destination::Export));
    buttons
}
