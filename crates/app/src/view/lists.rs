//! Lists to choose from: saved games, a file's games and puzzles.

use draughts_core::coach::Puzzle;
use draughts_core::notation::pdn::Summary;

use super::node::{Node, div, text};
use super::widgets::{self, plain_button};
use crate::App;
use crate::action::{Action, Dialog, LearnAction, StartAction, TransferAction};
use crate::screens::panel::Button;
use crate::screens::practice::is_solved;
use crate::storage::{FINISHED_GAMES_KEPT, Listing};
use crate::words::{Words, coach};

pub const GAMES_PER_PAGE: usize = 50;

fn item(title: String, detail: String, action: Action) -> Node {
    plain_button("item", action)
        .child(text("strong", "", title + " "))
        .child(text("span", "", detail))
}

pub fn games(app: &App, games: &[(Listing, Option<String>)]) -> Vec<Node> {
    let row = |(game, result): &(Listing, Option<String>)| {
        let words = Words::new(game.variant);
        let opponent = words.get(&["opponent.", game.opponent.name()].concat());
        let title =
            words.fill("games.title", &[("game", &words.get("game")), ("opponent", &opponent)]);
        let when = match app.context.days_since(game.saved_at) {
            0 => {
                words.fill("games.today", &[("time", &crate::calendar::time_of_day(game.saved_at))])
            }
            days => words.fill("games.days-ago", &[("days", &days)]),
        };
        let key = if result.is_some() { "games.finished" } else { "games.unfinished" };
        let outcome = result.as_deref().unwrap_or_default();
        let detail =
            words.fill(key, &[("result", &outcome), ("moves", &game.moves), ("when", &when)]);
        let is_open = app.open_game().is_some_and(|(id, _)| id == game.id);
        let delete = widgets::icon_button(
            words,
            "do.delete",
            Action::Open(Dialog::ConfirmDelete(game.id.clone())),
        );
        div("item-row")
            .child(item(title, detail, Action::Start(StartAction::Resume(game.id.clone()))))
            .maybe((result.is_some() && !is_open).then_some(delete))
    };
    let key = if games.is_empty() { "games.none" } else { "games.kept" };
    let footer = text("p", "quiet", app.words().fill(key, &[("most", &FINISHED_GAMES_KEPT)]));
    games.iter().map(row).chain([footer]).collect()
}

pub fn file_games(app: &App, page: usize) -> Vec<Node> {
    let words = app.words();
    let games = app.file.as_ref().map_or(&[][..], |file| &file.games);
    let pages = games.len().div_ceil(GAMES_PER_PAGE);
    let row = |(index, game): (usize, &Summary)| {
        let key = match (game.white.is_empty(), game.black.is_empty()) {
            (true, true) => "file.unnamed",
            (false, false) => "file.players",
            _ => "file.one-name",
        };
        let title = words
            .fill(key, &[("number", &game.number), ("white", &game.white), ("black", &game.black)]);
        let details = [&game.event, &game.date, &game.result]
            .into_iter()
            .filter(|detail| detail.contains(|c| !"?.* ".contains(c)));
        item(
            title,
            words.list(&details.cloned().collect::<Vec<_>>()),
            Action::Transfer(TransferAction::OpenGame(index)),
        )
    };
    let (first, end) = (page * GAMES_PER_PAGE, games.len().min((page + 1) * GAMES_PER_PAGE));
    let place = words
        .fill("file.place", &[("first", &(first + 1)), ("last", &end), ("count", &games.len())]);
    // Leaps of ten pages keep a file of thousands of games within reach.
    let leaps = [("do.far-back", -10), ("do.previous", -1), ("do.next", 1), ("do.far-ahead", 10)];
    let leap = |(key, by): (&'static str, isize)| {
        let to = page.saturating_add_signed(by).min(pages.saturating_sub(1));
        (pages > by.unsigned_abs())
            .then(|| Button::new(key, Action::Open(Dialog::FileGames(to))).enabled_if(to != page))
    };
    let pager: Vec<Button> = leaps.into_iter().filter_map(leap).collect();
    let mut body = vec![text("p", "quiet", place)];
    body.extend((!pager.is_empty()).then(|| widgets::buttons("answers", words, &pager)));
    body.extend(games.iter().enumerate().take(end).skip(first).map(row));
    body
}

pub fn puzzles(app: &App) -> Vec<Node> {
    let words = app.words();
    let Some(puzzles) = &app.puzzles else { return vec![text("p", "quiet", words.get("loading"))] };
    let progress = app.context.library.profile().progress(words.variant);
    let open = |index| Action::Learn(LearnAction::Puzzle(index));
    let daily = Puzzle::daily(app.context.today(), puzzles.len());
    let detail = if is_solved(progress, &puzzles[daily]) {
        words.get("puzzles.done")
    } else {
        coach::grade(words, &puzzles[daily])
    };
    let grade = |grade| {
        let graded: Vec<usize> =
            (0..puzzles.len()).filter(|&index| puzzles[index].grade == grade).collect();
        let unsolved: Vec<usize> =
            graded.iter().copied().filter(|&index| !is_solved(progress, &puzzles[index])).collect();
        let next = *unsolved.first().or(graded.first())?;
        let detail = words.fill(
            "puzzles.solved",
            &[("solved", &(graded.len() - unsolved.len())), ("count", &graded.len())],
        );
        Some(item(coach::grade(words, &puzzles[next]), detail, open(next)))
    };
    let today = item(words.get("puzzles.daily"), detail, open(daily)).flag("data-primary", true);
    [today].into_iter().chain((1..=Puzzle::TOP_GRADE).filter_map(grade)).collect()
}
