//! How an opponent below the top chooses: the move it likes most among those that look good enough.

use std::cmp::Reverse;

use fastrand::Rng;

use super::opponents::Opponent;
use crate::Move;
use crate::coach::job::{Among, Desk};
use crate::coach::ladder::{Choice, DECIDED};
use crate::search::{Analysis, Limits, PROVEN, random_for};

/// How many moves it weighs against the best.
const GLANCES: usize = 4;
/// A glance must go as deep as the search for the best move did, which can take more nodes.
const GLANCE_ALLOWANCE: u64 = 4;
const LEAST_GLANCE_NODES: u64 = 2_000;
/// A move that it likes no more than the best gets this fraction of the slack, so that games vary.
const WHIM: i32 = 3;
/// How many moves it notices during a lapse.
const NOTICED: usize = 3;

pub(super) async fn choose(desk: &Desk, opponent: &Opponent, seed: u64) -> Option<Choice> {
    let (ply, skill) = (desk.last_ply(), opponent.skill(desk.game.variant()));
    let mut random = random_for(&desk.game, seed);
    desk.search_repeatably();
    let Analysis { best, score, depth, .. } =
        desk.search(ply, Among::All, Limits::nodes(skill.nodes)).await?;
    let mut moves = shuffled_with_appeal(desk, opponent, &mut random).await;
    if random.u32(..100) < skill.lapses {
        let noticed = moves.iter().take(NOTICED);
        let &(played, _) = noticed.max_by_key(|(next, appeal)| (next.captured.len(), *appeal))?;
        return Some(Choice { played, score });
    }
    let &(_, appeal_of_best) = moves.iter().find(|(next, _)| *next == best)?;
    moves.sort_by_key(|&(_, appeal)| Reverse(appeal));
    let nodes = (GLANCE_ALLOWANCE * skill.nodes).max(LEAST_GLANCE_NODES);
    let glance = Limits { nodes: Some(nodes), ..Limits::depth(depth) };
    // With a king and a winning lead, style would only drag the game out.
    let position = desk.game.position();
    let finishing = score >= DECIDED && !position.kings(position.turn).is_empty();
    let glances = if finishing || score.abs() >= PROVEN { 0 } else { GLANCES };
    for &(played, appeal) in moves.iter().take_while(|(next, _)| *next != best).take(glances) {
        let slack = if appeal > appeal_of_best { skill.slack } else { skill.slack / WHIM };
        let seen = desk.search(ply, Among::Only(played), glance).await?;
        if seen.depth >= depth && seen.score >= score - slack {
            return Some(Choice { played, score });
        }
    }
    Some(Choice { played: best, score })
}

async fn shuffled_with_appeal(
    desk: &Desk,
    opponent: &Opponent,
    random: &mut Rng,
) -> Vec<(Move, i32)> {
    let position = desk.game.position();
    let mut moves = Vec::new();
    for next in position.legal_moves() {
        moves.push((next, (opponent.style)(position, next)));
        desk.pause().await;
    }
    // `Rng::shuffle` draws `usize`s, which differ between wasm and native.
    moves.sort_by_cached_key(|_| random.u32(..));
    moves
}
