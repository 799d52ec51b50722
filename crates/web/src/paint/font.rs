//! The canvases' one typeface.

use web_sys::CanvasRenderingContext2d as Pen;

const FAMILIES: &str = "system-ui, -apple-system, \"Segoe UI\", Roboto, sans-serif";

pub fn set_font(pen: &Pen, weight: u32, size: f64) {
    pen.set_font(&format!("{weight} {}px {FAMILIES}", size.round()));
}
