//! Pointer and keyboard input.

use super::App;
use crate::action::{Action, Dialog, PlayAction, PracticeAction, StartAction, StudyAction};
use crate::board::{Board, Report};
use crate::event::{Key, PointerPhase};
use crate::screens::respond;
use crate::settings::Settings;

impl App {
    /// Gives the board on top some input, and says whether anything came of it.
    pub(super) fn on_board(&mut self, input: &dyn Fn(&mut Board, f64) -> Option<Report>) -> bool {
        let Some(screen) = self.screens.last_mut().filter(|_| self.dialog.is_none()) else {
            return false;
        };
        let Some(report) = input(screen.board_mut(), self.context.now) else { return false };
        respond(&mut **screen, report, &mut self.context);
        // A dropped piece has landed already, and must not wait a frame for its sound.
        self.pass_time();
        true
    }

    pub(super) fn pointer(&mut self, phase: PointerPhase, x: f64, y: f64) -> bool {
        self.on_board(&|board, now| board.pointer(phase, x, y, now))
    }

    pub(super) fn key(&mut self, key: Key, on_board: bool) {
        if self.dialog.is_some() {
            return;
        }
        match self.shortcut(key, on_board) {
            Some(action) => self.act(action),
            None if on_board => _ = self.on_board(&|board, now| board.key(key, now)),
            None => {}
        }
    }

    /// Whether `key` means something to the game, so that the browser should not act on it too.
    pub fn claims(&self, key: Key, on_board: bool) -> bool {
        let board_key = !matches!(key, Key::Character(typed) if !typed.is_ascii_digit() && typed != '-' && typed != 'x');
        self.dialog.is_none() && (self.shortcut(key, on_board).is_some() || (on_board && board_key))
    }

    /// Letters work only while the board has the focus, so that speech input cannot set them off.
    fn shortcut(&self, key: Key, on_board: bool) -> Option<Action> {
        let screen = self.screen()?;
        let settings = self.context.settings();
        Some(match key {
            Key::Arrow { across: -1, shift: false, .. } if screen.steps() => {
                Action::Study(StudyAction::Previous)
            }
            Key::Arrow { across: 1, shift: false, .. } if screen.steps() => {
                Action::Study(StudyAction::Next)
            }
            Key::Home if screen.steps() => Action::Study(StudyAction::GoTo(0)),
            Key::End if screen.steps() => Action::Study(StudyAction::GoTo(usize::MAX)),
            Key::Character(letter) if on_board => match letter {
                'u' => Action::Play(PlayAction::Undo),
                'h' if screen.record().is_some() => Action::Play(PlayAction::Hint),
                'h' => Action::Practice(PracticeAction::Hint),
                'n' => Action::Start(StartAction::NewGame),
                'f' => Action::Flip,
                'm' => Action::ChangeSettings(Settings { muted: !settings.muted, ..settings }),
                '?' => Action::Open(Dialog::Help(self.variant())),
                _ => return None,
            },
            _ => return None,
        })
    }
}
