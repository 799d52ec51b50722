//! Choosing among the arrangements that the stylesheets have.

use crate::event::Surroundings;

/// Below this shape there is no room for a panel beside the board.
const WIDE_RATIO: f64 = 1.12;
/// In a large frame style.css sets the text to this share of the shorter side.
const LARGE_FRAME_TEXT_SHARE: f64 = 0.0185;
/// The lines of text that a wide frame needs beside a full board for the players to get a column.
const FLANKED_SPARE_LINES: f64 = 14.0;

fn line(frame: &Surroundings) -> f64 {
    frame.text_size.max(frame.width.min(frame.height) * LARGE_FRAME_TEXT_SHARE)
}

/// In portrait the board spans the width, and the bars make do with the height that is left.
pub fn name(frame: &Surroundings) -> &'static str {
    let spare_lines = (frame.height - frame.width) / line(frame);
    match spare_lines {
        _ if frame.width >= frame.height * WIDE_RATIO => "wide",
        25.0.. => "tall",
        21.0.. => "roomy",
        15.0.. => "snug",
        _ => "tight",
    }
}

/// Whether the players stand beside the board's two ends. Otherwise they are above and below it.
pub fn is_flanked(frame: &Surroundings) -> bool {
    frame.width - frame.height >= FLANKED_SPARE_LINES * line(frame) && !must_scroll(frame)
}

/// Whether a player's bar has the height of only one line.
pub fn is_slim(frame: &Surroundings, at_bottom: bool, under_result: bool) -> bool {
    match name(frame) {
        _ if must_scroll(frame) => false,
        "wide" => !is_flanked(frame),
        "tight" => at_bottom || under_result,
        "snug" => under_result,
        _ => false,
    }
}

/// Whether the frame is so small for its text that the page must scroll rather than clip it.
pub fn must_scroll(frame: &Surroundings) -> bool {
    let (least_across, least_down) =
        if name(frame) == "wide" { (26.0, 17.5) } else { (18.0, 21.0) };
    frame.width < least_across * frame.text_size || frame.height < least_down * frame.text_size
}
