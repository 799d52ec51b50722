//! Starting, leaving and resuming games.

use draughts_core::{Game, Position};

use super::App;
use crate::action::{Dialog, StartAction};
use crate::screens::editor::Editor;
use crate::screens::play::Play;
use crate::settings::{Opponent, Setup, Side};
use crate::storage::{Listing, Record};
use crate::words::results;

impl App {
    pub(super) fn act_on_start(&mut self, action: StartAction) {
        match action {
            StartAction::Choose(setup) => self.choose(setup),
            StartAction::Play => {
                let setup = self.start.setup;
                self.context.library.edit_profile(&|profile| profile.setup = setup);
                self.begin_game();
            }
            StartAction::Resume(id) => _ = self.resume(&id),
            StartAction::Delete(id) => {
                self.context.library.delete(&id);
                self.choose(self.start.setup);
                self.open_dialog(Dialog::Games);
            }
            StartAction::NewGame if self.game_in_progress() => {
                self.open_dialog(Dialog::ConfirmNewGame)
            }
            StartAction::NewGame | StartAction::Show => self.show_start(None),
            StartAction::PlayOn => self.play_on(),
            StartAction::SetUp => {
                let usual = (Position::start(self.variant()), self.variant().first_mover());
                let board = self.screen().map(|screen| screen.board());
                let (position, bottom) =
                    board.map_or(usual, |board| (*board.position(), board.geometry.bottom));
                self.open_over_game(Box::new(Editor::new(position, bottom)));
            }
        }
    }

    /// The game being played, even if another screen covers it.
    pub(crate) fn open_game(&self) -> Option<(&str, &Record)> {
        self.screens.first()?.record()
    }

    fn game_in_progress(&self) -> bool {
        self.open_game()
            .is_some_and(|(_, record)| !record.is_over() && !record.game.moves().is_empty())
    }

    pub(super) fn choose(&mut self, setup: Setup) {
        self.start.setup = setup;
        if setup.opponent != Opponent::Human {
            self.start.level = setup.opponent;
        }
        self.start.resumable = self
            .latest_game()
            .filter(|(_, record)| !record.is_over() && !record.game.moves().is_empty())
            .map(|(id, _)| id);
    }

    /// The last game played of the kind chosen on the start screen.
    fn latest_game(&mut self) -> Option<(String, Record)> {
        let id = self
            .context
            .library
            .profile()
            .progress(self.start.setup.variant)
            .latest_game
            .clone()?;
        let (_, record) = self.context.library.load(&id)?;
        Some((id, record))
    }

    fn show_start(&mut self, prepared: Option<Game>) {
        if let Some((_, record)) = self.open_game() {
            self.start.setup = record.setup;
        }
        if let Some(game) = &prepared {
            // Going back into one's own game keeps one's side.
            let own = self.open_game().is_some_and(|(_, record)| {
                record.game.positions().get(game.moves().len()) == Some(game.position())
            });
            if !own {
                self.start.setup.variant = game.variant();
                self.start.setup.side = Side::of(game.variant(), game.position().turn());
            }
        } else {
            let address = self.context.address_key.clone();
            self.context.library.edit_profile(&|profile| profile.set_open_game(&address, None));
        }
        self.start.prepared = prepared;
        self.screens.clear();
        self.show_top();
    }

    fn play_on(&mut self) {
        let Some(game) = self.screen().map(|screen| screen.game_so_far()) else { return };
        // A recorded game may have run past a draw count, which would end this one before it began.
        let game = if game.outcome().is_some() { Game::new(*game.position()) } else { game };
        self.show_start(Some(game));
    }

    pub(super) fn begin_game(&mut self) {
        let setup = self.start.setup;
        let game = self
            .start
            .prepared()
            .cloned()
            .unwrap_or_else(|| Game::new(Position::start(setup.variant)));
        let seed = self.address.seed.unwrap_or_else(|| self.context.random.u32(..).into());
        let mut record = Record::new(setup, game, seed);
        record.think_ms = self.address.think_ms;
        record.rung = self.context.library.profile().progress(setup.variant).rung_number();
        if let Some((id, previous)) = self.latest_game() {
            if previous.setup == setup {
                record.score = previous.score_now();
            }
            if previous.game == Game::new(Position::start(setup.variant)) && !previous.is_over() {
                self.context.library.delete(&id);
            }
        }
        let play = Play::begin(record, &mut self.context);
        self.play(play);
    }

    pub(super) fn saved_games(&mut self) -> Vec<(Listing, Option<String>)> {
        let library = &mut self.context.library;
        let games = library.list();
        let with_result = |game: Listing| {
            if !game.finished {
                return Some((game, None));
            }
            // A result takes a replay, which the cap on finished games keeps quick.
            let (_, record) = library.load(&game.id)?;
            Some((game, results::summary(&record)))
        };
        games.into_iter().filter_map(with_result).collect()
    }

    /// Says whether the game could be opened.
    pub(super) fn resume(&mut self, id: &str) -> bool {
        let Some((place, record)) = self.context.library.load(id) else { return false };
        let play = Play::resume(place, record, &mut self.context);
        self.play(play);
        true
    }

    pub(super) fn play(&mut self, play: Play) {
        self.start.prepared = None;
        self.screens.clear();
        self.context.opening = Some(Box::new(play));
    }
}
