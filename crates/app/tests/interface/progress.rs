//! Your progress, and taking it to another device.

use draughts_app::Event;
use draughts_app::storage::Store;

use crate::driver::{Storage, Tab};
use crate::ladder::{steps, win};

fn opened(storage: &Storage) -> Tab {
    let mut tab = Tab::open_with(storage, "?variant=english&seed=98");
    tab.press("Your progress");
    tab
}

fn rows(storage: &Storage) -> Vec<String> {
    let tab = opened(storage);
    let cells = |row: &draughts_app::view::Node| {
        row.children.iter().map(crate::driver::name_of).collect::<Vec<_>>().join(" ")
    };
    tab.all(|node| node.tag == "tbody").iter().flat_map(|body| &body.children).map(cells).collect()
}

fn file_of(storage: &Storage) -> String {
    opened(storage).press("Save to a file").handed_over()
}

/// Loads a file, and gives what the dialog says.
fn load(storage: &Storage, text: &str) -> String {
    let mut tab = opened(storage);
    tab.press("Load from a file").send(Event::FileChosen);
    tab.send(Event::FileRead(Ok(text.into())));
    tab.text("news") + &tab.text("fault")
}

#[test]
fn it_shows_stars_results_and_the_best_chain() {
    let storage = Storage::default();
    win(&storage, 1, |_| {});
    let mut tab = Tab::open_with(&storage, "?opponent=easy");
    tab.resign().press("Rematch").play("11-15").resign().press("Undo").menu("Offer a draw").rest();
    Tab::open_with(&storage, "?opponent=easy&fen=B:W6,15,23:B1").play("1x10x19x26");
    assert_eq!(rows(&storage), ["Chick 3 of 3 stars 1 0 0", "Easy 0 1 0"]);
    assert_eq!(opened(&storage).texts("stat")[..2], ["Stars3 of 36", "Best chain2"]);
    assert_eq!(opened(&storage).press("International").texts("stat")[0], "Stars0 of 36");
}

#[test]
fn a_file_merges_with_what_is_there_and_counts_each_game_once() {
    let (phone, mut tablet) = (Storage::default(), Storage::default());
    tablet.set("draughts::profile", include_str!("../saves/v1-profile.json"));
    win(&phone, 1, |_| {});
    win(&phone, 2, |it| it.helped = true);
    win(&tablet, 1, |it| it.helped = true);
    assert_eq!(load(&tablet, &file_of(&phone)), "That progress has been added to yours.");
    assert_eq!(load(&tablet, &file_of(&phone)), "You already had everything in that file.");
    win(&phone, 1, |_| {});
    load(&phone, &file_of(&tablet));
    load(&tablet, &file_of(&phone));
    assert_eq!(rows(&phone)[0], "Chick 3 of 3 stars 3 0 0");
    assert_eq!((rows(&phone), steps(&phone)), (rows(&tablet), steps(&tablet)));
    assert!(
        opened(&phone).press("International").texts("stat").contains(&"Puzzles solved2".into())
    );
    let level = Tab::open_with(&phone, "?variant=international&opponent=match").text("who");
    assert!(level.contains("Level 5") && !opened(&phone).app.is_muted(), "{level}");
}

#[test]
fn a_file_that_is_dropped_pasted_or_laid_out_afresh_loads_too() {
    let phone = Storage::default();
    win(&phone, 1, |_| {});
    let value: serde_json::Value = serde_json::from_str(&file_of(&phone)).unwrap();
    let mut tab = Tab::open("");
    tab.paste(&format!("\r\n{value:#}\r\n").replace('\n', "\r\n"));
    assert_eq!(tab.dialog().as_deref(), Some("Your progress"));
    assert!(tab.press("Close").text("rival").starts_with("Hare"));
}

#[test]
fn a_file_that_makes_no_sense_gets_a_sentence_and_changes_nothing() {
    let (phone, tablet) = (Storage::default(), Storage::default());
    win(&phone, 1, |_| {});
    win(&tablet, 2, |_| {});
    let (file, before) = (file_of(&phone), file_of(&tablet));
    for (text, why) in [
        (String::new(), "not a progress file"),
        ("1. 11-15 *".into(), "not a progress file"),
        (r#"{"version":2}"#.into(), "not a progress file"),
        (file[..file.len() / 2].into(), "damaged or cut short"),
        (file.replace("\"ladder\":[7]", "\"ladder\":\"all\""), "damaged"),
        (file.replace("\"version\":2", "\"version\":9"), "newer version"),
        (file.replace("\"ladder\":[7]", "\"ladder\":[99]"), "no game could give"),
        (file.replace("\"best_chain\":2", "\"best_chain\":50"), "no game could give"),
        (file.clone() + &" ".repeat(1 << 20), "over 1 MB"),
    ] {
        let said = load(&tablet, &text);
        assert!(said.contains(why) && said.ends_with("Nothing has changed."), "{why}: {said}");
        assert_eq!(file_of(&tablet), before);
    }
}
