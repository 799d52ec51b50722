//! Hot code is compiled once for each game, so that asking which rule holds costs nothing.

use super::Variant;

/// A game that is known at compile time.
pub(crate) trait Rules {
    const VARIANT: Variant;
}

pub(crate) struct English;

impl Rules for English {
    const VARIANT: Variant = Variant::English;
}

pub(crate) struct International;

impl Rules for International {
    const VARIANT: Variant = Variant::International;
}

/// `with_rules!(variant, R => body)` evaluates `body` with `R` as that variant's [`Rules`].
macro_rules! with_rules {
    ($variant:expr, $rules:ident => $body:expr) => {
        match $variant {
            $crate::rules::Variant::English => {
                type $rules = $crate::rules::specialise::English;
                $body
            }
            $crate::rules::Variant::International => {
                type $rules = $crate::rules::specialise::International;
                $body
            }
        }
    };
}
pub(crate) use with_rules;
