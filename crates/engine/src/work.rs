//! The search or coaching job that answers each question.

use std::task::Poll;

use draughts_core::Game;
use draughts_core::coach::{Choice, Job, Rank};
use draughts_core::search::{Analysis, Clock, Engine, Level, Limits, Task, accepts_draw};

use crate::protocol::{Answer, Question, Search};

const DRAW_OFFER_MS: u32 = 250;
const LINES: usize = 3;

pub enum Progress {
    Done(Answer),
    Percent(u8),
    BestSoFar(Analysis),
}

/// Does one slice, of about so many milliseconds.
pub type Work = Box<dyn FnMut(&mut Engine, f64, &dyn Clock) -> Progress>;

pub fn work_for(game: Game, question: Question) -> Work {
    match question {
        Question::HardMove { think_ms, seed } => {
            let task = hard_move(game, Limits::millis(think_ms), seed);
            search(task, |found| Answer::Move(found.map(|found| found.best)))
        }
        Question::RungMove { rung, seed } => fallible(opponent(Job::rung_move(&game, rung, seed))),
        Question::RankMove { rank, think_ms, seed } => {
            let work = opponent(Job::rank_move(&game, rank, Limits::millis(think_ms), seed));
            if rank == Rank::TOP { work } else { fallible(work) }
        }
        Question::Draw(computer) => {
            let sign = if game.position().turn() == computer { 1 } else { -1 };
            search(Task::analyse(game.clone(), Limits::millis(DRAW_OFFER_MS)), move |found| {
                Answer::Verdict(
                    found.is_some_and(|found| accepts_draw(&game, computer, sign * found.score)),
                )
            })
        }
        Question::Hint => coach(Job::advice(&game), Answer::Hint),
        Question::Why(played) => {
            coach(Job::why(&game, played), |why| Answer::Why(why.map(Box::new)))
        }
        Question::Warning => coach(Job::warning(&game), Answer::Trap),
        Question::WhatHappened => coach(Job::what_happened(&game), Answer::Trap),
        Question::Review(Some(you)) => coach(Job::review_for(&game, you), Answer::Review),
        Question::Review(None) => coach(Job::review(&game, None), Answer::Review),
        Question::Defence(goal) => coach(Job::defence(&game, goal), Answer::Defence),
        Question::Survey(depth) => coach(Job::survey(&game, LINES, depth), Answer::Survey),
        Question::Judge { known, tried } => coach(Job::judge(&game, known, tried), Answer::Verdict),
        Question::Search(asked) => reported_search(game, asked),
        Question::LargeTables => {
            Box::new(|engine, slice_ms, clock| match engine.build_large_tables(slice_ms, clock) {
                true => Progress::Done(Answer::Verdict(true)),
                false => Progress::Percent(0),
            })
        }
    }
}

/// One task for the page and for Hub, so that a match measures what players meet.
fn hard_move(game: Game, limits: Limits, seed: u64) -> Task {
    Task::play(game, Level::Hard, limits, seed)
}

fn reported_search(game: Game, Search { limits, seed, among }: Search) -> Work {
    let mut task = match seed {
        Some(seed) => hard_move(game, limits, seed),
        None => Task::analyse(game, limits),
    };
    among.inspect(|moves| task.restrict(moves));
    Box::new(move |engine, slice_ms, clock| match engine.resume(&mut task, slice_ms, clock) {
        Poll::Ready(found) => Progress::Done(Answer::Found(found)),
        Poll::Pending => task.progress().cloned().map_or(Progress::Percent(0), Progress::BestSoFar),
    })
}

fn opponent(job: Job<Option<Choice>>) -> Work {
    coach(job, |choice| Answer::Move(choice.map(|choice| choice.played)))
}

/// Tables that were built for the coach must not make a gentle opponent perfect in endings.
fn fallible(mut work: Work) -> Work {
    Box::new(move |engine, slice_ms, clock| {
        engine.without_tables(|engine| work(engine, slice_ms, clock))
    })
}

fn search(mut task: Task, answer: impl Fn(Option<Analysis>) -> Answer + 'static) -> Work {
    Box::new(move |engine, slice_ms, clock| match engine.resume(&mut task, slice_ms, clock) {
        Poll::Ready(found) => Progress::Done(answer(found)),
        Poll::Pending => Progress::Percent(0),
    })
}

fn coach<T: 'static>(mut job: Job<T>, answer: fn(T) -> Answer) -> Work {
    Box::new(move |engine, slice_ms, clock| match job.resume(engine, slice_ms, clock) {
        Poll::Ready(found) => Progress::Done(answer(found)),
        Poll::Pending => Progress::Percent(job.percent()),
    })
}
