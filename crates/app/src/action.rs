//! What buttons do.

use draughts_core::{Piece, Square, Variant};

use crate::settings::{Settings, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A square activated without a pointer, as assistive technology does it.
    Square(Square),
    Open(Dialog),
    CloseDialog,
    /// Leaves the screen on top for the one under it.
    Back,
    ChangeSettings(Settings),
    FullScreen(bool),
    Flip,
    Start(StartAction),
    Play(PlayAction),
    Study(StudyAction),
    Practice(PracticeAction),
    Edit(EditAction),
    Transfer(TransferAction),
    Learn(LearnAction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Settings,
    Help(Variant),
    ConfirmNewGame,
    ConfirmResign,
    /// In a two-player game, the other player answers.
    DrawOffer,
    Moves,
    Games,
    /// Asks about the saved game with this id.
    ConfirmDelete(String),
    Import,
    /// One page of an imported file's games.
    FileGames(usize),
    Export,
    /// Text to copy by hand, where the clipboard is not allowed.
    CopyByHand,
    Puzzles,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StartAction {
    Choose(Setup),
    Play,
    Resume(String),
    Delete(String),
    /// Asks first if a game is in progress.
    NewGame,
    Show,
    /// Goes to the start screen to choose who plays on from the position shown.
    PlayOn,
    /// Opens the position editor.
    SetUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Undo,
    Hint,
    Resign,
    OfferDraw,
    AgreeDraw,
    Rematch,
    /// Lets a move stand despite the coach's warning.
    KeepMove,
    WhatHappened,
    /// Takes the game back to this many moves.
    Rewind(usize),
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyAction {
    Previous,
    Next,
    /// Shows the position after this many moves.
    GoTo(usize),
    Review,
    CancelReview,
    NextMoment,
    TryIt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Hint,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    Tool(Piece),
    SwitchTurn,
    Clear,
    Reset,
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransferAction {
    Share,
    CopyPdn,
    DownloadPdn,
    CopyFen,
    ChooseFile,
    /// Opens the imported file's game with this index.
    OpenGame(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    Lesson(Variant),
    Puzzles,
    /// Opens the puzzle with this index.
    Puzzle(usize),
}
