//! Errors quote their input, which may be endless or may be able to steer a terminal.

const WORD_CHARACTERS: usize = 300;
const WORDS: usize = 100;

/// `text` on one line of modest length, with its control characters spelled out.
pub fn one_line(text: &str) -> String {
    let shown = |word: &str| {
        let spelled = |it: char| {
            if it.is_control() { it.escape_default().to_string() } else { it.to_string() }
        };
        let rest = word.chars().nth(WORD_CHARACTERS).map(|_| "...".to_owned());
        word.chars().take(WORD_CHARACTERS).map(spelled).chain(rest).collect::<String>()
    };
    text.split_whitespace().take(WORDS).map(shown).collect::<Vec<_>>().join(" ")
}
