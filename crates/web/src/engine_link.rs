//! The page's connection to the engine, wherever that runs. A message either way is an array of a
//! channel and its bytes.

use std::cell::OnceCell;
use std::rc::{Rc, Weak};

use draughts_app::Event;
use draughts_engine::DataName;
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::MessageEvent;

use crate::host::{EnginePort, Host, bytes_of};
use crate::inbox;

/// The channel of questions and answers. Any other channel is the name of a file.
const MESSAGES: &str = "";

/// Dropping it ends the engine, even one that is still on its way.
pub struct EngineLink {
    host: Host,
    connection: Rc<OnceCell<Connection>>,
}

impl EngineLink {
    pub fn start(host: &Host, in_worker: bool) -> EngineLink {
        let link = EngineLink { host: host.clone(), connection: Rc::default() };
        spawn_local(connect(host.clone(), in_worker, Rc::downgrade(&link.connection)));
        link
    }

    pub fn send(&self, message: &[u8]) {
        self.connection.get().inspect(|it| it.post(MESSAGES, Some(message.into())));
    }

    pub fn fetch(&self, name: DataName) {
        self.supply(name, async |host, file| host.asset(file).await);
    }

    pub fn recall(&self, name: DataName) {
        self.supply(name, async |host, file| host.recall(file).await);
    }

    /// The file is passed on without entering the page's wasm.
    fn supply(
        &self,
        name: DataName,
        read: impl AsyncFnOnce(&Host, &str) -> Result<JsValue, JsValue> + 'static,
    ) {
        let (host, connection) = (self.host.clone(), Rc::downgrade(&self.connection));
        spawn_local(async move {
            let file = name.file_name();
            let bytes = bytes_of(read(&host, &file).await);
            if let Some(connection) = connection.upgrade() {
                connection.get().inspect(|it| it.post(&file, bytes));
            }
        });
    }
}

async fn connect(host: Host, in_worker: bool, slot: Weak<OnceCell<Connection>>) {
    let port = host.start_engine(in_worker).await;
    let connection = port.map(|port| Connection::open(port.unchecked_into(), host));
    let Some(slot) = slot.upgrade() else { return };
    inbox::send(match connection {
        Ok(connection) => {
            slot.get_or_init(|| connection);
            Event::EngineStarted
        }
        Err(_) => Event::EngineMissing,
    });
}

struct Connection {
    port: EnginePort,
    _listeners: [EventListener; 2],
}

impl Connection {
    fn open(port: EnginePort, host: Host) -> Connection {
        let on_message = EventListener::new(&port, "message", move |event| {
            let Some((channel, bytes)) = unpack(event) else { return };
            match channel.as_str() {
                MESSAGES => inbox::send(Event::Engine(bytes.to_vec())),
                file => host.keep(file, &bytes),
            }
        });
        let on_error = EventListener::new(&port, "error", |_| inbox::send(Event::EngineDied));
        Connection { port, _listeners: [on_message, on_error] }
    }

    fn post(&self, channel: &str, bytes: Option<Uint8Array>) {
        let handed_over = bytes.iter().map(|bytes| JsValue::from(bytes.buffer())).collect();
        self.port.post_message(&Array::of2(&channel.into(), &bytes.into()), &handed_over);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.port.terminate();
    }
}

fn unpack(event: &web_sys::Event) -> Option<(String, Uint8Array)> {
    let message: Array = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
    Some((message.get(0).as_string()?, message.get(1).dyn_into().ok()?))
}
