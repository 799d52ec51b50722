//! Whole games to begin a test from.

use draughts_app::settings::Setup;
use draughts_app::storage::{Record, Store};
use draughts_core::search::Level;
use draughts_core::{Game, Position};

use super::{Storage, Tab};

/// A game from the usual start that the player is one move from winning, and that move.
pub fn nearly_won(setup: Setup, seed: u64) -> (Record, String) {
    let mut game = Game::new(Position::start(setup.variant));
    loop {
        let is_player = game.position().turn() == setup.side.color(setup.variant);
        let level = if is_player { Level::Normal } else { Level::Easy };
        let next = level.quick_move(&game, seed).unwrap().best;
        if game.position().play(next).legal_moves().is_empty() {
            assert!(is_player, "Easy won with seed {seed}");
            let last = game.position().route_of(next).unwrap().text(setup.variant);
            return (Record::new(setup, game, seed), last);
        }
        game.play(next).expect("a game that is not drawn");
    }
}

impl Tab {
    /// Saves `record` as the latest game, and opens it in a new tab.
    pub fn resume(storage: &Storage, record: &Record) -> Tab {
        let key = format!("draughts::game:{}", storage.games().len());
        let saved_at = u64::from(u32::MAX) + storage.games().len() as u64;
        let latest = Record { saved_at, ..record.clone() };
        storage.clone().set(&key, &latest.to_json());
        let mut tab = Tab::open_with(storage, "");
        let first = tab.menu("Your games").all(|node| node.class == "item")[0].action.clone();
        tab.send(draughts_app::Event::Action(first.unwrap()));
        tab
    }
}
