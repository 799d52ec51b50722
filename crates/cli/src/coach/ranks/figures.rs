//! A figure for each style, read off played games. None uses the code that gives a rank its style.

use std::fmt;

use draughts_core::coach::{Rank, forced_line};
use draughts_core::search::{Engine, Limits, NoClock};
use draughts_core::{Color, Game, Move, Position, Square};

const REFEREE_NODES: u64 = 20_000;

/// A move that was neither forced nor a capture, made before the ending.
struct Step {
    before: Position,
    played: Move,
    after: Position,
}

enum Test {
    Board(fn(&Step) -> bool),
    RefereeAgrees,
}

/// The share of a player's steps that pass a test.
pub struct Figure {
    pub label: &'static str,
    test: Test,
}

const fn board(label: &'static str, test: fn(&Step) -> bool) -> Figure {
    Figure { label, test: Test::Board(test) }
}

const FIGURES: [Figure; Rank::TOP.number() as usize] = [
    board("land beside two friends", |step| step.friends_beside() >= 2),
    board("move the foremost man", |step| step.men_rows().max() == Some(step.starting_row())),
    board("leave the back row", |step| step.starting_row() == 0),
    board("leave a trap", Step::leaves_a_trap),
    board("offer a capture", |step| must_capture(&step.after)),
    board("land in the central 4×4", |step| {
        step.margin(step.played.to.row()).min(step.margin(step.played.to.column()))
            >= step.before.variant().size() / 2 - 2
    }),
    board("land on a side", |step| step.margin(step.played.to.column()) == 0),
    board("threaten a capture", |step| {
        must_capture(&step.after.with_turn(step.before.turn())) && !must_capture(&step.after)
    }),
    board("land on its right half", |step| {
        let on_whites_right = step.played.to.column() >= step.before.variant().size() / 2;
        on_whites_right == (step.before.turn() == Color::White)
    }),
    board("take away safe steps", |step| {
        !must_capture(&step.after)
            && safe_steps(&step.after).count()
                < safe_steps(&step.before.with_turn(step.after.turn())).count()
    }),
    board("move the hindmost free man outside the back row", |step| {
        let rows = step.before.legal_moves().into_iter().map(|next| step.row(next.from));
        rows.filter(|&row| row > 0).min() == Some(step.starting_row())
    }),
    Figure { label: "match a plain search", test: Test::RefereeAgrees },
];

fn must_capture(position: &Position) -> bool {
    position.legal_moves().first().is_some_and(Move::is_capture)
}

/// The positions after each step that offers no capture.
fn safe_steps(position: &Position) -> impl Iterator<Item = Position> {
    let steps = position.legal_moves().into_iter().filter(|next| !next.is_capture());
    steps.map(|next| position.play(next)).filter(|next| !must_capture(next))
}

impl Step {
    /// From 0, at the mover's back row.
    fn row(&self, square: Square) -> u8 {
        match self.before.turn() {
            Color::Black => square.row(),
            Color::White => self.before.variant().size() - 1 - square.row(),
        }
    }

    fn starting_row(&self) -> u8 {
        self.row(self.played.from)
    }

    fn men_rows(&self) -> impl Iterator<Item = u8> {
        self.before.men(self.before.turn()).squares().map(|man| self.row(man))
    }

    /// How far a row or column is from the nearer edge.
    fn margin(&self, line: u8) -> u8 {
        line.min(self.before.variant().size() - 1 - line)
    }

    fn friends_beside(&self) -> usize {
        let to = self.played.to;
        let gap = |it: Square| it.row().abs_diff(to.row()).max(it.column().abs_diff(to.column()));
        self.after.pieces(self.before.turn()).squares().filter(|&it| gap(it) == 1).count()
    }

    /// Whether a reply that offers no capture loses by force.
    fn leaves_a_trap(&self) -> bool {
        let side = self.before.turn();
        safe_steps(&self.after).any(|next| forced_line(&next, side).trade(side).prize.is_some())
    }
}

impl Figure {
    pub fn of(rank: Rank) -> &'static Figure {
        &FIGURES[usize::from(rank.number() - 1)]
    }

    /// The figure over `games`, each with the side to watch.
    pub fn measure(&self, games: &[(Game, Color)], referee: &mut Engine) -> Share {
        let mut passes = |step: &Step| match self.test {
            Test::Board(test) => test(step),
            Test::RefereeAgrees => {
                referee.clear();
                let limits = Limits::nodes(REFEREE_NODES);
                let analysis = referee.search(&Game::new(step.before), limits, &NoClock);
                analysis.is_some_and(|analysis| analysis.best == step.played)
            }
        };
        let counts = games.iter().map(|(game, side)| {
            steps(game, *side).fold([0.0; 2], |[passed, all], step| {
                [passed + f64::from(passes(&step)), all + 1.0]
            })
        });
        Share(counts.collect())
    }
}

/// Whether there is a king, or `side` has lost over a third of its men.
fn is_ending(position: &Position, side: Color) -> bool {
    Color::ALL.iter().any(|&color| !position.kings(color).is_empty())
        || 3 * position.men(side).len() < 2 * u32::from(position.variant().pieces_per_side())
}

fn steps(game: &Game, side: Color) -> impl Iterator<Item = Step> {
    let moves = game.positions().iter().zip(game.moves());
    moves
        .skip(crate::coach::self_play::OPENING_MOVES)
        .take_while(move |(before, _)| !is_ending(before, side))
        .filter(move |(before, played)| {
            before.turn() == side && !played.is_capture() && before.legal_moves().len() > 1
        })
        .map(|(&before, &played)| Step { before, played, after: before.play(played) })
}

/// Each game's steps that passed, and all its steps. Games are the samples, as steps are related.
pub struct Share(Vec<[f64; 2]>);

impl fmt::Display for Share {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = |index: usize| self.0.iter().map(|game| game[index]).sum::<f64>();
        let steps = total(1).max(1.0);
        let share = total(0) / steps;
        let spread: f64 = self.0.iter().map(|[passed, all]| (passed - share * all).powi(2)).sum();
        write!(formatter, "{:.1}% ±{:.1}", 100.0 * share, 196.0 * spread.sqrt() / steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_matches_a_calculation_by_hand() {
        assert_eq!(Share(vec![[1.0, 10.0], [9.0, 30.0]]).to_string(), "25.0% ±10.4");
    }
}
