//! The one place where a result changes scores, stars and the level of "Match me".

use draughts_core::coach::Rung;
use draughts_core::{Color, Position};

use super::outcome::{Finish, Score};
use super::profile::{Profile, Progress, Run};
use super::record::{Origin, Record};
use super::stars;
use crate::family::Family;
use crate::settings::{Opponent, Side};

impl Profile {
    /// Counts a game that has just ended, in place of any result that it had before an undo.
    /// Gives the next level if that differs from this game's.
    pub fn count(&mut self, id: &str, record: &mut Record) -> Option<u8> {
        let finish = record.finish().filter(|_| record.origin != Origin::Link)?;
        let device = self.identity.unwrap_or(0);
        if let Some(family) = record.family.as_ref().filter(|it| it.names() == self.family.names())
        {
            // They take turns to start.
            self.family.swapped = !family.swapped;
        }
        let progress = self.progress_mut(record.setup.variant);
        progress.count_in_results(device, record, finish);
        if record.family.is_none() {
            progress.count_in_run(record, finish);
        }
        progress.count_feats(record);
        progress.move_rung(id, record).filter(|&next| next != record.rung)
    }
}

impl Progress {
    fn count_in_results(&mut self, device: u32, record: &mut Record, finish: Finish) {
        let mut pairing = match &record.family {
            Some(family) => family.labels(),
            None if record.setup.computer().is_none() || record.origin != Origin::Own => return,
            // A game that was given up unplayed says nothing of the player.
            None if record.game.moves().len() < 2 && record.tallied.is_none() => return,
            None => ["", record.setup.opponent_name()],
        };
        let is_swapped = record.setup.side == Side::Second;
        if record.family.as_ref().map_or(is_swapped, |family| family.swapped) {
            pairing.reverse();
        }
        self.results.count(device, record.family.is_some(), pairing, record.tallied, finish);
        record.tallied = Some(finish);
    }

    fn count_feats(&mut self, record: &Record) {
        if let (Some(rank), Some(Ok(earned))) = (record.setup.ladder_rank(), stars::earned(record))
        {
            self.ladder.add(rank, earned);
        }
        let is_own =
            |&side: &Color| record.origin == Origin::Own && Some(side) != record.setup.computer();
        for side in Color::ALL.into_iter().filter(is_own) {
            self.best_chain = self.best_chain.max(stars::longest_chain(&record.game, side));
        }
    }

    /// A family's score over all its games, with the side that moves first in front.
    pub fn family_score(&self, family: &Family) -> Score {
        self.results.score(true, family.labels()).turned_if(family.swapped)
    }

    fn count_in_run(&mut self, record: &mut Record, finish: Finish) {
        let earlier = record.counted.replace(finish);
        let run = match (&mut self.run, earlier) {
            (Some(run), Some(earlier)) if run.number == record.run => {
                *run.score.of_mut(earlier) = run.score.of_mut(earlier).saturating_sub(1);
                run
            }
            (_, Some(_)) => return,
            (Some(run), None) if run.setup == record.setup => run,
            // A game that nobody has played must not end a run of other games.
            (Some(_), None) if record.game.moves().is_empty() => return record.counted = None,
            (run, None) => {
                let number = run.map_or(0, |run| run.number).wrapping_add(1);
                run.insert(Run { number, setup: record.setup, score: record.score })
            }
        };
        (record.run, record.score) = (run.number, run.score);
        run.score = record.score_now();
    }

    fn move_rung(&mut self, id: &str, record: &mut Record) -> Option<u8> {
        let Record { setup, ref game, .. } = *record;
        let is_fair = setup.opponent == Opponent::Match
            && record.origin == Origin::Own
            && *game.start() == Position::start(setup.variant)
            // Giving up before both sides have moved says nothing of the player's strength.
            && !(record.concession.is_some() && game.moves().len() < 2);
        // A game from another level says nothing of this one.
        let is_current = self.rung_game.as_deref() == Some(id)
            || (!record.rated && record.rung == self.rung_number());
        let fortune = record.fortune().filter(|_| is_fair && is_current)?;
        self.rung = Some(Rung::from(record.rung).after(fortune).number());
        self.rung_game = Some(id.to_owned());
        record.rated = true;
        self.rung
    }

    /// The score to show with a finished game: its run's as it is now, while that goes on.
    pub fn score_with(&self, record: &Record) -> Score {
        if let Some(family) = record.family.as_ref().filter(|_| record.tallied.is_some()) {
            return self.family_score(family);
        }
        let run = self.run.filter(|run| record.counted.is_some() && run.number == record.run);
        run.map_or_else(|| record.score_now(), |run| run.score)
    }
}
