//! A fixed piece of work, whose node count is the search's signature on every platform.

use super::{DataError, Engine, Level, Limits, NoClock, Task};
use crate::rules::{Game, Position, Variant};

/// Searches every tenth position of two seeded games between Normal players to `depth`, with the
/// learned evaluation in `data` or else the built-in one, and returns the nodes visited.
///
/// # Errors
/// If `data` is not this game's engine data.
pub fn bench(variant: Variant, data: Option<&[u8]>, depth: u8) -> Result<u64, DataError> {
    let mut engine = Engine::new(variant, Engine::TABLE_MEGABYTES);
    data.map_or(Ok(()), |file| engine.load_data(file))?;
    let mut nodes = 0;
    for seed in 0..2 {
        let mut game = Game::new(Position::start(variant));
        while game.outcome().is_none() && game.moves().len() <= variant.square_count().into() {
            if game.moves().len().is_multiple_of(10) {
                let analysis = engine.search(&game, Limits::depth(depth), &NoClock);
                nodes += analysis.map_or(0, |analysis| analysis.nodes);
            }
            let task = Task::play(game.clone(), Level::Normal, Limits::default(), seed);
            if engine.finish(task, &NoClock).is_none_or(|next| game.play(next.best).is_err()) {
                break;
            }
        }
    }
    Ok(nodes)
}
