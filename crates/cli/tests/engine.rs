//! The engine's subcommands, run as a user runs them.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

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

struct Hub(Child, Lines<BufReader<ChildStdout>>);

impl Hub {
    fn start() -> Hub {
        let mut child =
            draughts("hub").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Hub(child, lines)
    }

    /// Sends `commands` and returns the lines up to the first that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut heard = String::new();
        loop {
            let line = self.1.next().unwrap().unwrap();
            heard += &format!("{line}\n");
            if line.starts_with(last) {
                return heard;
            }
        }
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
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
fn bad_input_gets_one_line_that_names_it() {
    for (line, cause) in [
        ("moves --variant russian", "russian"),
        ("moves --variant english --fen B:W33:B1", "33"),
        ("perft --variant english --depth 999", "999"),
        ("match --variant english --first ./no-such-engine", "no-such-engine"),
        ("match --variant english --first-param level=genius", "genius"),
        ("match --variant english --first-param level", "NAME=VALUE"),
        ("match --variant english --sprt 5 0", "LOW below HIGH"),
        ("train --variant english --dir x --games 0", "0"),
        ("tables --variant international --out no/such/folder", "no/such/folder"),
    ] {
        let output = draughts(line).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && message.lines().count() == 1, "{line}: {message}");
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn hub_introduces_itself_and_ignores_what_it_does_not_know() {
    let mut hub = Hub::start();
    let greeting = hub.ask("hub", "wait");
    assert!(greeting.starts_with("id name=") && greeting.contains("param name=variant"));
    assert_eq!(hub.ask("dance\n\nset-param name=threads value=8\ninit", "ready"), "ready\n");
    assert_eq!(hub.ask("stop\nponder-hit\nping", "pong"), "pong\n");
    let answer = hub.ask("pos start\nlevel depth=5\ngo think", "done move=");
    assert!(answer.starts_with("info depth=5 score=") && answer.contains(" ponder="), "{answer}");
}

#[test]
fn hub_writes_a_capture_as_its_ends_and_the_squares_taken() {
    let mut hub = Hub::start();
    assert_eq!(hub.ask("pos moves=\"32-28 19-23\"\ngo think", "done"), "done move=28x19x23\n");
    let same_game = "set-param name=variant value=normal\ngo think";
    assert_eq!(hub.ask(same_game, "done"), "done move=28x19x23\n");
    let english = "set-param name=variant value=english\npos pos=Bbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";
    let answer = hub.ask(&format!("{english} moves=\"11-15 22-18\"\ngo think"), "done");
    assert_eq!(answer, "done move=15x22x18\n");
}

#[test]
fn hub_takes_the_draw_count_from_the_moves() {
    let mut hub = Hub::start();
    let mut score = |rounds: usize| {
        let position = format!("BBBB{}W", "e".repeat(28));
        let moves = "1-5 32-28 5-1 28-32 ".repeat(rounds);
        let commands = format!("pos pos={position} moves=\"{moves}\"\nlevel depth=6\ngo analyze");
        hub.ask(&format!("set-param name=variant value=english\n{commands}"), "done")
    };
    assert!(!score(0).contains("score=0.00"));
    assert!(score(14).contains("score=0.00"));
}

#[test]
fn hub_keeps_its_answer_until_released() {
    let mut hub = Hub::start();
    for (search, release) in [
        ("level infinite\ngo analyze", "stop"),
        ("level depth=1\ngo ponder", "ponder-hit"),
        ("level move-time=0.01\ngo ponder", "ponder-hit"),
        ("level move-time=1000\ngo ponder", "stop"),
    ] {
        assert!(!hub.ask(search, "info").contains("done"));
        assert!(!hub.ask("ping", "pong").contains("done"), "{search}");
        assert!(hub.ask(release, "done").contains("done move="));
    }
}

#[test]
fn hub_refuses_bad_input_and_carries_on() {
    let mut hub = Hub::start();
    for (commands, cause) in [
        ("pos pos=Wbw", "50 squares"),
        ("pos moves=\"32-28 32-28\"", "cannot play 32-28: illegal move: there is no piece"),
        ("level depth=deep", "bad depth"),
        ("set-param name=variant value=frisian", "frisian"),
        ("set-param name=data value=no-such-file", "no-such-file"),
        ("go think", "the last pos was refused"),
    ] {
        assert!(hub.ask(commands, "error").contains(cause), "{commands}");
    }
    assert!(hub.ask("pos start\nlevel nodes=500\ngo think", "done move").contains("nodes="));
}

#[test]
fn hub_ends_an_endless_search_when_its_input_closes() {
    let mut hub = Hub::start();
    hub.ask("level infinite\ngo think", "info");
    drop(hub.0.stdin.take());
    assert!(hub.1.by_ref().last().unwrap().unwrap().starts_with("done move="));
    assert!(hub.0.wait().unwrap().success());
}

#[test]
fn a_match_resumes_from_its_log_and_only_its_own() {
    let log = folder("match").join("log");
    let line =
        "match --variant international --nodes 2000 --second-param level=easy --log match/log";
    assert!(printed(&format!("{line} --games 2")).starts_with("+2 =0 -0, score 100.0%"));
    let first_pair = std::fs::read_to_string(&log).unwrap();
    assert!(printed(&format!("{line} --games 4")).starts_with("+4 =0 -0"));
    let both = std::fs::read_to_string(&log).unwrap();
    assert!(both.starts_with(&first_pair) && both.lines().count() == 3);
    assert!(printed(&format!("{line} --sprt 0 50")).contains("SPRT: 50 Elo accepted"));
    assert!(!draughts(&format!("{line} --seed 2")).output().unwrap().status.success());
}

#[test]
fn training_gives_the_same_weights_when_interrupted() {
    let path = folder("train");
    let train = |run: &str, games: &str| {
        let places = format!("--dir train/{run} --out train/{run}.bin");
        printed(&format!("train --variant international --nodes 100 --games {games} {places}"));
        std::fs::read(path.join(format!("{run}.bin"))).unwrap()
    };
    let (whole, begun) = (train("whole", "6,6"), train("resumed", "6"));
    assert!(whole != begun && whole == train("resumed", "6,6"));
    let (fresh, other_options) = (train("fresh", "7"), train("resumed", "7"));
    assert!(fresh == other_options, "another run's weights were reused");
}

#[test]
fn a_failed_write_leaves_nothing_behind() {
    let path = folder("taken");
    let output = draughts("tables --variant international --out taken").output().unwrap();
    assert!(!output.status.success() && !path.with_extension("part").exists());
}
