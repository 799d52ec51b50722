//! Games won, lost and drawn against each opponent, kept for good.

use serde::{Deserialize, Serialize};

use super::outcome::{Finish, Score};
use crate::family;

/// Who played whom: two people by name, or else an empty name and the computer's.
pub type Pairing<'a> = [&'a str; 2];

/// One pairing's games on one device. Kept apart by device, a file can be loaded any number of
/// times, in either direction, and each game still counts once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Entry {
    device: u32,
    two_players: bool,
    /// In order, so that two people have one entry whichever way round they sit.
    names: [String; 2],
    score: Score,
    /// How many results have been counted or replaced, which tells the later of two copies.
    changes: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results(Vec<Entry>);

/// The names in order, and whether that turned them round.
fn ordered([first, second]: Pairing) -> (Pairing, bool) {
    if first <= second { ([first, second], false) } else { ([second, first], true) }
}

impl Results {
    /// The first name's wins come first.
    pub fn score(&self, two_players: bool, pairing: Pairing) -> Score {
        let (names, turned) = ordered(pairing);
        let entries = self.0.iter().filter(|it| it.two_players == two_players && it.names == names);
        entries.fold(Score::default(), |sum, entry| sum.plus(entry.score)).turned_if(turned)
    }

    /// Each two people who have played each other.
    pub fn pairs(&self) -> Vec<Pairing<'_>> {
        let mut pairs: Vec<Pairing> = Vec::new();
        for Entry { names: [first, second], .. } in self.0.iter().filter(|it| it.two_players) {
            let pair = [first.as_str(), second];
            pairs.extend((!pairs.contains(&pair)).then_some(pair));
        }
        pairs
    }

    /// Counts `finish` in place of `earlier`. In both, the first side is the first name.
    pub(super) fn count(
        &mut self,
        device: u32,
        two_players: bool,
        pairing: Pairing,
        earlier: Option<Finish>,
        finish: Finish,
    ) {
        let (names, turned) = ordered(pairing);
        let names = names.map(str::to_owned);
        let entry = self.entry_like(&Entry { device, two_players, names, ..Entry::default() });
        let mut score = entry.score.turned_if(turned);
        if let Some(earlier) = earlier {
            *score.of_mut(earlier) = score.of_mut(earlier).saturating_sub(1);
        }
        *score.of_mut(finish) = score.of_mut(finish).saturating_add(1);
        (entry.score, entry.changes) = (score.turned_if(turned), entry.changes.saturating_add(1));
    }

    pub(super) fn merge(&mut self, other: &Results) {
        for theirs in &other.0 {
            let own = self.entry_like(theirs);
            if own.changes < theirs.changes {
                own.clone_from(theirs);
            }
        }
    }

    fn entry_like(&mut self, like: &Entry) -> &mut Entry {
        let is_same = |it: &Entry| {
            (it.device, it.two_players, &it.names) == (like.device, like.two_players, &like.names)
        };
        let place = self.0.iter().position(is_same).unwrap_or(self.0.len());
        self.0.extend((place == self.0.len()).then(|| like.clone()));
        &mut self.0[place]
    }

    pub(super) fn is_sound(&self) -> bool {
        const MOST_ENTRIES: usize = 2000;
        let mut names = self.0.iter().flat_map(|entry| &entry.names);
        self.0.len() <= MOST_ENTRIES && names.all(|name| family::is_name(name))
    }
}
