//! What a game on screen holds.

use draughts_core::coach::{Moment, Rank, Review, Trap};
use draughts_core::{Color, Move, Route};

use crate::action::Viewpoint;
use crate::board::Board;
use crate::context::Context;
use crate::engine::{Pondering, Ticket};
use crate::host_event::HostEvent;
use crate::screens::hinting::HintStage;
use crate::settings::{Opponent, Setup};
use crate::storage::{Record, Shelved};
use crate::words::Text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Undo,
    Hint,
    AskToResign,
    Resign(Color),
    OfferDraw,
    /// Puts this side's offer to the other player.
    OfferDrawFor(Color),
    AgreeDraw,
    Rematch,
    /// Begins a game against this opponent on the ladder.
    Climb(Rank),
    /// Takes a lost game back to the move that decided it.
    TryFromTurningPoint,
    /// Lets a move stand despite the coach's warning.
    KeepMove,
    WhatHappened,
    /// Takes the game back to this many moves.
    Rewind(usize),
    Review,
}

/// A phase that waits for the engine holds the ticket, so leaving the phase cancels the question.
pub(super) enum Phase {
    /// Not on top yet, or no longer.
    Paused,
    Human,
    /// The coach is looking at the player's move before it stands.
    Checking(Ticket<Option<Trap>>),
    Warned,
    /// The computer is choosing, and will not move before this time.
    Thinking(Ticket<Option<Move>>, f64),
    /// The computer has chosen, and moves at this time.
    Chosen(Route, f64),
    /// The computer is weighing a draw offer.
    Considering(Ticket<bool>),
    /// The game is over, but its last move is still being shown.
    Ending,
    Over,
}

/// The sequence that may just have cost a player material.
pub(super) enum Loss {
    None,
    Asked(Ticket<Option<Trap>>),
    Found(Trap),
}

/// The move that decided a lost game.
pub(super) enum TurningPoint {
    None,
    Asked(Ticket<Review>),
    /// With the coach's account, if it was one clear mistake.
    Found(usize, Option<Box<Moment>>),
}

pub struct Play {
    pub(super) record: Record,
    pub(super) place: Shelved,
    pub(super) board: Board,
    pub(super) phase: Phase,
    pub(super) pondering: Option<Pondering>,
    pub(super) move_texts: Vec<String>,
    pub(super) hint: HintStage,
    pub(super) loss: Loss,
    pub(super) turning_point: TurningPoint,
    /// While a clock runs, the time up to which it has been charged.
    pub(super) ticking_since: Option<f64>,
    /// Sentences about the last move that the result must not wipe out.
    pub(super) last_remark: Option<Text>,
    /// Where the result has taken "Match me".
    pub(super) level_remark: Option<Text>,
    pub(super) told_of_missing_data: bool,
}

impl Play {
    pub(super) fn new(
        place: Shelved,
        record: Record,
        resumed: bool,
        context: &mut Context,
    ) -> Play {
        let Setup { variant, opponent, side, rank } = record.setup;
        let mut board = Board::new(*record.game.position(), record.setup.bottom());
        if record.flipped {
            board.flip();
        }
        let is_told = resumed && record.is_over();
        if !is_told {
            let fen = record.game.position().to_fen();
            context.emit(&HostEvent::Start { variant, opponent, rank, side, fen, resumed });
        }
        let needs_engine = matches!(opponent, Opponent::Hard | Opponent::Match)
            || record.setup.ladder_rank().is_some_and(|rank| !rank.is_quick());
        if needs_engine && !record.is_over() {
            context.engine.warm_up();
        }
        Play {
            phase: if is_told { Phase::Over } else { Phase::Paused },
            move_texts: record.move_texts(),
            pondering: None,
            hint: HintStage::None,
            loss: Loss::None,
            turning_point: TurningPoint::None,
            ticking_since: None,
            last_remark: None,
            level_remark: None,
            told_of_missing_data: false,
            record,
            place,
            board,
        }
    }

    pub(super) fn turn(&self) -> Color {
        self.record.game.position().turn()
    }

    /// The side that the game is waiting for: a move under warning is still its maker's.
    pub(super) fn acting(&self) -> Color {
        if self.record.awaits_check { !self.turn() } else { self.turn() }
    }

    pub(super) fn computer(&self) -> Option<Color> {
        self.record.setup.computer()
    }

    pub(super) fn viewpoint(&self) -> Viewpoint {
        Viewpoint { you: self.record.you(), bottom: self.board.geometry.bottom }
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.board.open = matches!(phase, Phase::Human);
        (self.phase, self.ticking_since, self.pondering) = (phase, None, None);
    }

    /// Shows the game's position at once, and forgets what the coach said of another.
    pub(super) fn reset_board(&mut self) {
        self.board.set_to(&self.record.game, self.move_texts.len());
        self.hint = HintStage::None;
    }

    /// Drops all that was to be said about the last move.
    pub(super) fn forget_last_move(&mut self) {
        (self.loss, self.last_remark, self.level_remark) = (Loss::None, None, None);
        self.turning_point = TurningPoint::None;
    }

    /// Tells the host page of the move with this index.
    pub(super) fn emit_move(&self, ply: usize, context: &mut Context) {
        let (played, after) = (self.move_texts[ply].clone(), self.record.game.positions()[ply + 1]);
        context.emit(&HostEvent::Move { variant: after.variant(), played, fen: after.to_fen() });
    }
}
