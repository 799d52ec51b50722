//! `draughts hub`, as a client sees it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use draughts_core::{Color, Position};

use crate::draughts;

/// Far longer than any answer takes. It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

struct Hub {
    child: Child,
    lines: Receiver<String>,
}

impl Hub {
    fn start() -> Hub {
        let mut child =
            draughts("hub").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Hub { child, lines }
    }

    fn send(&mut self, commands: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{commands}").unwrap();
    }

    /// The lines that the engine prints until it ends.
    fn listen(&self) -> impl Iterator<Item = String> {
        let started = Instant::now();
        std::iter::from_fn(move || {
            match self.lines.recv_timeout(PATIENCE.saturating_sub(started.elapsed())) {
                Err(RecvTimeoutError::Timeout) => panic!("the engine is stuck"),
                line => line.ok(),
            }
        })
    }

    /// Sends `commands` and returns the lines up to the first that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> String {
        self.send(commands);
        let mut heard = String::new();
        for line in self.listen() {
            heard += &format!("{line}\n");
            if line.starts_with(last) {
                return heard;
            }
        }
        panic!("the engine ended before saying {last}: {heard}");
    }

    /// The last lines of an engine that must end by itself, and with success.
    fn last_words(mut self) -> Vec<String> {
        let lines = self.listen().collect();
        assert!(self.child.wait().unwrap().success());
        lines
    }

    fn close(mut self) -> Vec<String> {
        drop(self.child.stdin.take());
        self.last_words()
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn hub_introduces_itself_and_ignores_what_it_does_not_know() {
    let mut hub = Hub::start();
    let greeting = hub.ask("hub", "wait");
    assert!(greeting.starts_with("id name=") && greeting.contains("param name=variant"));
    hub.send("set-param name=large-tables value=false");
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
fn hub_counts_by_the_draws_that_it_is_told_before_or_after_the_position() {
    let mut hub = Hub::start();
    assert!(hub.ask("hub", "wait").contains("param name=draws value=sixty"));
    // White, far behind, can bring about the first position for the third time.
    let moves = "1-5 32-27 5-1 27-32 1-5 32-27 5-1";
    let position = format!("pos pos=BBBBB{}W moves=\"{moves}\"", "e".repeat(27));
    hub.send("set-param name=variant value=english");
    let think = "level depth=6\ngo analyze";
    assert!(!hub.ask(&format!("{position}\n{think}"), "done").contains("score=0.00"));
    let official = format!("set-param name=draws value=official\n{think}");
    assert!(hub.ask(&official, "done").contains("score=0.00"));
    assert!(hub.ask("set-param name=draws value=fifty", "error").contains("sixty or official"));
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
    assert!(hub.close().last().unwrap().starts_with("done move="));
}

#[test]
fn hub_finishes_a_short_piped_search_and_cuts_a_long_one() {
    let mut hub = Hub::start();
    hub.send("level depth=8\ngo think\nlevel move-time=1000\ngo think\nlevel depth=60\ngo think");
    let lines = hub.close();
    let first = lines.iter().position(|line| line.starts_with("done")).unwrap();
    assert!(lines[first - 1].starts_with("info depth=8 "), "{lines:?}");
    assert_eq!(lines.iter().filter(|line| line.starts_with("done move=")).count(), 3);
}

#[test]
fn hub_hears_quit_behind_a_waiting_search() {
    let mut hub = Hub::start();
    hub.send("level move-time=1000\ngo think\ngo think\nquit");
    assert!(hub.last_words().last().unwrap().starts_with("done move="));
}

#[test]
fn hub_refuses_an_endless_line_and_echoes_no_control_bytes() {
    let mut hub = Hub::start();
    for line in ["pos ".to_owned() + &"a ".repeat(5 << 20), "pos ".to_owned() + &"a ".repeat(101)] {
        assert!(hub.ask(&format!("pos start\n{line}"), "error").contains("past the limit"));
        assert!(hub.ask("go think", "done").contains("the last pos was refused"));
    }
    let error = hub.ask(&format!("pos moves=\x1b[2J\x07\0{}", "9".repeat(9000)), "error");
    assert!(error.len() < 500 && !error.trim_end().contains(char::is_control), "{error:?}");
}

#[test]
fn hub_combines_level_lines_until_the_next_go() {
    let mut hub = Hub::start();
    assert!(
        hub.ask("level depth=3\nlevel move-time=1000\ngo think", "done")
            .starts_with("info depth=3 ")
    );
    let afresh = hub.ask("level nodes=20000\ngo think", "done");
    assert!(afresh.contains(" nodes=200"), "{afresh}");
}

/// Shuffles there and back, and asks for a move from the round in which a count runs out onwards.
#[test]
fn hub_keeps_its_pieces_as_a_count_runs_out_and_after_it_has() {
    let cases = [
        ("english", "B:WK14,K32:BK5,K4", "4-8 32-28 8-4 28-32", 56..70),
        (
            "international",
            "W:WK50,K49:BK5",
            "49-44 5-46 44-35 46-5 35-49 5-46 49-44 46-5 44-35 5-46 35-49 46-5",
            6..24,
        ),
        ("international", "W:WK50,45,36:BK5,6,15", "50-44 5-10 44-50 10-5", 6..14),
    ];
    let mut hub = Hub::start();
    for (name, fen, round, lengths) in cases {
        let start = Position::from_fen(name.parse().unwrap(), fen).unwrap();
        let letter = |square| match start.piece_at(square).map(|piece| (piece.color, piece.king)) {
            None => 'e',
            Some((Color::White, king)) => {
                if king {
                    'W'
                } else {
                    'w'
                }
            }
            Some((Color::Black, king)) => {
                if king {
                    'B'
                } else {
                    'b'
                }
            }
        };
        let board: String = start.variant().board().squares().map(letter).collect();
        hub.send(&format!("set-param name=variant value={name}\nlevel depth=6"));
        for length in lengths {
            let moves: Vec<_> = round.split(' ').cycle().take(length).collect();
            let position = format!("pos pos={}{board} moves=\"{}\"", &fen[..1], moves.join(" "));
            let answer = hub.ask(&format!("{position}\ngo think"), "done");
            let chosen =
                answer.split("done move=").nth(1).expect(&answer).split_whitespace().next();
            let play = |at: Position, text: &str| at.play(at.parse_move(text).unwrap().to_move());
            let after = moves.iter().copied().chain(chosen).fold(start, play);
            assert!(!after.legal_moves()[0].is_capture(), "{fen} after {length}: {answer}");
        }
    }
}
