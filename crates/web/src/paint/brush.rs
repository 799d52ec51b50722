//! Discs, rings and gradients about the origin, for whatever is round.

use std::f64::consts::TAU;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Pen;

pub fn circle(pen: &Pen, y: f64, radius: f64) {
    pen.begin_path();
    // Only a negative radius is refused.
    let _ = pen.arc(0.0, y, radius, 0.0, TAU);
}

/// Sets the stroke. The opacity holds for fills too, until it is set again.
pub fn nib(pen: &Pen, width: f64, colour: &str, opacity: f64) {
    pen.set_line_width(width);
    pen.set_stroke_style_str(colour);
    pen.set_global_alpha(opacity);
}

/// A disc lit from the top left, where it has the first colour.
pub fn disc(pen: &Pen, y: f64, radius: f64, lit: &str, shaded: &str) -> Result<(), JsValue> {
    let light = pen.create_linear_gradient(-50.0, -80.0, 50.0, 80.0);
    light.add_color_stop(0.0, lit)?;
    light.add_color_stop(1.0, shaded)?;
    pen.set_fill_style_canvas_gradient(&light);
    circle(pen, y, radius);
    pen.fill();
    Ok(())
}

pub fn ring(pen: &Pen, y: f64, radius: f64, width: f64, colour: &str, opacity: f64) {
    circle(pen, y, radius);
    nib(pen, width, colour, opacity);
    pen.stroke();
    pen.set_global_alpha(1.0);
}

/// A ring of `count` notches.
pub fn milling(
    pen: &Pen,
    radius: f64,
    width: f64,
    count: f64,
    colour: &str,
) -> Result<(), JsValue> {
    let step = TAU * radius / count;
    pen.set_line_dash(&Array::of2(&(step * 0.38).into(), &(step * 0.62).into()))?;
    ring(pen, 0.0, radius, width, colour, 0.7);
    pen.set_line_dash(&Array::new())
}
