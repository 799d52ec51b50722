//! The start screen.

use draughts_core::{Color, Piece, Position};

use super::node::{Node, div, text};
use super::widgets::{self, choice, group, plain_button};
use crate::App;
use crate::action::{Action, Dialog, LearnAction, StartAction};
use crate::board::{Geometry, Scene};
use crate::screens::panel::Button;
use crate::settings::{Opponent, Setup, Side};
use crate::words::{Words, key, names};

fn choose(setup: Setup) -> Action {
    Action::Start(StartAction::Choose(setup))
}

pub fn screen(app: &App) -> Node {
    let (setup, words) = (app.start.setup, app.words());
    let prepared = app.start.prepared();
    let tagline = match prepared {
        Some(game) if game.moves().is_empty() => words.get(key::START_FROM_POSITION),
        Some(game) => words.get(key::StartFromMove { moves: &game.moves().len() }),
        None => words.get(key::START_TAGLINE),
    };
    let top = div("start-top")
        .child(widgets::game_choices(setup.variant, &|variant| choose(Setup { variant, ..setup })))
        .child(widgets::enlarge_button(app));
    let hero = div("hero")
        .attr("data-mood", widgets::mood(app))
        .flag("data-prepared", prepared.is_some())
        .child(widgets::game_name(words))
        .maybe(prepared.map(|game| preview(app, game.position())))
        .child(text("p", "tagline", tagline))
        .child(widgets::message(app));
    let beside_play = match (prepared, &app.start.resumable) {
        (Some(_), _) => Some(Button::new(key::DO_CANCEL, Action::Start(StartAction::Show))),
        (None, Some(id)) => {
            Some(Button::new(key::DO_CONTINUE, Action::Start(StartAction::Resume(id.clone()))))
        }
        (None, None) => None,
    };
    let play =
        widgets::button(words, &Button::primary(key::DO_PLAY, Action::Start(StartAction::Play)))
            .flag("data-focus", true);
    let links = [
        Button::new(key::DO_HELP, Action::Open(Dialog::Help(setup.variant))),
        Button::new(key::DO_PUZZLES, Action::Learn(LearnAction::Puzzles)),
        Button::menu(),
    ];
    div("start")
        .child(top)
        .child(hero)
        .child(sides(words, setup, prepared.map(|game| game.position().turn())))
        .child(opponents(app))
        .child(
            div("go")
                .maybe(beside_play.map(|button| widgets::button(words, &button)))
                .child(play.key(1)),
        )
        .child(widgets::buttons("links", words, &links))
}

/// The position that Play will begin from, as the player will face it.
fn preview(app: &App, position: &Position) -> Node {
    let geometry = Geometry { variant: position.variant(), bottom: app.start.setup.bottom() };
    widgets::diagram(Scene::still(geometry, position), app.look()).state("aria-hidden", true)
}

/// Against the computer these pick a side. For two players they only show who begins.
fn sides(words: Words, setup: Setup, turn: Option<Color>) -> Node {
    let card = |side: Side| {
        let color = side.color(setup.variant);
        let (card, name) = match setup.opponent {
            Opponent::Human => (div("side"), names::side(words, color)),
            _ => (
                plain_button("side", choose(Setup { side, ..setup }))
                    .state("aria-pressed", side == setup.side),
                words.get(key::StartPlayAs { side: &color }),
            ),
        };
        let order = turn.map_or(side, |turn| Side::ALL[usize::from(turn != color)]);
        let order =
            if order == Side::First { key::START_MOVES_FIRST } else { key::START_MOVES_SECOND };
        card.child(widgets::piece(setup.variant, Piece { color, king: false }))
            .child(text("strong", "", name + " "))
            .child(text("span", "", words.get(order)))
    };
    group("sides", &words.get(key::START_SIDE), Side::ALL.map(card).to_vec())
}

fn opponents(app: &App) -> Node {
    let (setup, words) = (app.start.setup, app.words());
    let two_players = setup.opponent == Opponent::Human;
    let with = |opponent| choose(Setup { opponent, ..setup });
    let modes = vec![
        choice(
            words.get(key::SEAT_COMPUTER),
            !two_players,
            with(if two_players { app.start.level } else { setup.opponent }),
        ),
        choice(words.get(key::OPPONENT_HUMAN), two_players, with(Opponent::Human)),
    ];
    let details = if two_players {
        super::settings::seating(words, app.context.settings())
    } else {
        let level = |opponent: Opponent| {
            choice(names::opponent(words, opponent), opponent == setup.opponent, with(opponent))
        };
        let levels = [Opponent::Easy, Opponent::Normal, Opponent::Hard, Opponent::Match];
        group("choices", &words.get(key::START_LEVEL), levels.map(level).to_vec())
    };
    div("opponents").child(group("choices", &words.get(key::START_OPPONENT), modes)).child(details)
}
