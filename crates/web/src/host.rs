//! What the page's loader provides; web/host/types.d.ts describes it.

use std::cell::RefCell;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    pub fn address(this: &Host) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn embedded(this: &Host) -> bool;
    #[wasm_bindgen(method, catch, js_name = spawnWorker)]
    pub fn spawn_worker(this: &Host) -> Result<web_sys::Worker, JsValue>;
    #[wasm_bindgen(method)]
    pub fn asset(this: &Host, name: &str) -> Promise;
    #[wasm_bindgen(method)]
    pub fn recall(this: &Host, name: &str) -> Promise;
    #[wasm_bindgen(method)]
    pub fn keep(this: &Host, name: &str, bytes: &Uint8Array);
    #[wasm_bindgen(method)]
    pub fn emit(this: &Host, name: &str, detail: &str);
    #[wasm_bindgen(method)]
    fn fail(this: &Host, text: &str);
}

thread_local! {
    static PANIC_HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

pub fn report_panics_to(host: Host) {
    PANIC_HOST.set(Some(host));
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        PANIC_HOST.with_borrow(|host| host.iter().for_each(|host| host.fail(&panic.to_string())));
    }));
}

/// Calls `then` with a promise's value or its reason for failing.
pub fn when_settled(promise: Promise, then: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    fn spawn(promise: Promise, then: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
        wasm_bindgen_futures::spawn_local(async move { then(JsFuture::from(promise).await) });
    }
    spawn(promise, Box::new(then));
}

/// Calls `then` with the bytes that a promise gives, if it gives any.
pub fn when_loaded(promise: Promise, then: impl FnOnce(Option<Uint8Array>) + 'static) {
    when_settled(promise, |value| then(value.ok().and_then(|value| value.dyn_into().ok())));
}
