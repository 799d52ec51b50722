//! Thinks by asking the site's engine, in the messages that the page uses.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use draughts_cli::hub::{Search, Tables, Thinker};
use draughts_core::search::{Analysis, Clock, Level};
use draughts_core::{Game, Position, Variant};
use draughts_engine::DataName;
use draughts_engine::protocol::{self, Answer, Order, Question, Reply, Request};

use crate::bridge::Bridge;

/// How often a search listens to the client. An answer is passed on at once.
const LISTENING_GAP: Duration = Duration::from_millis(10);

pub struct Shipped {
    bridge: Bridge,
    site: PathBuf,
    /// The game that the worker is set up for, which its data belongs to.
    variant: Option<Variant>,
    has_weights: bool,
    tables: Tables,
    last_id: u32,
}

impl Shipped {
    pub fn new(bridge: Bridge, site: &Path) -> Shipped {
        let site = site.to_owned();
        Shipped {
            bridge,
            site,
            variant: None,
            has_weights: false,
            tables: Tables::None,
            last_id: 0,
        }
    }

    fn ask(&mut self, game: &Game, question: Question) -> Result<u32> {
        self.last_id += 1;
        let (start, moves, draws) = (*game.start(), game.moves().to_vec(), game.draws());
        self.bridge.order(&Order::Ask(Request {
            id: self.last_id,
            start,
            moves,
            draws,
            question,
        }))?;
        Ok(self.last_id)
    }

    /// On the site a file has a hash in its name.
    fn read(&self, name: DataName) -> Result<Vec<u8>> {
        let (folder, name) = (self.site.join("data"), name.file_name());
        let start = name.replace(".bin", "-");
        let mut files = fs::read_dir(&folder).into_iter().flatten().flatten();
        let file = files.find(|file| file.file_name().to_string_lossy().starts_with(&start));
        let bytes = file.and_then(|file| fs::read(file.path()).ok());
        bytes.with_context(|| format!("cannot read {name} in {}", folder.display()))
    }
}

impl Thinker for Shipped {
    const NAME: &str = "Draughts-in-browser";
    /// The page plays Easy and Normal itself.
    const LEVELS: &[Level] = &[Level::Hard];
    const PONDERS: bool = false;

    fn prepare(&mut self, variant: Variant, tables: Tables) -> Result<()> {
        if self.variant != Some(variant) {
            self.bridge.order(&Order::NewGame(variant))?;
            (self.variant, self.has_weights, self.tables) = (Some(variant), false, Tables::None);
        }
        if !self.has_weights {
            self.load_weights(variant, &self.read(DataName::Weights(variant))?)?;
        }
        if tables > Tables::None && self.tables == Tables::None {
            self.bridge.supply(DataName::Tables(variant), &[])?;
            self.tables = Tables::Small;
        }
        if tables > self.tables {
            self.ask(&Game::new(Position::start(variant)), Question::LargeTables)?;
            while !matches!(self.bridge.reply_within(LISTENING_GAP)?, Some(Reply::Answer { .. })) {}
            self.tables = Tables::Large;
        }
        Ok(())
    }

    fn load_weights(&mut self, variant: Variant, file: &[u8]) -> Result<()> {
        let usable = self.bridge.supply(DataName::Weights(variant), file)?;
        ensure!(usable, "the weights are damaged, of another version or for the other game");
        self.has_weights = true;
        Ok(())
    }

    fn drop_weights(&mut self) {
        self.has_weights = false;
    }

    fn new_game(&mut self) -> Result<()> {
        self.variant.map_or(Ok(()), |variant| self.bridge.order(&Order::NewGame(variant)))
    }

    fn think(
        &mut self,
        search: Search,
        clock: &dyn Clock,
        show: &mut dyn FnMut(&Analysis) -> Result<()>,
    ) -> Result<Option<Analysis>> {
        let Search { game, limits, play, among } = search;
        let seed = play.map(|(_, seed)| seed);
        let id = self.ask(&game, Question::Search(protocol::Search { limits, seed, among }))?;
        let mut told_to_stop = false;
        loop {
            if !told_to_stop && clock.stop_requested() {
                self.bridge.order(&Order::Stop(id))?;
                told_to_stop = true;
            }
            match self.bridge.reply_within(LISTENING_GAP)? {
                Some(Reply::BestSoFar { id: about, found }) if about == id => show(&found)?,
                Some(Reply::Answer { id: about, answer: Answer::Found(found) }) if about == id => {
                    return Ok(found);
                }
                _ => {}
            }
        }
    }
}
