//! How the start screen looks.

use draughts_core::{Color, Piece, Position};

use super::state::{Command, Start};
use crate::action::{Action, Destination};
use crate::board::{Geometry, Scene};
use crate::context::Context;
use crate::settings::{Opponent, Settings, Setup, Side};
use crate::storage::move_number;
use crate::view::node::{Node, div, text};
use crate::view::panel::Button;
use crate::view::widgets::{self, choice, group, plain_button};
use crate::words::{Words, key, names};

fn choose(setup: Setup) -> Action {
    Action::command(Command::Choose(setup))
}

pub fn screen(start: &Start, context: &Context, enlarge: Node) -> Node {
    let (setup, words) = (start.setup, Words::new(start.setup.variant));
    let prepared = start.prepared();
    let tagline = match prepared {
        Some(game) if game.moves().is_empty() => words.get(key::START_FROM_POSITION),
        Some(game) => {
            words.get(key::StartFromMove { number: &move_number(game.start(), game.moves().len()) })
        }
        None => words.get(key::START_TAGLINE),
    };
    let top = div("start-top")
        .child(widgets::game_choices(setup.variant, &|variant| choose(Setup { variant, ..setup })))
        .child(enlarge);
    let hero = div("hero")
        .attr("data-mood", widgets::mood(&context.voice))
        .flag("data-prepared", prepared.is_some())
        .child(widgets::game_name(words))
        .maybe(prepared.map(|game| preview(setup, context, game.position())))
        .child(text("p", "tagline", tagline))
        .child(widgets::message(&context.voice));
    let beside_play = match (prepared, &start.resumable) {
        (Some(_), _) => Some(Button::command(key::DO_CANCEL, Command::Cancel)),
        (None, Some(id)) => Some(Button::open(key::DO_CONTINUE, Destination::Resume(id.clone()))),
        (None, None) => None,
    };
    let play =
        widgets::button(words, &Button::primary(key::DO_PLAY, Action::command(Command::Play)))
            .flag("data-focus", true);
    let links = [
        Button::open(key::DO_HELP, Destination::Help(setup.variant)),
        Button::open(key::DO_PUZZLES, Destination::Puzzles),
        Button::menu(),
    ];
    div("start")
        .child(top)
        .child(hero)
        .child(sides(words, setup, prepared.map(|game| game.position().turn())))
        .child(opponents(start, context))
        .child(
            div("go")
                .maybe(beside_play.map(|button| widgets::button(words, &button)))
                .child(play.key(1)),
        )
        .child(widgets::buttons("links", words, &links))
}

/// The position that Play will begin from, as the player will face it.
fn preview(setup: Setup, context: &Context, position: &Position) -> Node {
    let geometry = Geometry { variant: position.variant(), bottom: setup.bottom() };
    widgets::diagram(Scene::still(geometry, position), context.look()).state("aria-hidden", true)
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
        let order = match (setup.opponent, order) {
            (Opponent::Human, Side::First) => key::START_SIDE_FIRST,
            (Opponent::Human, Side::Second) => key::START_SIDE_SECOND,
            (_, Side::First) => key::START_MOVES_FIRST,
            (_, Side::Second) => key::START_MOVES_SECOND,
        };
        card.child(widgets::piece(setup.variant, Piece { color, king: false }))
            .child(text("strong", "", name + " "))
            .child(text("span", "", words.get(order)))
    };
    group("sides", &words.get(key::START_SIDE), Side::ALL.map(card).to_vec())
}

fn opponents(start: &Start, context: &Context) -> Node {
    let (setup, words) = (start.setup, Words::new(start.setup.variant));
    let two_players = setup.opponent == Opponent::Human;
    let with = |opponent| choose(Setup { opponent, ..setup });
    let modes = vec![
        choice(
            words.get(key::SEAT_COMPUTER),
            !two_players,
            with(if two_players { start.level } else { setup.opponent }),
        ),
        choice(words.get(key::OPPONENT_HUMAN), two_players, with(Opponent::Human)),
    ];
    let details = if two_players {
        seating(words, context.settings())
    } else {
        let level = |opponent: Opponent| {
            choice(names::opponent(words, opponent), opponent == setup.opponent, with(opponent))
        };
        let levels = [Opponent::Easy, Opponent::Normal, Opponent::Hard, Opponent::Match];
        group("choices", &words.get(key::START_LEVEL), levels.map(level).to_vec())
    };
    div("opponents").child(group("choices", &words.get(key::START_OPPONENT), modes)).child(details)
}

fn seating(words: Words, now: Settings) -> Node {
    let option = |key, face_to_face| (words.get(key), Settings { face_to_face, ..now });
    widgets::setting_choices(
        words,
        key::SETTING_SEATING,
        now,
        vec![option(key::DO_SIDE_BY_SIDE, false), option(key::DO_FACE_TO_FACE, true)],
    )
}
