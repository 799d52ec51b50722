//! A question with two answers.

use crate::action::{Action, Confirmation, Destination};
use crate::context::Context;
use crate::screens::screen::{Dialog, Screen};
use crate::view::node::text;
use crate::view::panel::Button;
use crate::view::sheet::Sheet;
use crate::view::widgets;
use crate::words::{Words, key};

pub struct Confirm(pub Confirmation);

impl Confirm {
    /// Asks before a game in progress is left.
    pub fn leaving(words: Words) -> Confirm {
        Confirm(Confirmation {
            title: words.get(key::ASK_NEW_GAME),
            text: words.text(key::ASK_NEW_GAME),
            no: key::DO_KEEP_PLAYING,
            yes: key::DO_LEAVE,
            action: Action::Open(Destination::Start),
        })
    }
}

impl Dialog for Confirm {
    fn view(&self, screen: &dyn Screen, _: &Context) -> Sheet {
        let Confirmation { title, text: explanation, no, yes, action } = self.0.clone();
        let answers = [Button::new(no, Action::CloseDialog), Button::primary(yes, action)];
        let answers = widgets::buttons("answers", screen.words(), &answers);
        Sheet::new(title, vec![text("p", "", explanation), answers])
    }
}
