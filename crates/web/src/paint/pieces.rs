//! What the coins and the men look like.

use std::f64::consts::TAU;

use draughts_app::board::Metal;
use draughts_app::presentation::Presentation;
use draughts_app::words::names;
use draughts_core::{Piece, Variant};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Pen, Path2d};

use super::font::set_font;

/// A piece's radius, as a share of its square.
const RADIUS: f64 = 0.405;
/// Pieces are drawn in units in which their radius is this.
const UNITS: f64 = 100.0;
const CROWN: &str = "M-44 22-52-28-24-4 0-40 24-4 52-28 44 22zM-44 29h88v11h-88z";
const MILLED_NOTCHES: f64 = 44.0;

/// Paints a piece in the middle of a square of `size` pixels.
pub fn paint(pen: &Pen, size: f64, variant: Variant, piece: Piece) -> Result<(), JsValue> {
    let metal = Metal::new(variant, piece.color);
    let scale = size * RADIUS / UNITS;
    pen.save();
    pen.set_transform(scale, 0.0, 0.0, scale, size / 2.0, size * 0.488)?;
    body(pen, metal, size)?;
    let face = if variant.has_coins() { coin_face } else { turned_face };
    face(pen, metal, piece)?;
    pen.restore();
    Ok(())
}

fn circle(pen: &Pen, y: f64, radius: f64) -> Result<(), JsValue> {
    pen.begin_path();
    pen.arc(0.0, y, radius, 0.0, TAU)
}

fn ring(
    pen: &Pen,
    y: f64,
    radius: f64,
    width: f64,
    colour: &str,
    opacity: f64,
) -> Result<(), JsValue> {
    circle(pen, y, radius)?;
    pen.set_line_width(width);
    pen.set_stroke_style_str(colour);
    pen.set_global_alpha(opacity);
    pen.stroke();
    pen.set_global_alpha(1.0);
    Ok(())
}

/// The edge with its shadow, and over it the face, lit from the top left.
fn body(pen: &Pen, metal: Metal, size: f64) -> Result<(), JsValue> {
    pen.set_shadow_color("#00000073");
    pen.set_shadow_blur(size * 0.045);
    pen.set_shadow_offset_y(size * 0.022);
    pen.set_fill_style_str(metal.rim);
    circle(pen, 8.0, UNITS - 1.0)?;
    pen.fill();
    pen.set_shadow_color("transparent");
    let light = pen.create_radial_gradient(-40.0, -55.0, 0.0, -15.0, -20.0, 125.0)?;
    light.add_color_stop(0.0, metal.shine)?;
    light.add_color_stop(0.7, metal.face)?;
    pen.set_fill_style_canvas_gradient(&light);
    circle(pen, 0.0, UNITS)?;
    pen.fill();
    ring(pen, 0.0, UNITS - 2.5, 5.0, metal.outline, 1.0)
}

fn coin_face(pen: &Pen, metal: Metal, piece: Piece) -> Result<(), JsValue> {
    let notch = JsValue::from(TAU * 88.0 / MILLED_NOTCHES / 2.0);
    pen.set_line_dash(&Array::of2(&notch, &notch))?;
    ring(pen, 0.0, 88.0, 11.0, metal.rim, 0.6)?;
    pen.set_line_dash(&Array::new())?;
    ring(pen, 2.5, 74.0, 3.0, metal.shine, 0.7)?;
    ring(pen, 0.0, 74.0, 3.5, metal.rim, 0.85)?;
    let numeral = names::numeral(piece.color);
    let (height, baseline) = match (piece.king, numeral.len()) {
        (true, _) => (60.0, 56.0),
        (false, 1) => (112.0, 40.0),
        (false, _) => (90.0, 32.0),
    };
    set_font(pen, 800, height);
    pen.set_text_align("center");
    pen.set_text_baseline("alphabetic");
    // A light copy just below makes the mark look struck into the metal.
    for (colour, drop) in [(metal.shine, 3.0), (metal.ink, 0.0)] {
        pen.set_fill_style_str(colour);
        pen.fill_text_with_max_width(&numeral, 0.0, baseline + drop, 118.0)?;
        if piece.king {
            crown(pen, drop - 29.0, 0.82)?;
        }
    }
    Ok(())
}

fn turned_face(pen: &Pen, metal: Metal, piece: Piece) -> Result<(), JsValue> {
    for &radius in if piece.king { &[78.0][..] } else { &[72.0, 46.0] } {
        ring(pen, 3.0, radius, 3.0, metal.shine, 0.9)?;
        ring(pen, 0.0, radius, 4.0, if piece.king { metal.ink } else { metal.rim }, 0.8)?;
    }
    pen.set_fill_style_str(metal.ink);
    if piece.king { crown(pen, -3.0, 1.0) } else { Ok(()) }
}

fn crown(pen: &Pen, y: f64, scale: f64) -> Result<(), JsValue> {
    pen.save();
    pen.transform(scale, 0.0, 0.0, scale, 0.0, y)?;
    pen.fill_with_path_2d(&Path2d::new_with_path_string(CROWN)?);
    pen.restore();
    Ok(())
}
