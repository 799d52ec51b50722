//! The one place where a result changes the running score and the level of "Match me".

use draughts_core::Position;
use draughts_core::coach::Rung;

use super::profile::{Progress, Run};
use super::record::{Finish, Origin, Record, Score};
use crate::settings::Opponent;

impl Progress {
    /// Counts a game that has just ended, in place of any result that it had before an undo.
    /// Gives the next level if that differs from this game's.
    pub fn count(&mut self, id: &str, record: &mut Record) -> Option<u8> {
        let finish = record.finish().filter(|_| record.origin != Origin::Link)?;
        self.count_in_run(record, finish);
        self.move_rung(id, record).filter(|&next| next != record.rung)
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
        let run = self.run.filter(|run| record.counted.is_some() && run.number == record.run);
        run.map_or_else(|| record.score_now(), |run| run.score)
    }
}
