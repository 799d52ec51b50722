//! Finds the games of a file without replaying them.

use std::ops::Range;

use super::scan::{line_ends, numbers, tidy};
use super::tag::RawTag;
use super::token::{Kind, Lexer, Token};
use super::{FileError, MAX_GAMES};

const SLICE_BYTES: usize = 64 << 10;
const FIELD_CHARACTERS: usize = 120;

/// Tags that no game has twice. The first five fill a [`Summary`].
const SINGLE_TAGS: [&str; 9] =
    ["White", "Black", "Event", "Date", "Result", "FEN", "Site", "Round", "GameType"];

/// What a list shows of one game. A missing tag is empty, and a long one is cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Its place in the file, from 1.
    pub number: usize,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its bytes in the text.
    pub range: Range<usize>,
    /// The White tag. White moves second in English draughts.
    pub white: String,
    /// The Black tag.
    pub black: String,
    /// The Event tag.
    pub event: String,
    /// The Date tag, as written.
    pub date: String,
    /// As written: in the tag, or else after the moves. Its first figure is Black's in English
    /// draughts; [`Summary::read_result`] says who won.
    pub result: String,
}

/// Lists a text's games a slice at a time. It borrows nothing between calls.
///
/// ```
/// use draughts_core::notation::pdn::Lister;
///
/// let text = "[White \"Ann\"] 1. 32-28 * [White \"Bo\"] 1. 33-29 *";
/// let mut lister = Lister::default();
/// while lister.advance(text)? {}
/// assert_eq!(lister.games()[1].white, "Bo");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Lister {
    lexer: Lexer,
    draft: Draft,
    games: Vec<Summary>,
    /// Line ends are counted up to `counted_to`.
    line_ends: usize,
    counted_to: usize,
}

/// The text since the last game, which may prove to be a game or only prose.
#[derive(Clone, Debug, Default)]
struct Draft {
    summary: Summary,
    started: bool,
    ended: bool,
    first_tag: Option<String>,
    /// One bit for each of [`SINGLE_TAGS`].
    single_tags: u16,
    /// Whether a FEN or a blank line has come among the tags. Without one, a repeat is a correction.
    may_be_whole: bool,
    moves: usize,
    after_number: bool,
    numbered: bool,
    /// Words on the lines that have moves.
    words: usize,
    line_words: usize,
    line_has_move: bool,
}

/// Lists a whole text in one call.
///
/// # Errors
/// As [`Lister::advance`].
pub fn list(text: &str) -> Result<Vec<Summary>, FileError> {
    let mut lister = Lister::default();
    while lister.advance(text)? {}
    Ok(lister.into_games())
}

impl Lister {
    /// Reads the next slice of the same `text` and says whether any is left.
    ///
    /// # Errors
    /// If the text ends without a game, or holds more than [`MAX_GAMES`].
    pub fn advance(&mut self, text: &str) -> Result<bool, FileError> {
        let stop = self.lexer.at + SLICE_BYTES;
        while self.lexer.at < stop {
            let token = self.lexer.next(text);
            if self.draft.ended && self.draft.numbered {
                self.draft.ended = !token.as_ref().is_some_and(|token| self.plays_on(text, token));
            }
            if token.as_ref().is_none_or(|token| self.draft.ends_before(token)) {
                self.close(text, matches!(token, Some(Token { kind: Kind::Tag(_), .. })))?;
            }
            match token {
                Some(token) => self.draft.add(&token),
                None if self.games.is_empty() => return Err(FileError::NoGames),
                None => return Ok(false),
            }
        }
        Ok(true)
    }

    /// The games found so far.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// How many bytes of the text have been read.
    pub fn bytes_read(&self) -> usize {
        self.lexer.at
    }

    /// The games found, in the file's order.
    pub fn into_games(self) -> Vec<Summary> {
        self.games
    }

    /// Whether moves after a result go on with that game, since they cannot open a new one.
    fn plays_on(&self, text: &str, token: &Token) -> bool {
        let following = || self.lexer.clone().next(text).map(|token| token.kind);
        match token.kind {
            Kind::MoveNumber(2..) => matches!(following(), Some(Kind::Move)),
            Kind::Move => {
                let opens =
                    matches!(numbers(token.text)[..], [9..=12, 13..=16] | [31..=35, 26..=30]);
                !opens && !matches!(following(), None | Some(Kind::Word | Kind::Tag(_)))
            }
            _ => false,
        }
    }

