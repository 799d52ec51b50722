//! The worker's side of the link. A message is an array of a channel and its bytes.

use std::cell::RefCell;

use draughts_engine::Service;
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

use crate::runner::Runner;

/// Long enough that the pauses cost the search little, and short enough to cancel it promptly.
const SLICE_MS: f64 = 120.0;

thread_local! {
    static LISTENER: RefCell<Option<EventListener>> = const { RefCell::new(None) };
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn serve() {
    let runner = Runner::start(Service::default(), SLICE_MS, |channel, bytes| {
        let (message, handed_over) = pack(channel, Some(bytes));
        let _ = scope().post_message_with_transfer(&message, &handed_over);
    });
    LISTENER.set(Some(EventListener::new(&scope(), "message", move |event| {
        if let Some((channel, bytes)) = unpack(event) {
            runner.receive(&channel, bytes);
        }
    })));
}

/// A message, and the buffer that goes with it without being copied.
pub fn pack(channel: &str, bytes: Option<Uint8Array>) -> (Array, Array) {
    let handed_over = bytes.iter().map(|bytes| JsValue::from(bytes.buffer())).collect();
    (Array::of2(&channel.into(), &bytes.into()), handed_over)
}

pub fn unpack(event: &Event) -> Option<(String, Option<Uint8Array>)> {
    let message: Array = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
    Some((message.get(0).as_string()?, message.get(1).dyn_into().ok()))
}
