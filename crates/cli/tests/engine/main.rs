//! The engine's subcommands, run as a user runs them.

mod hub;
mod terms;

use std::path::PathBuf;
use std::process::{Command, Output};

fn draughts(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_draughts"));
    command.args(line.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

fn printed(line: &str) -> String {
    let Output { status, stdout, stderr } = draughts(line).output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// An empty folder of this name where the commands run.
fn folder(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&path);
    std::fs::create_dir_all(&path).unwrap();
    path
}

#[test]
fn moves_prints_each_route_and_the_position_after_it() {
    assert_eq!(
        printed("moves --variant english --fen B:W6,15,16:B1,12"),
        "1x10x19\tW:W16:B12,19\n12x19\tW:W6,15:B1,19\n"
    );
}

#[test]
fn perft_and_bench_start_with_their_counts() {
    assert!(printed("perft --variant international --depth 5").starts_with("27117 "));
    assert!(printed("perft --variant english --depth 0").starts_with("1 "));
    assert!(printed("bench --variant english --depth 4").starts_with("english\t"));
}

#[test]
fn a_match_of_ranks_goes_on_from_its_log() {
    let log = folder("ranks").join("english-tortoise-easy.log");
    let score = |line: &str| printed(line).split(", Elo").next().unwrap().to_owned();
    let ranks = "ranks --variant english --ranks 3 --against easy --built-in";
    printed(&format!("{ranks} --pairs 2 --dir ranks"));
    let begun = std::fs::read_to_string(&log).unwrap();
    let resumed = score(&format!("{ranks} --pairs 5 --dir ranks"));
    assert!(resumed.starts_with("3 tortoise against easy\t+"), "{resumed}");
    assert_eq!(resumed, score(&format!("{ranks} --pairs 5")));
    assert!(std::fs::read_to_string(&log).unwrap().strip_prefix(&begun).unwrap().len() > 100);
}

#[test]
fn bad_input_gets_one_line_that_names_it() {
    for (line, cause) in [
        ("moves --variant russian", "russian"),
        ("moves --variant english --fen B:W33:B1", "33"),
        ("perft --variant english --depth 999", "999"),
        ("match --variant english --first ./no-such-engine", "no-such-engine"),
        ("match --variant english --first-param level=genius", "genius"),
        ("match --variant english --first-param level", "NAME=VALUE"),
        (r"match --variant english --first C:\no\engine.exe", r"C:\no\engine.exe"),
        ("match --variant english --first-dir no-such-folder", "no-such-folder is not a folder"),
        ("moves --variant english --fen W:W\x1b[2J:B1", "\\u{1b}[2J"),
        ("match --variant english --draws fifty", "sixty or official"),
        ("match --variant international --draws official", "is for english"),
        ("match --variant english --sprt 5 0", "LOW below HIGH"),
        ("ranks --variant english --ranks 13", "13"),
        ("puzzles mine --variant english --shares 1,2", "five whole numbers"),
        ("puzzles mine --variant english --theme fork", "the themes are two-for-one, "),
        ("train --variant english --dir x --games 0", "0"),
        ("train --variant english --dir x --blocks 9", "9"),
        ("train --variant english --dir x --from no-such.bin", "no-such.bin"),
        ("tables --variant international --out no/such/folder", "no/such/folder"),
    ] {
        let output = draughts(line).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && message.lines().count() == 1, "{line}: {message}");
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_match_resumes_from_its_log_and_only_its_own() {
    let log = folder("match").join("log");
    let players = "--first-param large-tables=false --second-param level=easy";
    let line = format!("match --variant international --nodes 2000 {players} --log match/log");
    assert!(printed(&format!("{line} --games 2")).starts_with("+2 =0 -0, score 100.0%"));
    let first_pair = std::fs::read_to_string(&log).unwrap();
    assert!(printed(&format!("{line} --games 4")).starts_with("+4 =0 -0"));
    let both = std::fs::read_to_string(&log).unwrap();
    assert!(both.starts_with(&first_pair) && both.lines().count() == 3);
    assert!(printed(&format!("{line} --sprt 0 50")).contains("SPRT: 50 Elo accepted"));
    assert!(!draughts(&format!("{line} --seed 2")).output().unwrap().status.success());
}

#[test]
fn an_engine_runs_in_its_folder_and_is_found_there() {
    let path = folder("home of an engine");
    let program = format!("my engine{}", std::env::consts::EXE_SUFFIX);
    std::fs::hard_link(env!("CARGO_BIN_EXE_draughts"), path.join(&program)).unwrap();
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/data/engine-english.bin");
    std::fs::copy(weights, path.join("own.bin")).unwrap();
    let levels = "--first-param level=normal --second-param level=easy --first-param data=own.bin";
    let mut contest = draughts(&format!("match --variant english --games 2 {levels}"));
    contest.args(["--first", &format!("'{program}' hub"), "--first-dir", "home of an engine"]);
    let Output { status, stderr, .. } = contest.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
}

#[test]
fn training_gives_the_same_weights_when_interrupted() {
    let path = folder("train");
    let train = |run: &str, games: &str| {
        let places = format!("--dir train/{run} --out train/{run}.bin");
        let options = format!("--nodes 100 --blocks 1 --games {games}");
        printed(&format!("train --variant international {options} {places}"));
        std::fs::read(path.join(format!("{run}.bin"))).unwrap()
    };
    let (whole, begun) = (train("whole", "6,6"), train("resumed", "6"));
    assert!(whole != begun && whole == train("resumed", "6,6"));
    let (fresh, other_options) = (train("fresh", "7"), train("resumed", "7"));
    assert!(fresh == other_options, "another run's weights were reused");
    assert!(fresh != train("resumed", "7 --from train/whole.bin"), "--from was ignored");
}

#[test]
fn a_failed_write_leaves_nothing_behind() {
    let path = folder("taken");
    let output = draughts("tables --variant international --out taken").output().unwrap();
    assert!(!output.status.success() && !path.with_extension("part").exists());
}
