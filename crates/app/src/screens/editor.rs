//! Setting up a position.

use draughts_core::{Color, Piece, Position, Square};

use super::Screen;
use super::panel::{Button, Panel, plain_seats};
use crate::action::{Action, EditAction, StartAction};
use crate::board::Board;
use crate::context::Context;
use crate::sound::Sound;
use crate::voice::{Message, Mood};
use crate::words::{Words, faults, key, moves};

pub struct Editor {
    board: Board,
    tool: Piece,
}

impl Editor {
    pub fn new(position: Position, bottom: Color) -> Editor {
        Editor { board: Board::new(position, bottom), tool: Piece { color: bottom, king: false } }
    }

    fn words(&self) -> Words {
        Words::new(self.board.geometry.variant)
    }

    fn refuse(text: String, context: &mut Context) {
        context.voice.say(Message::new(Mood::Rule, String::new(), text));
        context.sound(Sound::Refusal);
    }

    /// Puts the instruction back in place of a refusal.
    fn restore_task(&mut self, context: &mut Context) {
        if context.voice.message.as_ref().is_none_or(|(_, message)| message.mood == Mood::Rule) {
            self.show(context);
        }
    }

    fn finish(&self, context: &mut Context) {
        let position = self.board.position();
        match position.check_setup() {
            Err(fault) => Editor::refuse(faults::fen(self.words(), &fault), context),
            Ok(())
                if position.legal_moves().is_empty()
                    || position.pieces(!position.turn()).is_empty() =>
            {
                Editor::refuse(self.words().get(key::EDITOR_NOTHING_TO_PLAY), context);
            }
            Ok(()) => context.follow_ups.push(Action::Start(StartAction::PlayOn)),
        }
    }
}

impl Screen for Editor {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn panel(&self, _: &Context) -> Panel {
        let turn = self.board.position().turn();
        let edit = |key, action| Button::new(key, Action::Edit(action));
        Panel {
            title: Some(self.words().get(key::DO_SET_UP)),
            seats: plain_seats(self.words(), turn),
            active: Some(turn),
            tool: Some(self.tool),
            controls: vec![
                Button::back(),
                edit(key::DO_SWITCH_TURN, EditAction::SwitchTurn),
                Button::primary(key::DO_DONE, Action::Edit(EditAction::Finish)),
                Button::menu(),
            ],
            offers: vec![edit(key::DO_CLEAR, EditAction::Clear)],
            menu: vec![edit(key::DO_RESET, EditAction::Reset)],
            ..Panel::default()
        }
    }

    fn show(&mut self, context: &mut Context) {
        context.voice.say(Message::plain(self.words().get(key::EDITOR_TASK)));
    }

    fn act(&mut self, action: &Action, context: &mut Context) {
        let Action::Edit(action) = *action else { return };
        let position = *self.board.position();
        self.restore_task(context);
        let edited = match action {
            EditAction::Tool(piece) => return self.tool = piece,
            EditAction::Finish => return self.finish(context),
            EditAction::SwitchTurn => position.with_turn(!position.turn()),
            EditAction::Clear => Position::empty(position.variant(), position.turn()),
            EditAction::Reset => Position::start(position.variant()),
        };
        self.board.set(edited, None);
        context.voice.announce(self.words().get(key::ToMove { side: &edited.turn() }));
    }

    fn touched(&mut self, square: Option<Square>, context: &mut Context) {
        let Some(square) = square else { return };
        let (position, words) = (self.board.position(), self.words());
        let piece = (position.piece_at(square) != Some(self.tool)).then_some(self.tool);
        let edited = position.with_piece(square, piece);
        // A position from a file may be faulty already, and taking pieces off must be able to mend it.
        if let (Some(_), Err(fault)) = (piece, edited.check_setup()) {
            return Editor::refuse(faults::fen(words, &fault), context);
        }
        self.board.set(edited, None);
        self.restore_task(context);
        context.voice.announce(moves::square(words, square, piece));
        context.sound(Sound::Step);
    }
}
