//! A game with what a PDN file says about it.

use draughts_core::Game;
use draughts_core::notation::pdn::{self, Comment, GameResult, Tag};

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

    pub fn to_pdn(&self) -> String {
        let result = self.result.or_else(|| GameResult::by_rules(&self.game));
        pdn::write(&self.tags, &self.game, &self.comments, result)
    }
}