    fn close(&mut self, text: &str, before_tag: bool) -> Result<(), FileError> {
        let mut draft = std::mem::take(&mut self.draft);
        draft.end_line();
        if !draft.is_game(before_tag) {
            return Ok(());
        }
        if self.games.len() == MAX_GAMES {
            return Err(FileError::TooManyGames);
        }
        let at = draft.summary.range.start;
        self.line_ends += line_ends(text.get(self.counted_to..at).unwrap_or_default());
        self.counted_to = at;
        (draft.summary.number, draft.summary.line) = (self.games.len() + 1, self.line_ends + 1);
        self.games.push(draft.summary);
        Ok(())
    }
}

impl Draft {
    fn ends_before(&self, token: &Token) -> bool {
        let after_blank_line = token.line_ends > 1;
        let tagged = self.first_tag.is_some();
        match token.kind {
            Kind::Comment if self.ended => after_blank_line,
            _ if self.ended => true,
            Kind::Tag(tag) => match &self.first_tag {
                Some(first) if self.moves == 0 => {
                    let repeated = self.single_tags & tag_bit(tag.name) != 0;
                    (first.eq_ignore_ascii_case(tag.name)
                        && (self.may_be_whole || after_blank_line))
                        || (repeated && (after_blank_line || tag.name.eq_ignore_ascii_case("FEN")))
                }
                _ => true,
            },
            Kind::MoveNumber(1) if token.depth == 0 => {
                let was_prose = !tagged && !self.numbered && self.words + self.line_words > 0;
                self.moves > 0 && (was_prose || (after_blank_line && self.moves > 1))
            }
            _ => false,
        }
    }

    fn add(&mut self, token: &Token) {
        if token.line_ends > 0 {
            self.end_line();
        }
        let in_game = self.first_tag.is_some() || self.moves > 0;
        self.may_be_whole |= self.first_tag.is_some() && token.line_ends > 1;
        let starts = match token.kind {
            Kind::Tag(tag) => {
                self.add_tag(&tag);
                true
            }
            _ if token.depth > 0 => false,
            Kind::Move | Kind::LetterMove if in_game || self.after_number || is_step(token) => {
                self.moves += 1;
                self.numbered |= self.after_number;
                self.line_has_move = true;
                true
            }
            Kind::SetUp => {
                (self.moves, self.numbered) = (self.moves + 1, true);
                true
            }
            Kind::End(_) if in_game => {
                self.ended = true;
                if self.summary.result.is_empty() {
                    self.summary.result = tidy(token.text, FIELD_CHARACTERS);
                }
                false
            }
            Kind::MoveNumber(_) | Kind::Comment => true,
            Kind::Filler | Kind::Open => false,
            _ => {
                self.line_words +=
                    usize::from(!matches!(token.kind, Kind::End(_) | Kind::Unclosed(_)));
                self.started = in_game;
                false
            }
        };
        if starts && !self.started {
            (self.started, self.summary.range.start) = (true, token.at);
        }
        self.summary.range.end = token.at + token.text.len();
        if !matches!(token.kind, Kind::Filler) {
            self.after_number = matches!(token.kind, Kind::MoveNumber(_));
        }
    }

    fn add_tag(&mut self, tag: &RawTag) {
        self.first_tag.get_or_insert_with(|| tidy(tag.name, FIELD_CHARACTERS));
        let bit = tag_bit(tag.name);
        let Summary { white, black, event, date, result, .. } = &mut self.summary;
        let mut fields = [white, black, event, date, result];
        if let Some(field) = fields.get_mut(bit.trailing_zeros() as usize) {
            **field = tag.value(FIELD_CHARACTERS);
        }
        self.single_tags |= bit;
        self.may_be_whole |= tag.name.eq_ignore_ascii_case("FEN");
    }

    fn end_line(&mut self) {
        self.words += if self.line_has_move { self.line_words } else { 0 };
        (self.line_words, self.line_has_move) = (0, false);
    }

    /// Prose can look like moves ("10x10", "rounds 1-5"), above all before a file's first tag.
    fn is_game(&self, before_tag: bool) -> bool {
        let introduction = before_tag && !self.ended;
        self.first_tag.is_some()
            || (self.numbered && !introduction)
            || self.moves > self.words + usize::from(introduction && !self.numbered)
    }
}

/// With nothing before it, only a step can open a game; `10x10` and `12-10-99` are prose.
fn is_step(token: &Token) -> bool {
    matches!(token.kind, Kind::LetterMove)
        || matches!(numbers(token.text)[..], [from, to] if from != to)
}

fn tag_bit(name: &str) -> u16 {
    SINGLE_TAGS
        .iter()
        .position(|single| single.eq_ignore_ascii_case(name))
        .map_or(0, |index| 1 << index)
}
