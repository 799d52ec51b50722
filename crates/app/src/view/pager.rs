//! A long list of games, a page at a time.

use std::ops::Range;

use super::node::{Node, text};
use super::panel::Button;
use super::widgets;
use crate::words::{Key, Words, key};

const GAMES_PER_PAGE: usize = 50;
/// Leaps of ten pages keep thousands of games within reach.
const LEAPS: [(Key, isize); 4] =
    [(key::DO_FAR_BACK, -10), (key::DO_PREVIOUS, -1), (key::DO_NEXT, 1), (key::DO_FAR_AHEAD, 10)];

/// Counted from zero. It is also the command that turns to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Page(pub usize);

impl Page {
    /// Which of `count` games are on it.
    pub fn range(self, count: usize) -> Range<usize> {
        self.0 * GAMES_PER_PAGE..count.min((self.0 + 1) * GAMES_PER_PAGE)
    }

    /// Its place in the list, and the buttons to the other pages.
    pub fn controls(self, words: Words, count: usize) -> Vec<Node> {
        let (shown, pages) = (self.range(count), count.div_ceil(GAMES_PER_PAGE));
        let place = key::FilePlace { first: &(shown.start + 1), last: &shown.end, count: &count };
        let leap = |(key, by): (Key, isize)| {
            let to = Page(self.0.saturating_add_signed(by).min(pages.saturating_sub(1)));
            (pages > by.unsigned_abs()).then(|| Button::command(key, to).enabled_if(to != self))
        };
        let leaps: Vec<Button> = LEAPS.into_iter().filter_map(leap).collect();
        let mut controls = vec![text("p", "quiet", words.get(place))];
        controls.extend((!leaps.is_empty()).then(|| widgets::buttons("answers", words, &leaps)));
        controls
    }
}
