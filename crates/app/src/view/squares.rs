//! The canvas, and over it the grid of squares that keyboards and screen readers use.

use draughts_core::{Bitboard, Piece, Square};

use super::effects;
use super::node::{Node, div, node};
use crate::action::Action;
use crate::board::Board;
use crate::words::moves::Mark;
use crate::words::{Words, key, moves};

pub fn board(board: &Board) -> Node {
    let geometry = board.geometry;
    let words = Words::new(geometry.variant);
    let cells =
        Cells { board, words, movable: board.movable(), lit: board.lit(), chain: board.chain() };
    let row = |row| {
        let squares = (0..geometry.size()).filter_map(|column| geometry.square_in(row, column));
        div("row").attr("role", "row").children(squares.map(|square| cells.cell(square)).collect())
    };
    let grid = div("squares")
        .attr("role", "grid")
        .attr("aria-label", &words.get(key::BOARD))
        .children((0..geometry.size()).map(row).collect());
    div("board")
        .attr("id", "board")
        .child(node("canvas", "").attr("id", "canvas").state("aria-hidden", true))
        .child(grid)
        .maybe(effects::shout(board))
}

struct Cells<'a> {
    board: &'a Board,
    words: Words,
    movable: Bitboard,
    lit: Bitboard,
    chain: Option<draughts_core::Route>,
}

impl Cells<'_> {
    /// In mid-chain the piece is where it has landed, not where the move began.
    fn piece_on(&self, square: Square) -> Option<Piece> {
        let position = self.board.position();
        match &self.chain {
            Some(chain) if square == chain.to() => position.piece_at(chain.from),
            Some(chain) if square == chain.from => None,
            _ => position.piece_at(square),
        }
    }

    fn cell(&self, square: Square) -> Node {
        let held = self.board.held() == Some(square);
        let jumped = self.chain.as_ref().is_some_and(|chain| chain.captured().contains(square));
        let states = [
            (Mark::Target, self.lit.contains(square)),
            (Mark::Movable, self.movable.contains(square)),
            (Mark::Jumped, jumped),
        ];
        let mark = states.into_iter().find(|state| state.1).map(|state| state.0);
        let label = moves::marked_square(self.words, square, self.piece_on(square), mark);
        let is_cursor = square == self.board.cursor;
        div("square")
            .attr("role", "gridcell")
            .attr("data-square", &square.number(self.words.variant).to_string())
            .attr("aria-label", &label)
            .state("aria-selected", held)
            .attr("tabindex", if is_cursor { "0" } else { "-1" })
            .flag("data-focus", is_cursor)
            .flag("data-piece", self.piece_on(square).is_some())
            .flag("data-movable", self.movable.contains(square))
            .flag("data-lit", self.lit.contains(square))
            .on(Action::Square(square))
            .maybe(effects::on_square(self.board, square))
    }
}
