//! The days on which a daily puzzle was solved. The streak is read off them, so no date undoes it.

use serde::{Deserialize, Serialize};

/// The last day that a browser's clock can show.
pub(super) const LAST_DAY: u32 = 100_000_000;
/// A flight over the date line skips a local day, so one missing day does not end a run.
const LONGEST_STEP: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    /// Local days since 1970, ascending.
    days: Vec<u32>,
    /// The day that was noted last, which is not the latest if the date has been set back.
    last_noted: u32,
}

impl Streak {
    /// The longest run of days that `today` has not left behind.
    pub(super) fn length(&self, today: u32) -> u32 {
        let runs = self.days.chunk_by(|&earlier, &later| follows(earlier, later));
        let open = runs.filter(|run| follows(run[run.len() - 1], today));
        open.map(|run| run.len() as u32).max().unwrap_or(0)
    }

    pub(super) fn note(&mut self, today: u32) {
        // Days that pass on a clock that is behind still count once it has been put right.
        let is_next_day = today > self.last_noted && follows(self.last_noted, today);
        if let Some(&latest) = self.days.last().filter(|&&latest| is_next_day && today < latest) {
            self.add(latest.saturating_add(today - self.last_noted));
        }
        self.add(today);
        self.last_noted = today;
    }

    pub(super) fn merge(&mut self, other: &Streak) {
        other.days.iter().for_each(|&day| self.add(day));
        self.last_noted = self.last_noted.max(other.last_noted);
    }

    pub(super) fn is_sound(&self) -> bool {
        self.days.is_sorted_by(|earlier, later| earlier < later)
            && self.days.iter().chain([&self.last_noted]).all(|&day| day <= LAST_DAY)
    }

    fn add(&mut self, day: u32) {
        if let Err(index) = self.days.binary_search(&day) {
            self.days.insert(index, day);
        }
    }
}

fn follows(earlier: u32, later: u32) -> bool {
    later.saturating_sub(earlier) <= LONGEST_STEP
}
