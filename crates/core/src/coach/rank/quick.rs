//! How the lowest ranks choose with no engine: on impulse, and only sometimes with a second look.

use super::opponents::{Opponent, is_time_to_finish};
use crate::Game;
use crate::coach::ladder::Choice;
use crate::search::{Level, glance, random_for};

/// How many impulses it thinks better of before it settles for the safest move.
const SECOND_THOUGHTS: usize = 3;

pub(super) fn choose(game: &Game, opponent: &Opponent, seed: u64) -> Option<Choice> {
    let (position, skill) = (game.position(), opponent.skill(game.variant()));
    let (moves, mut nodes) = (position.legal_moves(), 0);
    let mut safest = Choice { played: *moves.first()?, score: i32::MIN };
    for &played in &moves {
        let score = glance(game, played, &mut nodes);
        if score > safest.score {
            safest = Choice { played, score };
        }
    }
    let score = safest.score;
    // One that never looks at the reply stays as harmless as Easy to the end.
    if skill.lapses < 100 && is_time_to_finish(game, score) {
        return Some(Choice { played: Level::Normal.quick_move(game, seed)?.best, score });
    }
    let mut random = random_for(game, seed);
    let lapse = random.u32(..100) < skill.lapses;
    for _ in 0..SECOND_THOUGHTS {
        let played = opponent.impulse(position, &moves, &mut random)?;
        if lapse || glance(game, played, &mut nodes) >= score - skill.slack {
            return Some(Choice { played, score });
        }
    }
    Some(safest)
}
