//! `draughts hub`: the engine's end of the Hub 2 protocol.

mod counts;
mod inbox;
mod native;
mod pace;
pub(super) mod protocol;
mod thinker;

use std::hash::{BuildHasher, RandomState};
use std::io::{Write, stdout};

use anyhow::{Context, bail, ensure};
use draughts_core::rules::Draws;
use draughts_core::search::{Analysis, Clock, Level, Limits};
use draughts_core::{Game, Position, Variant};

use crate::files;
use crate::one_line::one_line;
use inbox::{Inbox, Watch};
pub(super) use native::Native;
use pace::Pace;
use protocol::{Message, move_text, parse_move, parse_position, score_text};
pub use thinker::{Search, Tables, Thinker};

struct Session<T> {
    thinker: T,
    variant: Variant,
    draws: Draws,
    level: Level,
    /// There is no book of moves: this is whether Hard varies its openings.
    book: bool,
    seed: Option<u64>,
    /// Stands in for `seed` and changes with each game.
    luck: u64,
    /// A file of weights to play with instead of the shipped ones.
    data: Option<Vec<u8>>,
    large_tables: bool,
    initialised: bool,
    /// `None` after a bad `pos`, so that `go` cannot answer for the wrong position.
    game: Option<Game>,
    pace: Pace,
}

/// Speaks on standard input and output until the client leaves.
pub fn run(thinker: impl Thinker) -> anyhow::Result<()> {
    let (inbox, mut session) = (Inbox::open(), Session::new(thinker));
    while let Some(message) = inbox.next().filter(|message| message.command != "quit") {
        if let Err(error) = session.obey(&message, &inbox) {
            let text = one_line(&format!("{error:#}")).replace('"', "'");
            writeln!(stdout(), "error message=\"{text}\"")?;
            if message.command == "go" {
                writeln!(stdout(), "done")?;
            }
        }
    }
    Ok(())
}

fn greeting<T: Thinker>() -> String {
    let (name, version, levels) = (T::NAME, env!("CARGO_PKG_VERSION"), level_names::<T>());
    format!(
        r#"id name={name} version={version}
param name=variant value=normal type=enum values="normal english"
param name=draws value=sixty type=enum values="sixty official"
param name=level value=hard type=enum values="{levels}"
param name=book value=true type=bool
param name=seed value=0 type=int min=0 max=2147483647
param name=data value="" type=string
param name=large-tables value=true type=bool
wait"#
    )
}

fn level_names<T: Thinker>() -> String {
    T::LEVELS.iter().map(|level| level.name()).collect::<Vec<_>>().join(" ")
}

fn luck() -> u64 {
    RandomState::new().hash_one(0)
}

impl<T: Thinker> Session<T> {
    fn new(thinker: T) -> Self {
        let variant = Variant::International;
        Session {
            thinker,
            variant,
            draws: Draws::default(),
            level: Level::Hard,
            book: true,
            seed: None,
            luck: luck(),
            data: None,
            large_tables: true,
            initialised: false,
            game: Some(Game::new(Position::start(variant))),
            pace: Pace::default(),
        }
    }

