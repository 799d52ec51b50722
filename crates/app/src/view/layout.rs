//! Choosing among the arrangements that the stylesheets have.

use crate::event::Surroundings;

/// Below this shape there is no room for a panel beside the board.
const WIDE_RATIO: f64 = 1.12;
/// In a large frame style.css sets the text to this share of the shorter side.
const LARGE_FRAME_TEXT_SHARE: f64 = 0.0185;

/// In portrait the board spans the width, and the bars make do with the height that is left.
pub fn name(frame: &Surroundings) -> &'static str {
    let line = frame.text_size.max(frame.width.min(frame.height) * LARGE_FRAME_TEXT_SHARE);
    let spare_lines = (frame.height - frame.width) / line;
    match spare_lines {
        _ if frame.width >= frame.height * WIDE_RATIO => "wide",
        25.0.. => "tall",
        21.0.. => "roomy",
        14.5.. => "snug",
        _ => "tight",
    }
}

/// Whether the frame is so small for its text that the page must scroll rather than clip it.
pub fn must_scroll(frame: &Surroundings) -> bool {
    let (least_across, least_down) =
        if name(frame) == "wide" { (26.0, 17.5) } else { (18.0, 21.0) };
    frame.width < least_across * frame.text_size || frame.height < least_down * frame.text_size
}
