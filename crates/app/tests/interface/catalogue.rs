//! The catalogue holds every word that the source asks for, once, and no others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use draughts_app::words::Words;
use draughts_core::Variant;

fn read_all(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => read_all(path),
        false if path.extension().is_some_and(|kind| kind == "bin" || kind == "png") => {
            String::new()
        }
        false => fs::read_to_string(path).unwrap() + "\n",
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn read_folder(name: &str) -> String {
    read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join(name))
}

/// Each key that the game itself uses, as written, with its text.
fn entries() -> Vec<(String, String)> {
    all_entries().into_iter().filter(|(key, _)| !key.starts_with("page.")).collect()
}

fn all_entries() -> Vec<(String, String)> {
    let entry = |line: &str| {
        let (key, text) = line.split_once(" = ").unwrap_or_else(|| panic!("no key in {line:?}"));
        (key.to_owned(), text.to_owned())
    };
    let catalogue = read_folder("words/en");
    catalogue.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(entry).collect()
}

fn for_either_game(key: &str) -> &str {
    key.trim_end_matches(".english").trim_end_matches(".international")
}

fn keys() -> BTreeSet<String> {
    entries().iter().map(|(key, _)| for_either_game(key).to_owned()).collect()
}

/// Every quoted word in the source that could be a key or a part of one.
fn literals() -> BTreeSet<String> {
    let source =
        read_folder("src") + &read_folder("../web/src") + &read_folder("../core/src/search");
    let is_keyish = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.{}".contains(c);
    let quoted = source.split('"').filter(|part| !part.is_empty() && part.chars().all(is_keyish));
    quoted.map(|part| part.replace("{}", "")).collect()
}

#[test]
fn no_key_is_given_twice() {
    let mut seen = BTreeSet::new();
    for (key, _) in all_entries() {
        assert!(seen.insert(key.clone()), "{key}");
    }
}

#[test]
fn every_key_that_the_source_names_is_worded_for_both_games() {
    let keys = keys();
    let families: BTreeSet<&str> = keys
        .iter()
        .filter_map(|key| Some(key.strip_prefix("coach.").unwrap_or(key).split_once('.')?.0))
        .collect();
    let is_key = |literal: &&String| {
        let family = literal.split_once('.').filter(|_| !literal.ends_with(['.', '-']));
        family.is_some_and(|(family, _)| family == "coach" || families.contains(family))
    };
    let literals = literals();
    let named: Vec<&String> = literals.iter().filter(is_key).collect();
    assert!(named.len() > 200, "only {} keys were found in the source", named.len());
    for words in Variant::ALL.map(Words::new) {
        for key in &named {
            let by_side =
                [".white", ".black"].iter().all(|side| words.has(&format!("{key}{side}")));
            assert!(words.has(key) || by_side || words.has(&format!("coach.{key}")), "{key}");
        }
    }
}

#[test]
fn only_the_majority_rule_is_worded_for_one_game_alone() {
    for key in keys().iter().filter(|key| !key.starts_with("help.majority")) {
        assert!(Variant::ALL.iter().all(|&variant| Words::new(variant).has(key)), "{key}");
    }
}

/// Whether `key` can be put together from literals and numbers, with or without dots between them.
fn can_be_built(key: &str, parts: &BTreeSet<String>) -> bool {
    let dots = key.match_indices('.').map(|(at, _)| at).chain([key.len()]);
    dots.into_iter().any(|at| {
        let (head, rest) = (&key[..at], key.get(at + 1..));
        let known = parts.contains(head) || head.parse::<u32>().is_ok();
        known && rest.is_none_or(|rest| can_be_built(rest, parts))
    })
}

#[test]
fn no_key_is_unused() {
    let mut parts: BTreeSet<String> =
        literals().iter().map(|literal| literal.trim_matches('.').to_owned()).collect();
    let exercises = read_folder("../../web/data");
    parts.extend(exercises.lines().filter_map(|line| Some(line.split_once(' ')?.0.to_owned())));
    parts.extend(["first", "second"].map(|side| format!("start.moves-{side}")));
    let unused: Vec<String> = keys().into_iter().filter(|key| !can_be_built(key, &parts)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn the_page_and_its_scripts_use_every_key_that_is_theirs() {
    let sources = read_folder("../../web") + include_str!("../../../../index.html");
    let keys = all_entries().into_iter().map(|(key, _)| key).filter(|key| key.starts_with("page."));
    let unused: Vec<String> =
        keys.filter(|key| !sources.contains(&["{{", key, "}}"].concat())).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn placeholders_are_well_formed_and_named_in_the_source() {
    let literals = literals();
    let mut names: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    let entries = entries();
    for (key, text) in &entries {
        let mut pieces = text.split('{');
        assert!(!pieces.next().unwrap().contains(['}', '|']), "{key}");
        for piece in pieces {
            let (placeholder, after) = piece.split_once('}').expect(key);
            let parts: Vec<&str> = placeholder.split('|').collect();
            assert!(!after.contains(['}', '|']) && [1, 3].contains(&parts.len()), "{key}");
            assert!(literals.contains(parts[0]) && !parts.contains(&""), "{key}");
            names.entry(key.clone()).or_default().insert(parts[0]);
        }
    }
    for (key, own) in &names {
        let general = names.get(for_either_game(key));
        assert!(general.is_none_or(|general| own.is_subset(general)), "{key} needs other values");
    }
}
