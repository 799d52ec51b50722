//! What scores mean. A score is for the side to move, at about 100 to a man.

use crate::rules::{Color, DrawRule, Game};

/// A game won now. A win that ends the game `n` moves from now scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Scores from here up are proven wins, and their negations proven losses.
pub const PROVEN: i32 = 15_000;

/// Wins that the endgame tables prove lie below this; fewer pieces and moves score higher.
pub(crate) const TABLE_WIN: i32 = 20_000;
pub(crate) const INFINITE: i32 = WIN + 1000;
/// The smallest score at which the computer thinks itself ahead.
const AHEAD: i32 = 30;

/// Whether `score` is a proven win for the side to move.
pub const fn is_win(score: i32) -> bool {
    score >= PROVEN
}

/// Whether `score` is a proven loss for the side to move.
pub const fn is_loss(score: i32) -> bool {
    score <= -PROVEN
}

/// Moves by either side until the game ends, if the search saw all the way to a win or a loss.
pub const fn moves_to_end(score: i32) -> Option<u32> {
    let size = score.unsigned_abs();
    if size > TABLE_WIN as u32 { Some((WIN as u32).saturating_sub(size)) } else { None }
}

/// Whether the computer, which judges the game at `score_for_computer`, takes an offered draw.
///
/// It does unless it sees itself ahead. With one or two pieces against a lone king no lead
/// counts, only a forced win.
pub fn accepts_draw(game: &Game, computer: Color, score_for_computer: i32) -> bool {
    if game.position().pieces(!computer).is_empty() {
        return false;
    }
    let short_ending = game.draw_clock().counts().any(|run| run.rule == DrawRule::TwoAgainstKing);
    score_for_computer < if short_ending { PROVEN } else { AHEAD }
}
