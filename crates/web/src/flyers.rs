//! Aiming the taken pieces at their places in a stack, which only the laid-out page knows.

use wasm_bindgen::JsCast;
use web_sys::{Document, HtmlElement};

use crate::focus::find;

/// Tells effects.css how far each has to go. Called again, it follows a stack that has moved.
pub fn aim(document: &Document) {
    (0..).map_while(|order| aim_one(document, order)).for_each(drop);
}

fn aim_one(document: &Document, order: u32) -> Option<()> {
    let flyer: HtmlElement = find(document, &format!("[data-order='{order}']"))?.unchecked_into();
    let place: HtmlElement = find(document, &format!("[data-awaits='{order}']"))?.unchecked_into();
    let (from, to) = (flyer.get_bounding_client_rect(), place.get_bounding_client_rect());
    let growth = to.width() - from.width();
    let numbers = [
        ("--across", to.left() - from.left() + growth / 2.0),
        ("--down", to.top() - from.top() + growth / 2.0),
        ("--percent", 100.0 * to.width() / from.width()),
        ("--order", order.into()),
    ];
    // Whole numbers, since printing fractions would add kilobytes to the download.
    for (name, number) in numbers {
        flyer.style().set_property(name, &(number as i32).to_string()).ok()?;
    }
    place.style().set_property("--order", &order.to_string()).ok()
}
