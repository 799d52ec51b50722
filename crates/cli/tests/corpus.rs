//! The PDN standard's public test files, which are not part of this project. Run with
//! `DRAUGHTS_PDN_CORPUS=folder cargo test -p draughts-cli --test corpus -- --ignored`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::{Command, Output};

use draughts_core::notation::pdn;

/// Stands for the final FEN of a game whose last move is illegal.
const ILLEGAL: &str = "illegal";

fn folder() -> PathBuf {
    let folder = std::env::var_os("DRAUGHTS_PDN_CORPUS");
    folder.expect("DRAUGHTS_PDN_CORPUS must name the folder that holds expected.tsv").into()
}

fn replay(file: &str, options: &[&str]) -> (Output, Vec<String>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_draughts"));
    let output = command.arg("replay").args(options).arg(folder().join(file)).output().unwrap();
    let lines = String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect();
    (output, lines)
}

/// Each file's rows: game number, variant, plies and final FEN.
fn expected() -> BTreeMap<String, Vec<[String; 4]>> {
    let table = std::fs::read_to_string(folder().join("expected.tsv")).unwrap();
    let mut files: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for row in table.lines().skip(1) {
        let (file, rest) = row.split_once('\t').unwrap();
        let fields: Vec<_> = rest.split('\t').map(str::to_owned).collect();
        files.entry(file.to_owned()).or_default().push(fields.try_into().unwrap());
    }
    assert!(!files.is_empty(), "expected.tsv has no rows");
    files
}

#[test]
#[ignore = "needs the folder in DRAUGHTS_PDN_CORPUS"]
fn every_game_ends_in_its_expected_position() {
    for (file, rows) in expected() {
        for options in [&[][..], &["--variant", &rows[0][1]]] {
            let (output, lines) = replay(&file, options);
            for (line, [game, .., fen]) in lines.iter().zip(&rows) {
                if fen == ILLEGAL {
                    let names_game =
                        line.starts_with(&format!("{game}\terror\tgame {game}, line "));
                    assert!(names_game && line.contains("illegal move"), "{file}: {line}");
                } else {
                    assert_eq!(*line, format!("{game}\tok\t{fen}"), "{file} {options:?}");
                }
            }
            assert_eq!(lines.len(), rows.len(), "{file}");
            assert_eq!(output.status.success(), rows.iter().all(|row| row[3] != ILLEGAL), "{file}");
        }
    }
}

#[test]
#[ignore = "needs the folder in DRAUGHTS_PDN_CORPUS"]
fn every_game_has_its_expected_variant_and_length_and_can_be_written_back() {
    for (file, rows) in expected() {
        let text = pdn::decode(&std::fs::read(folder().join(&file)).unwrap()).unwrap();
        for (listed, [game, variant, plies, fen]) in pdn::list(&text).unwrap().iter().zip(&rows) {
            let variant = variant.parse().unwrap();
            let read = pdn::read_game(&text, listed, variant).unwrap();
            let found =
                (read.game.variant(), read.game.moves().len() + usize::from(fen == ILLEGAL));
            assert_eq!(found, (variant, plies.parse().unwrap()), "{file}, game {game}");

            let written = pdn::write(&read.tags, &read.game, &read.comments, read.result);
            let again =
                pdn::read_game(&written, &pdn::list(&written).unwrap()[0], variant).unwrap();
            assert_eq!(
                (again.game, again.comments, again.result),
                (read.game, read.comments, read.result),
                "{file}, game {game}"
            );
        }
    }
}

#[test]
#[ignore = "needs the folder in DRAUGHTS_PDN_CORPUS"]
fn malformed_files_and_other_kinds_of_draughts_are_refused() {
    for (file, cause) in [
        ("nested_comment.pdn", "comments cannot be nested"),
        ("mrcd2000kval.pdn", "another kind of draughts"),
        ("Campionato_Assoluto_2005.pdn", "another kind of draughts"),
    ] {
        let (output, lines) = replay(file, &[]);
        assert!(!output.status.success() && !lines.is_empty(), "{file}");
        assert_eq!(String::from_utf8_lossy(&output.stderr).lines().count(), 1, "{file}");
        for line in lines {
            assert!(line.contains("\terror\t") && line.contains(cause), "{file}: {line}");
        }
    }
}
