//! Games and positions going in and out.

use draughts_core::Position;
use draughts_core::notation::pdn::{self, FileError};

use super::App;
use crate::action::{Dialog, TransferAction};
use crate::event::{Effect, ReadFault};
use crate::import::{GameFile, Import, Progress};
use crate::screens::Annotated;
use crate::screens::study::Study;
use crate::settings::{Opponent, Setup};
use crate::storage::{Record, link};
use crate::voice::{Message, Mood};
use crate::words::{Key, Words, faults, key};

impl App {
    pub(super) fn transfer(&mut self, action: TransferAction) {
        match action {
            TransferAction::Share => self.copy(self.link(), key::NOTICE_LINK_COPIED, Effect::Share),
            TransferAction::CopyPdn => self.copy(self.pdn(), key::NOTICE_GAME_COPIED, Effect::Copy),
            TransferAction::CopyFen => {
                let fen = self.screen().map(|screen| screen.board().position().to_fen());
                self.copy(fen.unwrap_or_default(), key::NOTICE_POSITION_COPIED, Effect::Copy);
            }
            TransferAction::DownloadPdn => {
                let name = self.words().get(key::PDN_FILE_NAME);
                self.context.effects.push(Effect::Download { name, text: self.pdn() });
            }
            TransferAction::ChooseFile => {
                self.open_dialog(Dialog::Import);
                self.context.effects.push(Effect::ChooseFile);
            }
            TransferAction::OpenGame(index) => self.open_listed_game(index),
        }
    }

    /// An address that opens the game on screen by itself.
    pub(crate) fn link(&self) -> String {
        let address = &self.context.environment.address;
        let fragment = match self.screen().map(|screen| (screen.record(), screen)) {
            None => return address.clone(),
            Some((Some((_, record)), _)) => link::encode(record),
            Some((None, screen)) => {
                let setup = Setup {
                    variant: self.variant(),
                    opponent: Opponent::Human,
                    ..Setup::default()
                };
                link::encode(&Record::new(setup, screen.annotated(&self.context).game, 0))
            }
        };
        [address, "#", &fragment].concat()
    }

    fn pdn(&self) -> String {
        let Some(screen) = self.screen() else { return String::new() };
        let Annotated { game, tags, comments, result } = screen.annotated(&self.context);
        pdn::write(&tags, &game, &comments, result)
    }

    fn copy(&mut self, text: String, confirmation: Key, effect: fn(String) -> Effect) {
        self.context.effects.push(effect(text.clone()));
        self.copying = Some((text, confirmation));
    }

    pub(super) fn copied(&mut self, copied: bool) {
        match self.copying.take() {
            Some((_, confirmation)) if copied => {
                self.context.voice.mention(self.words().get(confirmation))
            }
            Some((text, _)) => self.open_with_note(Dialog::CopyByHand, text),
            None => {}
        }
    }

    fn open_with_note(&mut self, kind: Dialog, note: String) {
        self.open_dialog(kind);
        if let Some(dialog) = &mut self.dialog {
            dialog.note = note;
        }
    }

    pub(super) fn begin_import(&mut self, text: String) {
        self.open_dialog(Dialog::Import);
        self.import = Some(Import::Begun(text));
    }

    /// Reads a little more of the file, and says whether there was one.
    pub(super) fn continue_import(&mut self) -> bool {
        let Some(import) = self.import.take() else { return false };
        match import.step() {
            Ok(Progress::Unfinished(import)) => self.import = Some(import),
            Ok(Progress::Decoded(text)) => match pdn::read_position(&text, self.variant()) {
                None => self.import = Some(Import::list(text)),
                Some(Ok(record)) => self.study(record),
                Some(Err(cause)) => {
                    self.import_failed(Dialog::Import, faults::cause(&self.nowhere(), &cause))
                }
            },
            Ok(Progress::Listed(file)) => self.listed(file),
            Err(error) => self.file_refused(error),
        }
        true
    }

    fn listed(&mut self, file: GameFile) {
        let count = file.games.len();
        self.file = Some(file);
        match count {
            0 => self.file_refused(FileError::NoGames),
            1 => self.open_listed_game(0),
            _ => self.open_dialog(Dialog::FileGames(0)),
        }
    }

    fn open_listed_game(&mut self, index: usize) {
        let Some(file) = &self.file else { return };
        let Some(listed) = file.games.get(index) else { return };
        let back_to = match file.games.len() {
            1 => Dialog::Import,
            _ => Dialog::FileGames(index / crate::view::GAMES_PER_PAGE),
        };
        match pdn::read_game(&file.text, listed, self.variant()) {
            Ok(pdn::Record { game, error: Some(error), .. }) if game.moves().is_empty() => {
                self.import_failed(back_to, faults::game(game.position(), &error));
            }
            Ok(record) => self.study(record),
            Err(error) => self.import_failed(back_to, faults::game(&self.nowhere(), &error)),
        }
    }

    /// Stands in for the position in which a fault arose, when none was reached.
    fn nowhere(&self) -> Position {
        Position::start(self.variant())
    }

    fn study(&mut self, record: pdn::Record) {
        let pdn::Record { game, tags, comments, result, notes, error, .. } = record;
        let words = Words::new(game.variant());
        let mut note = match &error {
            Some(error) => Message::new(
                Mood::Rule,
                words.get(key::FILE_CUT_SHORT),
                faults::game(game.position(), error),
            ),
            None => Message::plain(String::new()),
        };
        notes.iter().for_each(|each| note.add(&faults::note(words, each)));
        let annotated =
            Annotated { game, tags, comments, result: result.filter(|_| error.is_none()) };
        self.open_over_game(Box::new(Study::imported(
            annotated,
            (!note.text.is_empty()).then_some(note),
        )));
    }

    pub(super) fn file_unreadable(&mut self, fault: ReadFault) {
        match fault {
            ReadFault::Refused(error) => self.file_refused(error),
            _ => self.import_failed(Dialog::Import, self.words().get(key::FILE_CANNOT_READ)),
        }
    }

    fn file_refused(&mut self, error: FileError) {
        self.import_failed(Dialog::Import, faults::file(self.words(), error));
    }

    fn import_failed(&mut self, dialog: Dialog, why: String) {
        self.context.voice.mention(why.clone());
        self.open_with_note(dialog, why);
    }
}
