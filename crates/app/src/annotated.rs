//! A game with what a PDN file says about it.

use draughts_core::Game;
use draughts_core::notation::pdn::{self, Comment, GameResult, Tag};

#[derive(Clone, Debug, PartialEq)]
pub struct Annotated {
    pub game: Game,
    pub tags: Vec<Tag>,
    pub comments: Vec<Comment>,
    pub result: Option<GameResult>,
    /// The mover's clock after each move, if there was one.
    pub seconds_left: Vec<u32>,
}

impl Annotated {
    pub fn bare(game: Game) -> Annotated {
        Annotated {
            game,
            tags: Vec::new(),
            comments: Vec::new(),
            result: None,
            seconds_left: Vec::new(),
        }
    }

    pub fn to_pdn(&self) -> String {
        let result = self.result.or_else(|| GameResult::by_rules(&self.game));
        pdn::write_timed(&self.tags, &self.game, &self.comments, result, &self.seconds_left)
    }
}
