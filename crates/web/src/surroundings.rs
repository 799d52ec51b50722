//! The frame's size and the player's system preferences, and watching them change.

use draughts_app::event::Surroundings;
use draughts_app::settings::Look;
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, MediaQueryList, ResizeObserver, Window};

use crate::inbox::{self, Input};

const LIGHT: &str = "(prefers-color-scheme: light)";
const MORE_CONTRAST: &str = "(prefers-contrast: more)";
const FORCED_COLOURS: &str = "(forced-colors: active)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

fn media(window: &Window, query: &str) -> Option<MediaQueryList> {
    window.match_media(query).ok()?
}

pub struct Watch {
    /// One line of text high, so that it changes with the text size.
    ruler: Element,
    root: Element,
    _on_resize: Closure<dyn FnMut()>,
    _listeners: Vec<EventListener>,
    /// Waits for the pixel ratio to stop being what it is now.
    ratio_listener: Option<EventListener>,
}

fn on_change(window: &Window, query: &str) -> Option<EventListener> {
    Some(EventListener::new(&*media(window, query)?, "change", |_| {
        inbox::enqueue(Input::Surroundings)
    }))
}

impl Watch {
    pub fn start(window: &Window, document: &Document, root: &Element) -> Result<Watch, JsValue> {
        let ruler = document.create_element("div")?;
        ruler.set_id("ruler");
        root.after_with_node_1(&ruler)?;
        let on_resize = Closure::<dyn FnMut()>::new(|| inbox::enqueue(Input::Surroundings));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())?;
        observer.observe(root);
        observer.observe(&ruler);
        let queries = [LIGHT, MORE_CONTRAST, FORCED_COLOURS, REDUCED_MOTION];
        let mut listeners: Vec<_> =
            queries.iter().filter_map(|query| on_change(window, query)).collect();
        listeners.push(EventListener::new(document, "fullscreenchange", |_| {
            inbox::enqueue(Input::Surroundings)
        }));
        Ok(Watch {
            ruler,
            root: root.clone(),
            _on_resize: on_resize,
            _listeners: listeners,
            ratio_listener: None,
        })
    }

    pub fn read(&mut self, window: &Window, document: &Document) -> Surroundings {
        let ratio = window.device_pixel_ratio();
        self.ratio_listener = on_change(window, &format!("(resolution: {ratio}dppx)"));
        let matches = |query| media(window, query).is_some_and(|list| list.matches());
        Surroundings {
            width: self.root.client_width().into(),
            height: self.root.client_height().into(),
            text_size: self.ruler.client_height().max(1).into(),
            system_look: match () {
                () if matches(MORE_CONTRAST) => Look::Contrast,
                () if matches(LIGHT) => Look::Light,
                () => Look::Dark,
            },
            forced_colours: matches(FORCED_COLOURS),
            reduced_motion: matches(REDUCED_MOTION),
            full_screen: document.fullscreen_element().is_some(),
            hidden: document.hidden(),
        }
    }
}
