//! The page as a tree of nodes.

mod dialogs;
mod graph;
mod help;
mod icons;
mod layout;
mod lists;
mod moves;
mod node;
mod settings;
mod squares;
mod start;
mod table;
mod widgets;

use draughts_core::Position;

use crate::App;
use crate::screens::panel::State;
pub(crate) use lists::GAMES_PER_PAGE;
pub use node::{Node, Picture};
use node::{div, node, text};

impl App {
    /// The `#game` element and all that is in it.
    pub fn view(&self) -> Node {
        let root = node("main", "")
            .attr("data-variant", self.variant().name())
            .attr("data-look", self.look().name())
            .attr("data-layout", layout::name(&self.context.surroundings))
            .flag("data-scrolls", layout::must_scroll(&self.context.surroundings));
        let panel = self.screen().map(|screen| (screen, screen.panel(&self.context)));
        let root = match &panel {
            None => {
                let prepared = self.start.prepared().map(|game| *game.position());
                root.attr("data-state", "menu")
                    .attr("data-fen", &prepared.unwrap_or(Position::start(self.variant())).to_fen())
                    .child(start::screen(self))
            }
            Some((screen, panel)) => {
                let state = match panel.state {
                    State::Human if screen.board().is_moving() => "moving",
                    State::Human => "human",
                    State::Thinking => "thinking",
                    State::Moving => "moving",
                    State::Over => "over",
                };
                let mut root = root
                    .attr("data-state", state)
                    .attr("data-fen", &screen.board().position().to_fen());
                root.attributes
                    .extend(panel.result.map(|result| ("data-result", result.to_owned())));
                root.child(table::table(self, screen.board(), panel))
            }
        };
        let lines = self
            .context
            .voice
            .lines
            .iter()
            .map(|(serial, line)| text("p", "", line.clone()).key(*serial));
        let announcements =
            div("unseen").attr("id", "announcements").attr("role", "log").children(lines.collect());
        let panel = panel.map(|(_, panel)| panel).unwrap_or_default();
        root.child(announcements)
            .maybe(self.dialog.as_ref().map(|dialog| dialogs::dialog(self, dialog, &panel)))
    }
}
