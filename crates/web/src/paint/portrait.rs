//! An animal in relief on a milled coin.

use draughts_app::portraits::{Alloy, Shape, Tool};
use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Pen, Path2d};

use super::brush::{disc, milling, nib};

#[wasm_bindgen]
extern "C" {
    /// web-sys asks for an `SVGMatrix` here, where browsers take any object.
    type Joinable;

    #[wasm_bindgen(method, js_name = addPath)]
    fn add_path(this: &Joinable, path: &Path2d, matrix: &JsValue);
}

/// Fills a square of `size` pixels.
pub fn paint(pen: &Pen, size: f64, alloy: &Alloy, shapes: &[Shape]) -> Result<(), JsValue> {
    let &[white, light, face, shade, ink, field] = alloy;
    // The coin is 200 across, and its edge shows for 6 below.
    let scale = size / 208.0;
    pen.save();
    pen.set_transform(scale, 0.0, 0.0, scale, size / 2.0, 101.0 * scale)?;
    disc(pen, 6.0, 100.0, shade, field)?;
    disc(pen, 0.0, 100.0, light, face)?;
    milling(pen, 95.0, 8.0, 60.0, shade)?;
    disc(pen, 0.0, 88.0, face, white)?;
    disc(pen, 0.0, 85.0, ink, shade)?;
    disc(pen, 1.0, 83.0, shade, field)?;
    pen.set_line_cap("round");
    pen.set_line_join("round");
    let mirror = JSON::parse(r#"{"a":-1}"#)?;
    let mut raised = Path2d::new_with_path_string("")?;
    for shape in shapes {
        let path = Path2d::new_with_path_string(&shape.path)?;
        if shape.mirrored {
            let half = Path2d::new_with_path_string(&shape.path)?;
            path.unchecked_ref::<Joinable>().add_path(&half, &mirror);
        }
        pen.save();
        let colour = alloy[shape.shade];
        match shape.tool {
            Tool::Raise => {
                shadow(pen, &path, ink)?;
                surface(pen, &path, &path, colour, alloy)?;
                raised = path;
            }
            Tool::Inlay => {
                pen.clip_with_path_2d(&raised);
                surface(pen, &path, &raised, colour, alloy)?;
            }
            Tool::Fill => {
                pen.set_fill_style_str(colour);
                pen.fill_with_path_2d(&path);
            }
            Tool::Line(width) => {
                nib(pen, width.into(), colour, 1.0);
                pen.stroke_with_path(&path);
            }
        }
        pen.restore();
    }
    pen.restore();
    Ok(())
}

/// What a raised shape casts on those beneath it, and the line round it.
fn shadow(pen: &Pen, path: &Path2d, ink: &str) -> Result<(), JsValue> {
    pen.translate(1.5, 4.0)?;
    pen.set_global_alpha(0.35);
    pen.set_fill_style_str(ink);
    pen.fill_with_path_2d(path);
    pen.translate(-1.5, -4.0)?;
    nib(pen, 4.0, ink, 0.9);
    pen.stroke_with_path(path);
    pen.set_global_alpha(1.0);
    Ok(())
}

/// Fills `path`, and bevels it where it meets `edge`: lit above, shaded below.
fn surface(
    pen: &Pen,
    path: &Path2d,
    edge: &Path2d,
    colour: &str,
    &[white, _, _, shade, ..]: &Alloy,
) -> Result<(), JsValue> {
    pen.set_fill_style_str(colour);
    pen.fill_with_path_2d(path);
    pen.clip_with_path_2d(path);
    pen.translate(1.0, 1.3)?;
    nib(pen, 3.0, white, 0.65);
    pen.stroke_with_path(edge);
    pen.translate(-2.5, -4.0)?;
    nib(pen, 7.0, shade, 0.38);
    pen.stroke_with_path(edge);
    Ok(())
}
