//! A deliberately plain move generator on a grid, which shares no logic with the real one.

use draughts_core::{Color, Piece, Position, Square, Variant};

type Cell = (i32, i32);
const DIAGONALS: [Cell; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// A route and the position after it, both as text.
pub type Found = (String, String);

struct Mover<'a> {
    position: &'a Position,
    origin: Cell,
    piece: Piece,
}

impl Mover<'_> {
    fn square(&self, (row, column): Cell) -> Option<Square> {
        Square::at(self.position.variant(), row, column)
    }

    fn is_free(&self, cell: Cell) -> bool {
        cell == self.origin
            || self.square(cell).is_some_and(|at| self.position.piece_at(at).is_none())
    }

    fn is_enemy(&self, cell: Cell) -> bool {
        let piece = self.square(cell).and_then(|at| self.position.piece_at(at));
        piece.is_some_and(|piece| piece.color != self.piece.color)
    }

    fn international(&self) -> bool {
        self.position.variant() == Variant::International
    }

    fn may_step(&self, way: Cell) -> bool {
        self.piece.king || (way.0 < 0) == (self.piece.color == Color::White)
    }

    /// The free cells in a row that the piece can travel over from `from`.
    fn run(&self, from: Cell, way: Cell) -> Vec<Cell> {
        let reach = if self.piece.king && self.international() { 9 } else { 1 };
        let cells = (1..=reach).map(|far| (from.0 + way.0 * far, from.1 + way.1 * far));
        cells.take_while(|&cell| self.is_free(cell)).collect()
    }

    fn chains(&self, path: Vec<Cell>, taken: Vec<Cell>, out: &mut Vec<(usize, Found)>) {
        let at = *path.last().unwrap();
        let mut finished = true;
        for way in DIAGONALS.into_iter().filter(|&way| self.international() || self.may_step(way)) {
            let flies = self.piece.king && self.international();
            let near = if flies { self.run(at, way).pop().unwrap_or(at) } else { at };
            let victim = (near.0 + way.0, near.1 + way.1);
            if self.is_enemy(victim) && !taken.contains(&victim) {
                for landing in self.run(victim, way) {
                    finished = false;
                    self.chains(
                        [&path[..], &[landing]].concat(),
                        [&taken[..], &[victim]].concat(),
                        out,
                    );
                }
            }
        }
        if finished && !taken.is_empty() {
            out.push((taken.len(), self.describe(&path, &taken)));
        }
    }

    fn describe(&self, path: &[Cell], taken: &[Cell]) -> Found {
        let size = i32::from(self.position.variant().size());
        let numbers: Vec<_> = path
            .iter()
            .map(|(row, column)| (row * size / 2 + column / 2 + 1).to_string())
            .collect();
        let mut after = self.position.with_turn(!self.piece.color);
        for &cell in taken.iter().chain([&self.origin]) {
            after = after.with_piece(self.square(cell).unwrap(), None);
        }
        let end = *path.last().unwrap();
        let far_row = if self.piece.color == Color::White { 0 } else { size - 1 };
        let piece = Piece { king: self.piece.king || end.0 == far_row, ..self.piece };
        let after = after.with_piece(self.square(end).unwrap(), Some(piece));
        (numbers.join(if taken.is_empty() { "-" } else { "x" }), after.to_fen())
    }
}

pub fn routes(position: &Position) -> Vec<Found> {
    let (mut captures, mut steps) = (Vec::new(), Vec::new());
    for origin in (0..10).flat_map(|row| (0..10).map(move |column| (row, column))) {
        let piece =
            Square::at(position.variant(), origin.0, origin.1).and_then(|at| position.piece_at(at));
        let Some(piece) = piece.filter(|piece| piece.color == position.turn()) else { continue };
        let mover = Mover { position, origin, piece };
        mover.chains(vec![origin], Vec::new(), &mut captures);
        for way in DIAGONALS.into_iter().filter(|&way| mover.may_step(way)) {
            steps.extend(
                mover.run(origin, way).into_iter().map(|to| mover.describe(&[origin, to], &[])),
            );
        }
    }
    let Some(most) = captures.iter().map(|capture| capture.0).max() else { return steps };
    let allowed = |count| position.variant() == Variant::English || count == most;
    captures.into_iter().filter(|capture| allowed(capture.0)).map(|capture| capture.1).collect()
}
