//! The grain of wood, as dark lines on a clear ground.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Pen;

use super::brush::nib;

/// The side of the plank, in the units that it is drawn in.
pub const PLANK: f64 = 300.0;
const STAIN: &str = "#4a1d00";

/// Paints a plank from the origin, with its grain running across. It is the same every time.
pub fn paint(pen: &Pen) -> Result<(), JsValue> {
    let mut seed = 7_u32;
    let mut random = || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from(seed) / f64::from(u32::MAX)
    };
    // Each line bends nearly as the last did, so that they flow together like a tree's rings.
    let (mut bends, mut drifts) = ([0.0; 5], [0.0; 5]);
    let mut y = -40.0;
    while y < PLANK + 40.0 {
        for (bend, drift) in bends.iter_mut().zip(&mut drifts) {
            *drift = *drift * 0.85 + (random() - 0.5) * 1.6 - *bend * 0.012;
            *bend += *drift;
        }
        let [start, early, middle, late, end] = bends.map(|bend| bend + y);
        let slope = (late - middle) / 2.0;
        pen.begin_path();
        pen.move_to(0.0, start);
        pen.bezier_curve_to(50.0, early, 100.0, middle - slope, 150.0, middle);
        pen.bezier_curve_to(200.0, middle + slope, 250.0, late, PLANK, end);
        // A broad faint band, and a fine broken line along it.
        let depth = random();
        nib(pen, 3.0 + 12.0 * random(), STAIN, 0.07 * depth * depth);
        pen.stroke();
        let (line, gap) = (20.0 + 150.0 * random(), 30.0 * random());
        pen.set_line_dash(&Array::of2(&line.into(), &gap.into()))?;
        nib(pen, 0.4 + 0.9 * random(), STAIN, 0.05 + 0.2 * random() * random());
        pen.stroke();
        pen.set_line_dash(&Array::new())?;
        y += 1.0 + 3.5 * random();
    }
    Ok(())
}
