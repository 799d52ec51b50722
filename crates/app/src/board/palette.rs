//! The board's colours.

use draughts_core::{Color, Variant};

use super::scene::Tone;
use crate::settings::Look;

/// Colours as CSS writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub light_square: &'static str,
    pub dark_square: &'static str,
    pub last_move: &'static str,
    pub selected: &'static str,
    pub number: &'static str,
}

/// One side's pieces, from the lit top of the face down to the rim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metal {
    pub shine: &'static str,
    pub face: &'static str,
    pub rim: &'static str,
    /// The numeral and the crown.
    pub ink: &'static str,
    /// What sets the piece off from its square.
    pub outline: &'static str,
}

/// Drawn round every marker, so that it shows on light squares and on pieces too.
pub const MARKER_EDGE: &str = "#10161d";
/// The square under a piece that a rule points to in International, where a wash would be lost.
pub const RULE_ON_BROWN: &str = "#c2410c";

impl Palette {
    pub fn new(variant: Variant, look: Look) -> Palette {
        let [light_square, dark_square, last_move, selected, number] = match (variant, look) {
            (_, Look::Contrast) => ["#f2f2f2", "#000000", "#33405c", "#14532d", "#ffffff"],
            (Variant::English, _) => ["#d9cfb8", "#2b3a4a", "#3f5875", "#2f5d5a", "#b9c6d3"],
            (Variant::International, _) => ["#ead9b8", "#8b6240", "#66625f", "#56682f", "#fff6e4"],
        };
        Palette { light_square, dark_square, last_move, selected, number }
    }
}

impl Metal {
    pub fn new(variant: Variant, color: Color) -> Metal {
        let [shine, face, rim, ink, outline] = match (variant, color) {
            (Variant::English, Color::Black) => {
                ["#ffe9a3", "#f2bd3f", "#b9821a", "#553703", "#f2bd3f"]
            }
            (Variant::English, Color::White) => {
                ["#97f3e8", "#27bfb1", "#128378", "#043532", "#3fd2c4"]
            }
            (Variant::International, Color::White) => {
                ["#fffdf6", "#f1e8d2", "#bcae8c", "#7a5410", "#f7f0df"]
            }
            (Variant::International, Color::Black) => {
                ["#575d6b", "#262a33", "#0e1014", "#f2bd3f", "#e3d6bd"]
            }
        };
        Metal { shine, face, rim, ink, outline }
    }
}

impl Tone {
    pub fn colour(self, variant: Variant) -> &'static str {
        match (self, variant) {
            (Tone::Choice, _) => "#ffffff",
            (Tone::Rule, Variant::English) => "#ff9d4d",
            // The usual orange falls short of 3:1 on brown.
            (Tone::Rule, Variant::International) => "#ffc27d",
            (Tone::Advice, _) => "#a5e3ff",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::presentation::Presentation;

    fn luminance(colour: &str) -> f64 {
        let channel = |at: usize| {
            let value = f64::from(u8::from_str_radix(&colour[at..at + 2], 16).unwrap()) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5)
    }

    fn contrast(a: &str, b: &str) -> f64 {
        let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn pieces_and_markers_stand_out_three_to_one() {
        for variant in Variant::ALL {
            for look in [Look::Light, Look::Dark, Look::Contrast] {
                let palette = Palette::new(variant, look);
                let outlines = Color::ALL.map(|color| Metal::new(variant, color).outline);
                let markers =
                    [Tone::Choice, Tone::Rule, Tone::Advice].map(|tone| tone.colour(variant));
                let ruled = (!variant.has_coins()).then_some(RULE_ON_BROWN);
                let squares = [palette.dark_square, palette.last_move, palette.selected];
                for square in squares.into_iter().chain(ruled) {
                    for figure in outlines.iter().chain(&markers).chain([&palette.number]) {
                        assert!(contrast(figure, square) >= 3.0, "{figure} on {square}");
                    }
                }
                assert!(contrast(MARKER_EDGE, palette.light_square) >= 3.0);
            }
            for metal in Color::ALL.map(|color| Metal::new(variant, color)) {
                assert!(contrast(metal.ink, metal.face) >= 4.5, "{metal:?}");
            }
        }
    }
}
