//! Running the engine's service in slices, with the event loop free between them.

use std::cell::RefCell;
use std::rc::Rc;

use draughts_engine::{DataName, Output, Service};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;

use crate::clock::Performance;

/// The channel of questions and answers. Any other channel is the name of a file.
pub const MESSAGES: &str = "";
/// After an answer the page moves a piece, which work on the endgame tables would compete with.
const REST_MS: u32 = 500;

/// Dropping it stops the work.
pub struct Runner {
    service: RefCell<Service>,
    /// What has come since the last slice. On the page it comes in the task of a tap.
    inbox: RefCell<Vec<(String, Option<Uint8Array>)>>,
    slice_ms: f64,
    next_slice: RefCell<Option<Timeout>>,
    send: fn(&str, Uint8Array),
}

impl Runner {
    pub fn start(service: Service, slice_ms: f64, send: fn(&str, Uint8Array)) -> Rc<Runner> {
        let runner = Rc::new(Runner {
            service: RefCell::new(service),
            inbox: RefCell::default(),
            slice_ms,
            next_slice: RefCell::default(),
            send,
        });
        runner.carry_on(0);
        runner
    }

    pub fn receive(self: &Rc<Self>, channel: &str, bytes: Option<Uint8Array>) {
        self.inbox.borrow_mut().push((channel.to_owned(), bytes));
        self.carry_on(0);
    }

    fn carry_on(self: &Rc<Self>, delay_ms: u32) {
        let runner = Rc::downgrade(self);
        let slice = move || runner.upgrade().iter().for_each(Runner::work);
        self.next_slice.replace(Some(Timeout::new(delay_ms, slice)));
    }

    fn work(self: &Rc<Self>) {
        let mut service = self.service.borrow_mut();
        let (inbox, was_asked) = (self.inbox.take(), service.has_questions());
        if inbox.is_empty() {
            service.work(self.slice_ms, &Performance);
        }
        for (channel, bytes) in inbox {
            let bytes = bytes.map(|bytes| bytes.to_vec());
            match channel.as_str() {
                MESSAGES => service.receive(&bytes.unwrap_or_default()),
                file => DataName::from_file_name(file)
                    .into_iter()
                    .for_each(|name| service.supply(name, bytes.as_deref())),
            }
        }
        let (outputs, has_work) = (service.take_outputs(), service.has_work());
        let answered = was_asked && !service.has_questions();
        drop(service);
        if has_work {
            self.carry_on(if answered { REST_MS } else { 0 });
        }
        for output in outputs {
            match output {
                Output::Message(bytes) => (self.send)(MESSAGES, bytes[..].into()),
                Output::Keep { name, bytes } => (self.send)(&name.file_name(), bytes[..].into()),
            }
        }
    }
}
