//! A long list of games, a page at a time.

use std::ops::Range;

use super::node::{Node, text};
use super::panel::Button;
use super::widgets;
use crate::words::{Key, Words, key};

/// A far leap keeps thousands of games within reach.
const FAR: usize = 500;

/// It is also the command that turns to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Page {
    /// Counted from zero.
    pub index: usize,
    size: usize,
}

impl Page {
    pub fn first(size: usize) -> Page {
        Page { index: 0, size }
    }

    /// Which of `count` games are on it.
    pub fn range(self, count: usize) -> Range<usize> {
        self.index * self.size..count.min((self.index + 1) * self.size)
    }

    /// Its place in the list, and the buttons to the other pages.
    pub fn controls(self, words: Words, count: usize) -> Vec<Node> {
        let (shown, pages) = (self.range(count), count.div_ceil(self.size));
        let place = key::FilePlace { first: &(shown.start + 1), last: &shown.end, count: &count };
        let leap = |(key, by): (Key, isize)| {
            let to = Page {
                index: self.index.saturating_add_signed(by).min(pages.saturating_sub(1)),
                ..self
            };
            (pages > by.unsigned_abs()).then(|| Button::command(key, to).enabled_if(to != self))
        };
        let far = (FAR / self.size) as isize;
        let leaps = [
            (key::DO_FAR_BACK, -far),
            (key::DO_PREVIOUS, -1),
            (key::DO_NEXT, 1),
            (key::DO_FAR_AHEAD, far),
        ];
        let leaps: Vec<Button> = leaps.into_iter().filter_map(leap).collect();
        let mut controls = vec![text("p", "quiet", words.get(place))];
        controls.extend((!leaps.is_empty()).then(|| widgets::buttons("answers", words, &leaps)));
        controls
    }
}
