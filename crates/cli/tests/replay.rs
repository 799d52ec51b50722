//! `draughts replay`, through the real binary.

use std::path::Path;
use std::process::Command;

/// Success, standard output and standard error.
fn replay_path(path: &Path, options: &[&str]) -> (bool, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_draughts"));
    let output = command.arg("replay").args(options).arg(path).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn replay(name: &str, bytes: &[u8], options: &[&str]) -> (bool, String, String) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, bytes).unwrap();
    let outcome = replay_path(&path, options);
    std::fs::remove_file(path).unwrap();
    outcome
}

#[test]
fn each_game_gets_a_line_and_a_bad_one_fails_the_command() {
    let file =
        b"[FEN \"B:W17:B14\"] 14x21 *\n[Event \"\xE9\"]\n32\t-\t37 *\n[FEN \"W:W39:B44\"] 39x50 *";
    let cause = "game 2, line 3, \"32 - 37\": illegal move: its last square is occupied";
    assert_eq!(
        replay("three.pdn", file, &[]),
        (
            false,
            format!("1\tok\tW:W:B21\n2\terror\t{cause}\n3\tok\tB:W50:B\n"),
            format!("error: 1 of 3 games failed, first: {cause}\n")
        )
    );
}

#[test]
fn the_variant_option_decides_only_where_both_games_fit() {
    let file = b"[FEN \"B:W12:B25\"] 25-30 *";
    let (success, english, note) = replay("both.pdn", file, &[]);
    assert_eq!((success, english.as_str()), (true, "1\tok\tW:W12:BK30\n"));
    assert!(note.contains("read as english"), "{note}");
    let options = ["--variant", "international"];
    assert_eq!(replay("both.pdn", file, &options).1, "1\tok\tW:W12:B30\n");
    assert!(replay("both.pdn", b"11-15", &options).0);
}

#[test]
fn a_lone_fen_is_a_game_with_no_moves() {
    let read = replay("lone.fen", b"w : b1 : w31-33.\n", &[]);
    assert_eq!(read, (true, "1\tok\tW:W31,32,33:B1\n".into(), String::new()));
}

#[test]
fn a_file_that_cannot_be_read_gets_one_line() {
    for ((success, out, error), cause) in [
        (replay("empty.pdn", b"", &[]), "no game"),
        (replay("picture.pdn", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &[]), "not text"),
        (replay("huge.pdn", &vec![b' '; (32 << 20) + 1], &[]), "limit of 32 MB"),
        (replay_path(Path::new("no-such-file.pdn"), &[]), "no-such-file.pdn"),
    ] {
        assert!(!success && out.is_empty());
        assert!(error.contains(cause) && error.lines().count() == 1, "{error}");
    }
}
