//! The dialogs' common frame, and the short ones.

use super::node::{Node, div, node, text};
use super::{help, lists, moves, settings, widgets};
use crate::App;
use crate::action::{Action, Dialog, LearnAction, PlayAction, StartAction, TransferAction};
use crate::app::OpenDialog;
use crate::screens::panel::{Button, Panel};
use crate::words::Words;

pub fn dialog(app: &App, open: &OpenDialog, panel: &Panel) -> Node {
    let words = app.words();
    let (key, title, body) = match open.kind {
        Dialog::Menu => (0, words.get("do.menu"), menu(app, panel)),
        Dialog::Settings => {
            (1, words.get("do.settings"), settings::body(words, app.context.settings()))
        }
        Dialog::Help(variant) => (2, words.get("do.help"), help::body(variant, app.look())),
        Dialog::ConfirmNewGame
        | Dialog::ConfirmResign
        | Dialog::ConfirmDelete(_)
        | Dialog::DrawOffer => {
            let (title, body) = question(words, open, panel);
            (3, title, body)
        }
        Dialog::Moves => {
            let sheets = panel.moves.iter().map(|sheet| moves::sheet(words, sheet));
            (4, words.get("do.moves"), sheets.collect())
        }
        Dialog::Games => (5, words.get("do.games"), lists::games(app, &open.games)),
        Dialog::Import => (6, words.get("do.import"), import(app)),
        Dialog::FileGames(page) => (7, words.get("do.file-games"), lists::file_games(app, page)),
        Dialog::Export => (8, words.get("do.export"), export(app)),
        Dialog::CopyByHand => (9, words.get("copy.title"), copy_by_hand(app, &open.note)),
        Dialog::Puzzles => (10, words.get("do.puzzles"), lists::puzzles(app)),
    };
    let fault = match open.kind {
        Dialog::CopyByHand => None,
        // Listing the games may find an unreadable one, and `#message` is behind the dialog.
        Dialog::Games => app.context.voice.aside.as_ref().map(|(_, aside)| aside),
        _ => Some(&open.note).filter(|note| !note.is_empty()),
    };
    let fault = fault.map(|fault| text("p", "fault", fault.clone()).attr("role", "alert"));
    let head = div("dialog-head")
        .child(text("h2", "", title).attr("id", "dialog-title"))
        .child(widgets::icon_button(words, "do.close", Action::CloseDialog));
    let mut body = div("dialog-body").children(body);
    if let Dialog::FileGames(page) = open.kind {
        // A new page starts at its top.
        body = body.key(page as u32);
    }
    let sheet = div("sheet").child(head).maybe(fault).child(body);
    node("dialog", "").key(key).attr("aria-labelledby", "dialog-title").child(sheet)
}

fn question(words: Words, open: &OpenDialog, panel: &Panel) -> (String, Vec<Node>) {
    let (key, no, yes, action) = match &open.kind {
        Dialog::ConfirmDelete(id) => (
            "ask.delete",
            "do.cancel",
            "do.confirm-delete",
            Action::Start(StartAction::Delete(id.clone())),
        ),
        Dialog::ConfirmResign => {
            ("ask.resign", "do.keep-playing", "do.resign", Action::Play(PlayAction::Resign))
        }
        Dialog::DrawOffer => {
            ("ask.draw", "do.decline", "do.accept", Action::Play(PlayAction::AgreeDraw))
        }
        _ => ("ask.new-game", "do.keep-playing", "do.leave", Action::Start(StartAction::Show)),
    };
    let names_side = matches!(open.kind, Dialog::ConfirmResign | Dialog::DrawOffer);
    let title = match panel.active.filter(|_| names_side && panel.two_players) {
        Some(side) => words.of_side(key, side),
        None => words.get(key),
    };
    let answers = [Button::new(no, Action::CloseDialog), Button::primary(yes, action)];
    let explanation = text("p", "", words.get(&[key, ".text"].concat()));
    (title, vec![explanation, widgets::buttons("answers", words, &answers)])
}

fn menu(app: &App, panel: &Panel) -> Vec<Node> {
    let words = app.words();
    let open = |key, dialog| Button::new(key, Action::Open(dialog));
    let mut this_game = panel.menu.clone();
    if app.screen().is_some() {
        this_game.push(Button::new("do.flip", Action::Flip));
        this_game.extend(
            panel
                .moves
                .as_ref()
                .map(|sheet| open("do.moves", Dialog::Moves).enabled_if(!sheet.texts.is_empty())),
        );
        this_game.push(Button::new("do.share", Action::Transfer(TransferAction::Share)));
        this_game.push(open("do.export", Dialog::Export));
    }
    let mut general = vec![
        open("do.help", Dialog::Help(words.variant)),
        Button::new("do.lesson", Action::Learn(LearnAction::Lesson(words.variant))),
        Button::new("do.puzzles", Action::Learn(LearnAction::Puzzles)),
        open("do.games", Dialog::Games),
        open("do.import", Dialog::Import),
        Button::new("do.set-up", Action::Start(StartAction::SetUp)),
        open("do.settings", Dialog::Settings),
    ];
    if app.file.as_ref().is_some_and(|file| file.games.len() > 1) {
        general.push(open("do.file-games", Dialog::FileGames(0)));
    }
    let own_tab =
        || widgets::own_tab_link(app, "button").child(text("span", "", words.get("do.own-tab")));
    let general = widgets::buttons("menu", words, &general)
        .maybe(app.context.environment.embedded.then(own_tab));
    let this_game = (!this_game.is_empty()).then(|| widgets::buttons("menu", words, &this_game));
    this_game.into_iter().chain([general]).collect()
}

fn import(app: &App) -> Vec<Node> {
    let words = app.words();
    let choose = widgets::button(
        words,
        &Button::new("do.choose-file", Action::Transfer(TransferAction::ChooseFile)),
    );
    // The shell sends the named field's text when this is pressed.
    let load = text("button", "button", words.get("do.load"))
        .attr("type", "button")
        .attr("data-sends", "pasted");
    let mut body = vec![
        text("label", "", words.get("import.paste")).attr("for", "pasted"),
        node("textarea", "").attr("id", "pasted").attr("rows", "5").state("spellcheck", false),
        div("answers").child(choose).child(load.flag("data-primary", true)),
    ];
    body.extend(
        app.import
            .as_ref()
            .map(|import| widgets::progress(&words.get("loading"), import.percent())),
    );
    body
}

fn export(app: &App) -> Vec<Node> {
    let ways = [
        ("do.copy-pdn", TransferAction::CopyPdn),
        ("do.download-pdn", TransferAction::DownloadPdn),
        ("do.copy-fen", TransferAction::CopyFen),
    ];
    let ways = ways.map(|(key, action)| Button::new(key, Action::Transfer(action)));
    vec![
        text("p", "", app.words().get("export.text")),
        widgets::buttons("menu single", app.words(), &ways),
    ]
}

fn copy_by_hand(app: &App, copied: &str) -> Vec<Node> {
    vec![
        text("label", "", app.words().get("copy.text")).attr("for", "copied"),
        text("textarea", "", copied.to_owned())
            .attr("id", "copied")
            .attr("rows", "6")
            .flag("readonly", true),
    ]
}
