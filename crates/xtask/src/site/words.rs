//! Writes the catalogue's words into the page and its scripts, wherever they say `{{key}}`.

use anyhow::{Context, Result, ensure};

use super::files::Files;

pub const CATALOGUE: &str = "crates/app/words/en";
const WORDED: [&str; 3] = [".html", ".js", ".webmanifest"];
/// Without these, a text means the same in HTML, in JSON and in a script's string.
const UNSAFE: [char; 4] = ['"', '\\', '<', '&'];

pub fn fill_all(mut files: Files, catalogue: &Files) -> Result<Files> {
    let is_worded = |name: &&str| WORDED.iter().any(|ending| name.ends_with(ending));
    for name in files.names().filter(is_worded).map(str::to_owned).collect::<Vec<_>>() {
        let filled = fill(files.text(&name)?, catalogue).with_context(|| format!("in {name}"))?;
        files.insert(&name, filled);
    }
    Ok(files)
}

fn fill(source: &str, catalogue: &Files) -> Result<String> {
    let is_key = |key: &str| {
        key.contains('.') && key.chars().all(|c| c.is_ascii_lowercase() || ".-".contains(c))
    };
    let mut pieces = source.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once("}}").filter(|(key, _)| is_key(key)) {
            Some((key, rest)) => filled.extend([look_up(key, catalogue)?, rest]),
            None => filled.extend(["{{", piece]),
        }
    }
    Ok(filled)
}

fn look_up<'a>(key: &str, catalogue: &'a Files) -> Result<&'a str> {
    let text = catalogue
        .names()
        .flat_map(|name| catalogue.text(name).unwrap_or_default().lines())
        .find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))
        .with_context(|| format!("{CATALOGUE} has no {key}"))?;
    ensure!(!text.contains(UNSAFE), "the words of {key} may not hold any of {UNSAFE:?}");
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(source: &str) -> Result<String, String> {
        let mut catalogue = Files::default();
        catalogue.insert("page.txt", "do.go.on = On\r\ndo.go = Go…\r\ndo.say = \"Go\"\r\n");
        fill(source, &catalogue).map_err(|error| error.to_string())
    }

    #[test]
    fn keys_become_words_and_other_braces_stay() {
        assert_eq!(filled("<p>{{do.go}} {{do.go.on}}</p>").unwrap(), "<p>Go… On</p>");
        assert_eq!(filled("{{ a: b.c }} {{x}} {{").unwrap(), "{{ a: b.c }} {{x}} {{");
    }

    #[test]
    fn an_unknown_key_or_words_that_would_break_out_stop_the_build() {
        assert!(filled("{{do.stop}}").unwrap_err().ends_with("has no do.stop"));
        assert!(filled("{{do.say}}").unwrap_err().contains("do.say may not hold"));
    }
}
