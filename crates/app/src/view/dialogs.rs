//! The dialogs' common frame, and the short ones.

use super::node::{Node, div, node, text};
use super::{help, lists, moves, settings, widgets};
use crate::App;
use crate::action::{Action, Dialog, LearnAction, PlayAction, StartAction, TransferAction};
use crate::app::OpenDialog;
use crate::screens::panel::{Button, Panel};
use crate::words::{Words, key};

pub fn dialog(app: &App, open: &OpenDialog, panel: &Panel) -> Node {
    let words = app.words();
    let (key, title, body) = match open.kind {
        Dialog::Menu => (0, words.get(key::DO_MENU), menu(app, panel)),
        Dialog::Settings => {
            (1, words.get(key::DO_SETTINGS), settings::body(words, app.context.settings()))
        }
        Dialog::Help(variant) => (2, words.get(key::DO_HELP), help::body(variant, app.look())),
        Dialog::ConfirmNewGame
        | Dialog::ConfirmResign
        | Dialog::ConfirmDelete(_)
        | Dialog::DrawOffer => {
            let (title, body) = question(words, open, panel);
            (3, title, body)
        }
        Dialog::Moves => {
            let sheets = panel.moves.iter().map(|sheet| moves::sheet(words, sheet));
            (4, words.get(key::DO_MOVES), sheets.collect())
        }
        Dialog::Games => (5, words.get(key::DO_GAMES), lists::games(app, &open.games)),
        Dialog::Import => (6, words.get(key::DO_IMPORT), import(app)),
        Dialog::FileGames(page) => (7, words.get(key::DO_FILE_GAMES), lists::file_games(app, page)),
        Dialog::Export => (8, words.get(key::DO_EXPORT), export(app)),
        Dialog::CopyByHand => (9, words.get(key::COPY_TITLE), copy_by_hand(app, &open.note)),
        Dialog::Puzzles => (10, words.get(key::DO_PUZZLES), lists::puzzles(app)),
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
        .child(widgets::icon_button(words, key::DO_CLOSE, Action::CloseDialog));
    let mut body = div("dialog-body").children(body);
    if let Dialog::FileGames(page) = open.kind {
        // A new page starts at its top.
        body = body.key(page as u32);
    }
    let sheet = div("sheet").child(head).maybe(fault).child(body);
    node("dialog", "").key(key).attr("aria-labelledby", "dialog-title").child(sheet)
}

fn question(words: Words, open: &OpenDialog, panel: &Panel) -> (String, Vec<Node>) {
    let ask = |key| (words.get(key), words.text(key));
    let ((title, explanation), no, yes, action) = match &open.kind {
        Dialog::ConfirmDelete(id) => (
            ask(key::ASK_DELETE),
            key::DO_CANCEL,
            key::DO_CONFIRM_DELETE,
            Action::Start(StartAction::Delete(id.clone())),
        ),
        Dialog::ConfirmResign => {
            let (mut title, explanation) = ask(key::ASK_RESIGN);
            if let Some(side) = &panel.active.filter(|_| panel.two_players) {
                title = words.get(key::AskResignSide { side });
            }
            (
                (title, explanation),
                key::DO_KEEP_PLAYING,
                key::DO_RESIGN,
                Action::Play(PlayAction::Resign),
            )
        }
        Dialog::DrawOffer => {
            let side = &panel.active.unwrap_or(words.variant.first_mover());
            let asked = (words.get(key::AskDraw { side }), words.text(key::AskDraw { side }));
            (asked, key::DO_DECLINE, key::DO_ACCEPT, Action::Play(PlayAction::AgreeDraw))
        }
        _ => (
            ask(key::ASK_NEW_GAME),
            key::DO_KEEP_PLAYING,
            key::DO_LEAVE,
            Action::Start(StartAction::Show),
        ),
    };
    let answers = [Button::new(no, Action::CloseDialog), Button::primary(yes, action)];
    let explanation = text("p", "", explanation);
    (title, vec![explanation, widgets::buttons("answers", words, &answers)])
}

fn menu(app: &App, panel: &Panel) -> Vec<Node> {
    let words = app.words();
    let open = |key, dialog| Button::new(key, Action::Open(dialog));
    let mut this_game = panel.menu.clone();
    if app.screen().is_some() {
        this_game.push(Button::new(key::DO_FLIP, Action::Flip));
        this_game.extend(
            panel.moves.as_ref().map(|sheet| {
                open(key::DO_MOVES, Dialog::Moves).enabled_if(!sheet.texts.is_empty())
            }),
        );
        this_game.push(Button::new(key::DO_SHARE, Action::Transfer(TransferAction::Share)));
        this_game.push(open(key::DO_EXPORT, Dialog::Export));
    }
    let mut general = vec![
        open(key::DO_HELP, Dialog::Help(words.variant)),
        Button::new(key::DO_LESSON, Action::Learn(LearnAction::Lesson(words.variant))),
        Button::new(key::DO_PUZZLES, Action::Learn(LearnAction::Puzzles)),
        open(key::DO_GAMES, Dialog::Games),
        open(key::DO_IMPORT, Dialog::Import),
        Button::new(key::DO_SET_UP, Action::Start(StartAction::SetUp)),
        open(key::DO_SETTINGS, Dialog::Settings),
    ];
    if app.file.as_ref().is_some_and(|file| file.games.len() > 1) {
        general.push(open(key::DO_FILE_GAMES, Dialog::FileGames(0)));
    }
    let own_tab =
        || widgets::own_tab_link(app, "button").child(text("span", "", words.get(key::DO_OWN_TAB)));
    let general = widgets::buttons("menu", words, &general)
        .maybe(app.context.environment.embedded.then(own_tab));
    let this_game = (!this_game.is_empty()).then(|| widgets::buttons("menu", words, &this_game));
    this_game.into_iter().chain([general]).collect()
}

fn import(app: &App) -> Vec<Node> {
    let words = app.words();
    let choose = widgets::button(
        words,
        &Button::new(key::DO_CHOOSE_FILE, Action::Transfer(TransferAction::ChooseFile)),
    );
    // The shell sends the named field's text when this is pressed.
    let load = text("button", "button", words.get(key::DO_LOAD))
        .attr("type", "button")
        .attr("data-sends", "pasted");
    let mut body = vec![
        text("label", "", words.get(key::IMPORT_PASTE)).attr("for", "pasted"),
        node("textarea", "").attr("id", "pasted").attr("rows", "5").state("spellcheck", false),
        div("answers").child(choose).child(load.flag("data-primary", true)),
    ];
    body.extend(
        app.import
            .as_ref()
            .map(|import| widgets::progress(&words.get(key::LOADING), import.percent())),
    );
    body
}

fn export(app: &App) -> Vec<Node> {
    let ways = [
        (key::DO_COPY_PDN, TransferAction::CopyPdn),
        (key::DO_DOWNLOAD_PDN, TransferAction::DownloadPdn),
        (key::DO_COPY_FEN, TransferAction::CopyFen),
    ];
    let ways = ways.map(|(key, action)| Button::new(key, Action::Transfer(action)));
    vec![
        text("p", "", app.words().get(key::EXPORT_TEXT)),
        widgets::buttons("menu single", app.words(), &ways),
    ]
}

fn copy_by_hand(app: &App, copied: &str) -> Vec<Node> {
    vec![
        text("label", "", app.words().get(key::COPY_TEXT)).attr("for", "copied"),
        text("textarea", "", copied.to_owned())
            .attr("id", "copied")
            .attr("rows", "6")
            .flag("readonly", true),
    ]
}
