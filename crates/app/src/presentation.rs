//! How the two games differ in the way that they are shown. Their rules are core's.

use draughts_core::Variant;

pub trait Presentation {
    /// The pieces are coins marked 5 and 10, on slate; otherwise they are turned men, on wood.
    fn has_coins(self) -> bool;
    /// The human's side is at the bottom; otherwise the first mover's always is.
    fn faces_the_player(self) -> bool;
    /// Its players go by square numbers, so they show unless a setting hides them.
    fn goes_by_numbers(self) -> bool;
}

impl Presentation for Variant {
    fn has_coins(self) -> bool {
        self == Variant::English
    }

    fn faces_the_player(self) -> bool {
        self == Variant::International
    }

    fn goes_by_numbers(self) -> bool {
        self == Variant::International
    }
}
