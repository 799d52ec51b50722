//! Counting move sequences, to check the move generator against published figures.

use super::Position;

/// The number of sequences of `depth` moves from `position`. Draw rules play no part.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().len() as u64,
        _ => {
            position.legal_moves().iter().map(|&next| perft(&position.play(next), depth - 1)).sum()
        }
    }
}
