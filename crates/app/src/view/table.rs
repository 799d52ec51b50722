//! The board and the bars round it.

use draughts_core::{Color, Piece};

use super::node::{Node, div, node, text};
use super::panel::{Panel, State, Tools};
use super::{graph, moves, squares, widgets};
use crate::board::Board;
use crate::context::Context;
use crate::settings::Side;
use crate::voice::Voice;
use crate::words::{self, Words, key};

pub fn table(context: &Context, board: &Board, panel: &Panel, enlarge: Node) -> Node {
    let words = Words::new(board.geometry.variant);
    let bottom = board.geometry.bottom;
    let title = match &panel.title {
        Some(title) => node("h1", "name").child(text("span", "", title.clone())),
        None => widgets::game_name(words),
    };
    let mut table = div("table")
        .flag("data-two-players", panel.two_players)
        .flag("data-face-to-face", panel.two_players && context.settings().face_to_face)
        .flag("data-graph", panel.graph.is_some())
        .flag("data-finished", is_result(panel))
        .flag("data-five-controls", panel.controls.len() == 5)
        .flag("data-editing", panel.tools.is_some());
    if let Some(active) = panel.active {
        table = table
            .attr("data-turn", Side::of(words.variant, active).name())
            .attr("data-turn-at", if active == bottom { "bottom" } else { "top" });
    }
    let extras = match (&panel.graph, &panel.tools) {
        (Some(graph), _) => Some(graph::graph(words, graph, bottom)),
        (_, Some(offered)) => Some(tools(words, offered, bottom)),
        _ => None,
    };
    table
        .child(title)
        .child(
            div("header-buttons")
                .child(widgets::mute_button(words, context.settings()))
                .child(enlarge),
        )
        .child(seat(words, board, panel, !bottom))
        .child(squares::board(board))
        .child(seat(words, board, panel, bottom))
        .maybe(extras)
        .child(talk(&context.voice, board, panel))
        .maybe(panel.moves.as_ref().map(|sheet| moves::sheet(words, sheet)))
        .child(widgets::buttons("controls", words, &panel.controls))
}

/// A game that is over shows its running score with the result, not in a bar.
fn is_result(panel: &Panel) -> bool {
    panel.state == State::Over && panel.moves.is_some()
}

fn seat(words: Words, board: &Board, panel: &Panel, color: Color) -> Node {
    let seat = &panel.seats[color as usize];
    let at_bottom = color == board.geometry.bottom;
    let count = board.position().pieces(color).len();
    let counters = panel
        .counters
        .iter()
        .map(|counter| text("span", "", counter.text.clone()).flag("data-urgent", counter.urgent));
    let pieces = div("count").child(text("span", "", count.to_string())).child(text(
        "span",
        "unseen",
        [" ", &words.get(key::SeatPieces { count: &count })].concat(),
    ));
    let name =
        text("strong", "", [&seat.name, " "].concat()).flag("data-alone", seat.status.is_empty());
    div(if at_bottom { "seat bottom" } else { "seat top" })
        .attr("data-side", Side::of(words.variant, color).name())
        .flag("data-active", panel.active == Some(color))
        .child(widgets::piece(words.variant, Piece { color, king: false }))
        .child(div("who").child(name).child(text("span", "", seat.status.clone())))
        .maybe(
            (at_bottom && !is_result(panel)).then(|| div("counters").children(counters.collect())),
        )
        .child(pieces)
}

/// The message, with the passing offers beside it.
fn talk(voice: &Voice, board: &Board, panel: &Panel) -> Node {
    let words = Words::new(board.geometry.variant);
    let typing = (!board.typed().is_empty())
        .then(|| text("p", "typed", words.get(key::Typed { played: &board.typed() })));
    let mood = match widgets::mood(voice) {
        "silent" if typing.is_some() => "plain",
        mood => mood,
    };
    // A comment from a file can be any length, so it scrolls, and the keyboard must reach it.
    let long = voice.message.as_ref().is_some_and(|(_, message)| message.text.len() > 160);
    let message = if long {
        widgets::message(voice).attr("tabindex", "0").flag("data-long", true)
    } else {
        widgets::message(voice)
    };
    let mut offers = widgets::buttons("offers", words, &panel.offers);
    if let Some(score) = panel.counters.first().filter(|_| is_result(panel)) {
        offers.children.insert(0, text("span", "score", score.text.clone()));
    }
    let offered = ["0", "1", "2"][offers.children.len().min(2)];
    // In portrait the graph takes the place of the bars, and with them of the counter.
    let place = panel.counters.first().filter(|_| panel.graph.is_some() && mood == "silent");
    div("talk").flag("data-speaks", mood != "silent").flag("data-offering", offered != "0").child(
        div("bubble")
            .attr("data-mood", mood)
            .attr("data-offers", offered)
            .flag("data-crowded", panel.offers.len() > 2)
            .maybe(typing)
            .maybe(place.map(|place| text("p", "place", place.text.clone())))
            .child(message)
            .child(offers)
            .maybe(
                panel
                    .progress
                    .map(|percent| widgets::progress(&words.get(key::DO_REVIEW), percent)),
            ),
    )
}

fn tools(words: Words, tools: &Tools, bottom: Color) -> Node {
    let tool = |(color, king)| {
        let piece = Piece { color, king };
        widgets::plain_button("choice", (tools.choose)(piece))
            .attr("aria-label", &words::moves::piece(words, piece))
            .state("aria-pressed", piece == tools.chosen)
            .child(widgets::piece(words.variant, piece))
    };
    let pieces = [(bottom, false), (bottom, true), (!bottom, false), (!bottom, true)];
    widgets::group("choices tools", &words.get(key::EDITOR_TOOLS), pieces.map(tool).to_vec())
}
