//! From an engine's command line to a process.

use std::path::{Path, absolute};
use std::process::Command;

use anyhow::{Context, ensure};

/// Stands in for a backslash while the line is split. No argument can hold one itself.
const KEPT_BACKSLASH: char = '\0';

/// How to start `line`, or this program's own engine, in `folder` or else here.
pub fn command(line: Option<&str>, folder: Option<&Path>) -> anyhow::Result<Command> {
    ensure!(
        folder.is_none_or(Path::is_dir),
        "{} is not a folder",
        folder.unwrap_or(Path::new("")).display()
    );
    // Systems differ on which folder a relative program is in, so it is settled here.
    let locate = |program: &str| {
        let in_folder = folder.map(|folder| folder.join(program)).filter(|path| path.is_file());
        let here = Path::new(program);
        in_folder.or_else(|| (here.components().count() > 1 && here.is_file()).then(|| here.into()))
    };
    let mut command = match line.map(|line| (line, locate(line))) {
        None => {
            let mut own = Command::new(std::env::current_exe()?);
            own.arg("hub");
            own
        }
        // A path with spaces needs no quotes if it is the whole line.
        Some((_, Some(program))) => Command::new(absolute(program)?),
        Some((line, None)) => {
            let words = split(line).filter(|words| !words.is_empty());
            let words = words.with_context(|| format!("\"{line}\" is not a command"))?;
            let program = locate(&words[0]).map_or(Ok((&words[0]).into()), absolute)?;
            let mut command = Command::new(program);
            command.args(&words[1..]);
            command
        }
    };
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    Ok(command)
}

/// Splits as a shell does, but keeps the backslashes of Windows paths: one escapes only a space or
/// a quote, and on Windows nothing.
fn split(line: &str) -> Option<Vec<String>> {
    let escapes = |rest: &str| !cfg!(windows) && rest.starts_with([' ', '"', '\'']);
    let keep = |(at, character)| match character {
        '\\' if !escapes(&line[at + 1..]) => KEPT_BACKSLASH,
        other => other,
    };
    let words = shlex::split(&line.char_indices().map(keep).collect::<String>())?;
    Some(words.iter().map(|word| word.replace(KEPT_BACKSLASH, "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_survive_splitting() {
        for (line, words) in [
            (r"C:\engines\scan.exe hub", [r"C:\engines\scan.exe", "hub"]),
            (r#""C:\Program Files\new\scan.exe" hub"#, [r"C:\Program Files\new\scan.exe", "hub"]),
            (r"\\server\scan '.\my data'", [r"\\server\scan", r".\my data"]),
        ] {
            assert_eq!(split(line).unwrap(), words);
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_backslash_still_escapes_a_space_or_a_quote() {
        assert_eq!(split(r#"./my\ engine "a\"b""#).unwrap(), ["./my engine", "a\"b"]);
    }
}
