//! The player's saved games and profile, shared with any other tab.

use super::format::Unreadable;
use super::listing::Listing;
use super::profile::{Profile, mark};
use super::record::Record;
use super::store::Store;

/// Finished games beyond this many are dropped, oldest first. Unfinished ones never are.
pub const FINISHED_GAMES_KEPT: usize = 50;

/// Something about saving that the player must hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave,
    SetAside(Unreadable),
    /// Another tab changed the game, so this tab's went on as a copy.
    Forked,
}

/// Where a game is kept, and what this tab last saw there.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub id: String,
    seen: Option<String>,
}

pub struct Library {
    store: Box<dyn Store>,
    prefix: String,
    profile: Profile,
    /// The profile's text when this tab last read or wrote it.
    profile_seen: Option<String>,
    /// Games that storage refused, so that they last at least as long as the page.
    unsaved: Vec<(String, String)>,
    ids: fastrand::Rng,
    told_cannot_save: bool,
    notices: Vec<Notice>,
}

impl Library {
    pub fn open(store: Box<dyn Store>, slot: &str, entropy: u64) -> Library {
        let mut library = Library {
            store,
            prefix: ["draughts:", slot, ":"].concat(),
            profile: Profile::default(),
            profile_seen: None,
            unsaved: Vec::new(),
            ids: fastrand::Rng::with_seed(entropy),
            told_cannot_save: false,
            notices: Vec::new(),
        };
        for (key, why) in library.refresh_profile().1 {
            library.set_aside(key, why);
        }
        library
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Changes the profile on top of whatever another tab has written since.
    pub fn edit_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        let (key, _) = self.refresh_profile();
        change(&mut self.profile);
        let json = self.profile.to_json();
        if self.profile_seen.as_ref() != Some(&json) && self.write(&key, &json) {
            self.profile_seen = Some(json);
        }
    }

    /// Returns the profile's key, and the unreadable profiles passed over to reach it.
    fn refresh_profile(&mut self) -> (String, Vec<(String, Unreadable)>) {
        let mut key = [&self.prefix, "profile"].concat();
        let mut passed = Vec::new();
        while let Some(json) =
            self.store.get(&key).filter(|json| self.profile_seen.as_ref() != Some(json))
        {
            match Profile::from_json(&json) {
                Ok(profile) => (self.profile, self.profile_seen) = (profile, Some(json)),
                Err(why) => {
                    passed.push((key.clone(), why));
                    key.push('+');
                }
            }
        }
        (key, passed)
    }

    fn write(&mut self, key: &str, json: &str) -> bool {
        let stored = self.store.set(key, json);
        if !stored && !std::mem::replace(&mut self.told_cannot_save, true) {
            self.notices.push(Notice::CannotSave);
        }
        stored
    }

    /// Whether every write so far has reached storage.
    pub fn is_saving(&self) -> bool {
        !self.told_cannot_save
    }

    /// Leaves an unreadable value where it is, for a release that can read it, and says so once.
    fn set_aside(&mut self, key: String, why: Unreadable) {
        if !self.profile.set_aside.contains(&mark(&key)) {
            self.notices.push(Notice::SetAside(why));
            self.edit_profile(|profile| profile.set_aside.push(mark(&key)));
        }
    }

    fn game_key(&self, id: &str) -> String {
        [&self.prefix, "game:", id].concat()
    }

    fn read_game(&self, id: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|game| game.0 == id).map(|game| game.1.clone());
        unsaved.or_else(|| self.store.get(&self.game_key(id)))
    }

    pub fn has_game(&self, id: &str) -> bool {
        self.read_game(id).is_some()
    }

    /// A place for a new game.
    pub fn new_place(&mut self) -> Shelved {
        loop {
            let id = self.ids.u32(..).to_string();
            if !self.has_game(&id) {
                return Shelved { id, seen: None };
            }
        }
    }

    pub fn load(&mut self, id: &str) -> Option<(Shelved, Record)> {
        let key = self.game_key(id);
        match Record::from_json(&self.read_game(id)?) {
            Ok(record) => Some((Shelved { id: id.to_owned(), seen: self.store.get(&key) }, record)),
            Err(why) => {
                self.set_aside(key, why);
                None
            }
        }
    }

    /// Saves a game. If its place was written by another tab, it moves to a new one.
    pub fn save(&mut self, place: &mut Shelved, record: &Record) {
        let stored = self.store.get(&self.game_key(&place.id));
        if stored.is_some() && stored != place.seen {
            *place = self.new_place();
            self.notices.push(Notice::Forked);
        }
        let json = record.to_json();
        self.unsaved.retain(|game| game.0 != place.id);
        if self.write(&self.game_key(&place.id), &json) {
            place.seen = Some(json);
        } else {
            self.unsaved.push((place.id.clone(), json));
        }
        if record.is_over() {
            let finished =
                self.list().into_iter().filter(|game| game.finished && game.id != place.id);
            finished.skip(FINISHED_GAMES_KEPT - 1).for_each(|game| self.delete(&game.id));
        }
    }

    pub fn delete(&mut self, id: &str) {
        self.unsaved.retain(|game| game.0 != id);
        self.store.remove(&self.game_key(id));
    }

    /// Every game that has not been set aside, newest first.
    pub fn list(&mut self) -> Vec<Listing> {
        let prefix = self.game_key("");
        let keys = self.store.keys();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(&prefix).map(str::to_owned));
        let ids: Vec<String> =
            stored.chain(self.unsaved.iter().map(|game| game.0.clone())).collect();
        let mut games: Vec<Listing> = Vec::new();
        for id in ids {
            let key = self.game_key(&id);
            let Some(json) = self.read_game(&id) else { continue };
            let known = games.iter().any(|game| game.id == id);
            let suspect = self.profile.set_aside.contains(&mark(&key));
            match Listing::read(id, &json) {
                Err(why) => self.set_aside(key, why),
                Ok(_) if known || (suspect && Record::from_json(&json).is_err()) => {}
                Ok(game) => games
                    .insert(games.partition_point(|newer| newer.saved_at >= game.saved_at), game),
            }
        }
        games
    }
}
