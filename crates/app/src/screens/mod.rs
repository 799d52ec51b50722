//! The screens that have a board. They stack: a review opens over its game and returns to it.

pub mod editor;
mod feedback;
pub mod panel;
pub mod play;
pub mod practice;
pub mod replay;
pub mod study;

use draughts_core::notation::pdn::{Comment, GameResult, Tag};
use draughts_core::{Game, Route, Square};

use crate::action::Action;
use crate::board::Board;
use crate::context::Context;
use crate::engine::News;
use crate::storage::Record;
pub use feedback::respond;
use panel::Panel;

/// A game with what a PDN file says about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotated {
    pub game: Game,
    pub tags: Vec<Tag>,
    pub comments: Vec<Comment>,
    pub result: Option<GameResult>,
}

impl Annotated {
    pub fn bare(game: Game) -> Annotated {
        Annotated { game, tags: Vec::new(), comments: Vec::new(), result: None }
    }
}

pub trait Screen {
    fn board(&self) -> &Board;

    fn board_mut(&mut self) -> &mut Board;

    /// Everything round the board.
    fn panel(&self, context: &Context) -> Panel;

    /// The screen has come to the top. Its earlier questions to the engine have been dropped.
    fn show(&mut self, context: &mut Context);

    fn act(&mut self, action: &Action, context: &mut Context);

    /// The player has made a whole move on the board.
    fn played(&mut self, _route: Route, _context: &mut Context) {}

    /// The player has tapped a square, or typed a move, while the board takes no moves.
    fn touched(&mut self, _square: Option<Square>, _context: &mut Context) {}

    /// The player has picked up a piece, so what was said before is done with.
    fn picked_up(&mut self, context: &mut Context) {
        context.voice.hush();
    }

    fn hear(&mut self, _news: News, _context: &mut Context) {}

    /// Does whatever is due, and says whether anything was.
    fn tick(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// When something is next due.
    fn due_at(&self) -> Option<f64> {
        None
    }

    /// Whether the left and right arrows step through moves.
    fn steps(&self) -> bool {
        false
    }

    /// The game up to the position shown.
    fn game_so_far(&self) -> Game {
        Game::new(*self.board().position())
    }

    /// The whole game, for writing out.
    fn annotated(&self, _context: &Context) -> Annotated {
        Annotated::bare(self.game_so_far())
    }

    /// The saved game, if this screen plays one.
    fn record(&self) -> Option<(&str, &Record)> {
        None
    }
}
