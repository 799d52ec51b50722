//! Times the PDN reader on 20,000 seeded random games, and saves them if given a path.

use std::error::Error;
use std::time::Instant;

use draughts_core::notation::pdn::{self, Tag};
use draughts_core::{Game, Position, Variant};

const GAMES: u32 = 20_000;
const LONGEST_GAME: usize = 120;

fn random_game(number: u32) -> String {
    let mut random = fastrand::Rng::with_seed(number.into());
    let mut game = Game::new(Position::start(Variant::International));
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let legal = game.position().legal_moves();
        game.play(legal[random.u32(..legal.len() as u32) as usize]).expect("it is a legal move");
    }
    let tags = ["Event", "Site", "Date", "Round", "White", "Black"]
        .map(|name| Tag::new(name, &format!("{name} {number}")));
    pdn::write(&tags, &game, &[], None) + "\n"
}

fn timed<T>(step: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let value = work();
    println!("{step}\t{} ms", start.elapsed().as_millis());
    value
}

fn main() -> Result<(), Box<dyn Error>> {
    let file: String = (0..GAMES).map(random_game).collect();
    if let Some(path) = std::env::args_os().nth(1) {
        std::fs::write(path, &file)?;
    }
    println!("{GAMES} games\t{} bytes", file.len());
    let text = timed("decode", || pdn::decode(file.as_bytes()))?;
    let games = timed("list", || pdn::list(&text))?;
    timed("replay", || {
        games.iter().try_for_each(|listed| {
            pdn::read_game(&text, listed, Variant::English)?.error.map_or(Ok(()), Err)
        })
    })?;
    Ok(())
}
