//! The drawings of the ladder's animals, which load on demand. docs/looks.md gives their format.

use std::rc::Rc;

use draughts_core::coach::Rank;

pub const PORTRAITS_FILE: &str = "portraits.txt";
const SHADES: [&str; 5] = ["white", "light", "face", "shade", "ink"];

/// A coin's colours as CSS writes them: the five shades, lightest first, and the field behind the animal.
pub type Alloy = [&'static str; 6];

const COPPER: Alloy = ["#fff1e2", "#fbc9a0", "#e8935a", "#a9542b", "#3d190b", "#652b14"];
const SILVER: Alloy = ["#ffffff", "#e2e8ef", "#b0bccb", "#6c7b90", "#1a222e", "#364358"];
const GOLD: Alloy = ["#fffae0", "#ffe08a", "#f2b632", "#b57612", "#3f2603", "#6b4006"];
pub(crate) const DULL: Alloy = ["#96a3b3", "#7b899b", "#616f83", "#445163", "#18202a", "#26303d"];

pub(crate) fn alloy(rank: Rank) -> Alloy {
    match rank.number() {
        ..=4 => COPPER,
        5..=8 => SILVER,
        _ => GOLD,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Stands out, with a shadow and a bevel.
    Raise,
    /// Colours a part of what was last raised.
    Inlay,
    Fill,
    /// A line of this width.
    Line(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub tool: Tool,
    /// An index into an [`Alloy`].
    pub shade: usize,
    /// Drawn with its mirror image.
    pub mirrored: bool,
    /// As SVG writes it, on a coin of radius 100.
    pub path: String,
}

/// Shared, so that two views that hold the same drawing are compared by its address.
pub type Drawing = Rc<Vec<Shape>>;

/// A drawing for each rank, weakest first, or nothing if any is missing or damaged.
pub(crate) fn read(bytes: &[u8]) -> Option<Vec<Drawing>> {
    let mut lines = str::from_utf8(bytes).ok()?.lines();
    let mut drawings = Vec::new();
    for rank in Rank::all() {
        lines.next().filter(|&name| name == rank.name())?;
        let shapes = lines.by_ref().take_while(|line| !line.is_empty()).map(shape);
        drawings.push(Rc::new(shapes.collect::<Option<_>>()?));
    }
    Some(drawings)
}

fn shape(line: &str) -> Option<Shape> {
    let (tool, rest) = line.split_once(' ')?;
    let (shade, rest) = rest.split_once(' ')?;
    let (copies, path) = rest.split_once(' ')?;
    Some(Shape {
        tool: match tool {
            "raise" => Tool::Raise,
            "inlay" => Tool::Inlay,
            "fill" => Tool::Fill,
            width => Tool::Line(width.parse().ok()?),
        },
        shade: SHADES.iter().position(|&name| name == shade)?,
        mirrored: ["one", "two"].iter().position(|&name| name == copies)? == 1,
        path: path.to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHIPPED: &str = include_str!("../../../web/data/portraits.txt");

    #[test]
    fn every_rank_has_a_drawing_of_its_own() {
        let drawings = read(SHIPPED.as_bytes()).unwrap();
        assert_eq!(drawings.len(), Rank::all().count());
        for (index, drawing) in drawings.iter().enumerate() {
            assert_eq!(drawing[0].tool, Tool::Raise, "an inlay needs something to lie in");
            assert!(!drawings[..index].contains(drawing));
        }
    }

    #[test]
    fn a_damaged_file_gives_no_drawings() {
        let swaps = [("fox", "cat"), ("raise", "rise"), (" ink ", " pink "), (" two ", " 2 ")];
        for (sound, damaged) in swaps {
            assert_eq!(read(SHIPPED.replace(sound, damaged).as_bytes()), None, "{damaged}");
        }
        for bytes in [&b""[..], b"\xff", b"<!doctype html>", &SHIPPED.as_bytes()[..4000]] {
            assert_eq!(read(bytes), None);
        }
    }
}