    fn obey(&mut self, message: &Message, inbox: &Inbox) -> anyhow::Result<()> {
        if message.command == "pos" {
            self.game = None;
        }
        message.check_length()?;
        match message.command.as_str() {
            "hub" => writeln!(stdout(), "{}", greeting::<T>())?,
            "init" => {
                self.initialised = true;
                let prepared = self.prepare();
                writeln!(stdout(), "ready")?;
                prepared?;
            }
            "ping" => writeln!(stdout(), "pong")?,
            "new-game" => {
                self.luck = luck();
                self.thinker.new_game()?;
            }
            "set-param" => self.set(message)?,
            "pos" => self.game = Some(read_game(self.variant, message)?),
            "level" => self.pace.add(message)?,
            "go" => self.go(message, inbox)?,
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, message: &Message) -> anyhow::Result<()> {
        let value = message.get("value").context("set-param needs a value")?;
        match message.get("name").context("set-param needs a name")? {
            "variant" => {
                let variant = match value {
                    "normal" | "international" => Variant::International,
                    "english" => Variant::English,
                    _ => bail!("unknown variant {value}: use normal or english"),
                };
                if std::mem::replace(&mut self.variant, variant) != variant {
                    self.thinker.drop_weights();
                }
                if self.game.as_ref().is_none_or(|game| game.variant() != self.variant) {
                    self.game = Some(Game::new(Position::start(self.variant)));
                }
            }
            "draws" => self.draws = value.parse()?,
            "level" => {
                let level = value.parse()?;
                ensure!(
                    T::LEVELS.contains(&level),
                    "this engine plays only {}",
                    level_names::<T>()
                );
                self.level = level;
            }
            "book" => self.book = value.parse().context("book is true or false")?,
            "large-tables" => {
                self.large_tables = value.parse().context("large-tables is true or false")?;
            }
            "seed" => self.seed = message.number("value")?.filter(|&seed| seed != 0),
            "data" => {
                self.data = (!value.is_empty()).then(|| files::read(value.as_ref())).transpose()?;
                self.thinker.drop_weights();
            }
            _ => {}
        }
        if self.initialised {
            self.prepare()?;
        }
        Ok(())
    }

    /// The tables are built only once `init` has allowed the time for it.
    fn prepare(&mut self) -> anyhow::Result<()> {
        let tables = match self.initialised && self.level == Level::Hard {
            true if self.large_tables => Tables::Large,
            true => Tables::Small,
            false => Tables::None,
        };
        self.thinker.prepare(self.variant, tables)?;
        self.data.take().map_or(Ok(()), |file| self.thinker.load_weights(self.variant, &file))
    }

    /// What `go` asks for. It has moves to choose among only where they all draw by a count.
    fn search(&mut self, go: &Message, game: Game, limits: Limits) -> anyhow::Result<Search> {
        if go.get("analyze").is_some() {
            return Ok(Search { game, limits, play: None, among: None });
        }
        let varied = self.book || self.level != Level::Hard;
        let seed = self.seed.unwrap_or(if varied { self.luck } else { 0 });
        let among = match self.level {
            Level::Hard => counts::moves_that_hold(&mut self.thinker, &game)?,
            _ => None,
        };
        let game = if among.is_some() { counts::with_fresh_counts(&game) } else { game };
        Ok(Search { game, limits, play: Some((self.level, seed)), among })
    }

    fn go(&mut self, message: &Message, inbox: &Inbox) -> anyhow::Result<()> {
        let limits = self.pace.go();
        let game = self.game.clone().context("the last pos was refused")?;
        let game = counts::still_in_play(game.with_draws(self.draws));
        let (variant, pondering) = (self.variant, message.get("ponder").is_some());
        ensure!(T::PONDERS || !pondering, "this engine does not think on the opponent's time");
        // A search keeps its own time, as a player's does, unless that starts at `ponder-hit`.
        let after_hit = limits.millis.filter(|_| pondering);
        let watch = Watch::new(inbox, after_hit, pondering, limits == Limits::default());
        self.prepare()?;
        let mut search = self.search(message, game, limits)?;
        let left = |millis: u32| millis.saturating_sub(watch.now_ms() as u32);
        search.limits.millis = limits.millis.filter(|_| !pondering).map(left);
        let (drawn, mut shown) = (search.among.is_some(), None);
        let show = |found: &Analysis| {
            let score = if drawn { 0 } else { found.score };
            print_info(variant, found, score, watch.now_ms())
        };
        let found = self.thinker.think(search, &watch, &mut |now| {
            if shown.replace((now.depth, now.best)) != Some((now.depth, now.best)) {
                show(now)?;
            }
            Ok(())
        })?;
        let analysis = found.context("there is no legal move")?;
        if analysis.depth > 0 {
            show(&analysis)?;
        }
        watch.wait_for_release();
        let reply = analysis.line.get(1).map(|&it| format!(" ponder={}", move_text(variant, it)));
        let best = move_text(variant, analysis.best);
        Ok(writeln!(stdout(), "done move={best}{}", reply.unwrap_or_default())?)
    }
}

fn read_game(variant: Variant, message: &Message) -> anyhow::Result<Game> {
    let start = message.get("pos").map(|text| parse_position(variant, text)).transpose()?;
    let mut game = Game::new(start.unwrap_or(Position::start(variant)));
    for text in message.get("moves").unwrap_or_default().split_whitespace() {
        game.play(parse_move(game.position(), text)?)?;
    }
    Ok(game)
}

fn print_info(
    variant: Variant,
    analysis: &Analysis,
    score: i32,
    millis: f64,
) -> std::io::Result<()> {
    let Analysis { depth, nodes, .. } = analysis;
    let line: Vec<_> = analysis.line.iter().map(|&next| move_text(variant, next)).collect();
    writeln!(
        stdout(),
        "info depth={depth} score={} nodes={nodes} time={:.3} nps={:.1} pv=\"{}\"",
        score_text(score),
        millis / 1000.0,
        *nodes as f64 / millis.max(0.001) / 1000.0,
        line.join(" ")
    )
}
