//! The move list, for frames that have no room for it beside the board.

use crate::context::Context;
use crate::screens::screen::{Dialog, Screen};
use crate::view::moves;
use crate::view::sheet::Sheet;
use crate::words::key;

pub struct Moves;

impl Dialog for Moves {
    fn view(&self, screen: &dyn Screen, context: &Context) -> Sheet {
        let words = screen.words();
        let list = screen.panel(context).moves.map(|sheet| moves::sheet(words, &sheet));
        Sheet::new(words.get(key::DO_MOVES), list.into_iter().collect())
    }
}
