//! How to play.

use draughts_core::{Position, Variant};

use super::node::{Node, div, text};
use super::widgets;
use crate::action::{Action, Dialog, LearnAction};
use crate::board::{Geometry, Overlay, Scene, Tone};
use crate::screens::panel::Button;
use crate::settings::Look;
use crate::words::Words;

/// Each part's heading and its topics. A topic that a game lacks in the catalogue is left out.
const PARTS: [(&str, &[&str]); 5] = [
    ("rules", &["aim", "move", "capture", "majority", "king", "draws"]),
    ("controls", &["touch", "buttons", "keys", "shortcuts"]),
    ("differences", &["other-game"]),
    ("strategy", &["steer", "recapture", "back-row", "block", "edges", "crown", "lead"]),
    ("computer", &["easy", "normal", "hard", "match"]),
];

/// A topic's diagram: a position, and moves to draw on it for each side in turn.
const DIAGRAMS: [(&str, Variant, &str, &[&str]); 13] = [
    ("move", Variant::English, "B:W27:B10", &["10-15"]),
    ("capture", Variant::English, "B:W11,19,32:B8", &["8x15x24"]),
    ("king", Variant::English, "B:W18:BK23", &["23x14"]),
    ("steer", Variant::English, "B:W17,19,32:B3,7,10", &["10-15", "19x10", "7x21"]),
    ("back-row", Variant::English, "B:W9,10,11:B1,2,3,4", &[]),
    ("block", Variant::English, "B:W26,27,30:B6,7,10,11,15", &["10-14"]),
    ("move", Variant::International, "W:W33:B13", &["33-28"]),
    ("capture", Variant::International, "W:W37:B22,23,32", &["37x28x17"]),
    ("majority", Variant::International, "W:W31,35:B19,27,30", &["35x24x13"]),
    ("king", Variant::International, "W:WK46:B23", &["46x10"]),
    ("steer", Variant::International, "W:W33,38,42:B4,22,24", &["33-28", "22x33", "38x20"]),
    ("back-row", Variant::International, "W:W46,47,48,49,50:B37,38,39", &[]),
    ("block", Variant::International, "W:W28,32,33,37,38,39:B12,13,14", &["32-27"]),
];

pub fn body(variant: Variant, look: Look) -> Vec<Node> {
    let words = Words::new(variant);
    let mut body = vec![
        widgets::game_choices(variant, &|variant| Action::Open(Dialog::Help(variant))),
        widgets::button(
            words,
            &Button::primary("do.take-lesson", Action::Learn(LearnAction::Lesson(variant))),
        ),
    ];
    for (part, topics) in PARTS {
        body.push(text("h3", "", words.get(&["help.", part].concat())));
        body.extend(topics.iter().filter_map(|name| topic(words, name, look)));
    }
    body
}

fn topic(words: Words, name: &str, look: Look) -> Option<Node> {
    let key = ["help.", name].concat();
    if !words.has(&key) {
        return None;
    }
    let picture = |scene| widgets::diagram(scene, look);
    let scenes = diagrams(words.variant, name).unwrap_or_default();
    let figure = (!scenes.is_empty()).then(|| {
        let description = words.get(&[&key, ".diagram"].concat());
        let figure = div(if scenes.len() == 1 { "figure" } else { "figure strip" });
        figure
            .attr("role", "img")
            .attr("aria-label", &description)
            .children(scenes.into_iter().map(picture).collect())
    });
    let topic = div("topic").child(text("h4", "", words.get(&key))).maybe(figure);
    Some(topic.child(text("p", "", words.get(&(key + ".text")))))
}

/// A picture for each of a topic's moves, or of its position if it has none.
fn diagrams(variant: Variant, topic: &str) -> Option<Vec<Scene>> {
    let (_, _, fen, moves) =
        DIAGRAMS.iter().find(|diagram| diagram.0 == topic && diagram.1 == variant)?;
    let geometry = Geometry { variant, bottom: variant.first_mover() };
    let mut position = Position::from_fen(variant, fen).ok()?;
    let mut scenes = Vec::new();
    for written in *moves {
        let route = position.parse_move(written).ok()?;
        let tone = if position.turn() == variant.first_mover() { Tone::Advice } else { Tone::Rule };
        let mut scene = Scene::still(geometry, &position);
        position = position.play(route.to_move());
        scene.add(&Overlay::Arrow(route, tone));
        scenes.push(scene);
    }
    scenes.extend(moves.is_empty().then(|| Scene::still(geometry, &position)));
    Some(scenes)
}

#[test]
fn every_diagram_is_legal_play() {
    for (topic, variant, ..) in DIAGRAMS {
        assert!(diagrams(variant, topic).is_some(), "{topic} in {variant}");
    }
}
