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
use crate::words::{Key, Words, coach, key, names};

pub const GAMES_PER_PAGE: usize = 50;

fn item(title: String, detail: String, action: Action) -> Node {
    plain_button("item", action)
        .child(text("strong", "", title + " "))
        .child(text("span", "", detail))
}

pub fn games(app: &App, games: &[(Listing, Option<String>)]) -> Vec<Node> {
    let row = |(game, result): &(Listing, Option<String>)| {
        let words = Words::new(game.variant);
        let opponent = names::opponent(words, game.opponent);
        let title = words.get(key::GamesTitle { opponent: &opponent });
        let (moves, days) = (&game.moves, &app.context.days_since(game.saved_at));
        let time = &crate::calendar::time_of_day(game.saved_at);
        let detail = match result {
            Some(result) => words.get(key::GamesFinished { result, moves, days, time }),
            None => words.get(key::GamesUnfinished { moves, days, time }),
        };
        let is_open = app.open_game().is_some_and(|(id, _)| id == game.id);
        let delete = widgets::icon_button(
            words,
            key::DO_DELETE,
            Action::Open(Dialog::ConfirmDelete(game.id.clone())),
        );
        div("item-row")
            .child(item(title, detail, Action::Start(StartAction::Resume(game.id.clone()))))
            .maybe((result.is_some() && !is_open).then_some(delete))
    };
    let footer = match games.is_empty() {
        true => app.words().get(key::GAMES_NONE),
        false => app.words().get(key::GamesKept { most: &FINISHED_GAMES_KEPT }),
    };
    let footer = text("p", "quiet", footer);
    games.iter().map(row).chain([footer]).collect()
}

pub fn file_games(app: &App, page: usize) -> Vec<Node> {
    let words = app.words();
    let games = app.file.as_ref().map_or(&[][..], |file| &file.games);
    let pages = games.len().div_ceil(GAMES_PER_PAGE);
    let row = |(index, game): (usize, &Summary)| {
        let (number, white, black) = (&game.number, &game.white, &game.black);
        let title = match (white.is_empty(), black.is_empty()) {
            (true, true) => words.get(key::FileUnnamed { number }),
            (false, false) => words.get(key::FilePlayers { number, white, black }),
            _ => words.get(key::FileOneName { number, white, black }),
        };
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
    let place = words.get(key::FilePlace { first: &(first + 1), last: &end, count: &games.len() });
    // Leaps of ten pages keep a file of thousands of games within reach.
    let leaps = [
        (key::DO_FAR_BACK, -10),
        (key::DO_PREVIOUS, -1),
        (key::DO_NEXT, 1),
        (key::DO_FAR_AHEAD, 10),
    ];
    let leap = |(key, by): (Key, isize)| {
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
    let Some(puzzles) = &app.puzzles else {
        return vec![text("p", "quiet", words.get(key::LOADING))];
    };
    let progress = app.context.library.profile().progress(words.variant);
    let open = |index| Action::Learn(LearnAction::Puzzle(index));
    let daily = Puzzle::daily(app.context.today(), puzzles.len());
    let detail = if is_solved(progress, &puzzles[daily]) {
        words.get(key::PUZZLES_DONE)
    } else {
        coach::grade(words, &puzzles[daily])
    };
    let grade = |grade| {
        let graded: Vec<usize> =
            (0..puzzles.len()).filter(|&index| puzzles[index].grade == grade).collect();
        let unsolved: Vec<usize> =
            graded.iter().copied().filter(|&index| !is_solved(progress, &puzzles[index])).collect();
        let next = *unsolved.first().or(graded.first())?;
        let detail = words.get(key::PuzzlesSolved {
            solved: &(graded.len() - unsolved.len()),
            count: &graded.len(),
        });
        Some(item(coach::grade(words, &puzzles[next]), detail, open(next)))
    };
    let today = item(words.get(key::PUZZLES_DAILY), detail, open(daily)).flag("data-primary", true);
    [today].into_iter().chain((1..=Puzzle::TOP_GRADE).filter_map(grade)).collect()
}
