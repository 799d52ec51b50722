//! Standard input, read on a thread of its own so that a search can hear `stop`.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{BufRead, Write, stdin, stdout};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use draughts_core::search::Clock;

use super::protocol::Message;
use crate::clock::WallClock;

pub struct Inbox {
    lines: Receiver<Message>,
    /// Commands that came during a search and wait for its end.
    deferred: RefCell<VecDeque<Message>>,
}

impl Inbox {
    pub fn open() -> Inbox {
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            let mut lines = stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(Message::parse(&String::from_utf8_lossy(&line))))
        });
        Inbox { lines, deferred: RefCell::default() }
    }

    /// The next command, or `None` at the end of the input.
    pub fn next(&self) -> Option<Message> {
        let deferred = self.deferred.borrow_mut().pop_front();
        deferred.or_else(|| self.lines.recv().ok())
    }

    /// Whether another search waits its turn, so that further commands are meant for that one.
    fn search_is_queued(&self) -> bool {
        self.deferred.borrow().iter().any(|message| message.command == "go")
    }
}

/// One search's clock, which also listens for the commands that bear on it.
pub struct Watch<'a> {
    inbox: &'a Inbox,
    clock: WallClock,
    /// The time allowed, counted from the start or from `ponder-hit`.
    millis: Option<u32>,
    since: Cell<f64>,
    pondering: Cell<bool>,
    unlimited: bool,
    stopped: Cell<bool>,
}

impl<'a> Watch<'a> {
    pub fn new(inbox: &'a Inbox, millis: Option<u32>, pondering: bool, unlimited: bool) -> Self {
        let (since, stopped) = Default::default();
        let (clock, pondering) = (WallClock::start(), Cell::new(pondering));
        let watch = Watch { inbox, clock, millis, since, pondering, unlimited, stopped };
        watch.listen();
        watch
    }

    fn is_open_ended(&self) -> bool {
        !self.stopped.get() && (self.pondering.get() || self.unlimited)
    }

    /// An open-ended search keeps its answer until the client asks for it.
    pub fn wait_for_release(&self) {
        while self.is_open_ended() {
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.listen();
        }
    }

    fn listen(&self) {
        while !self.stopped.get() {
            let heard = if self.inbox.search_is_queued() {
                Err(TryRecvError::Disconnected)
            } else {
                self.inbox.lines.try_recv()
            };
            match heard {
                Ok(message) => self.hear(message),
                Err(TryRecvError::Empty) => return,
                // Nothing more can come to end an open-ended search.
                Err(TryRecvError::Disconnected) => return self.stopped.set(self.is_open_ended()),
            }
        }
    }

    fn hear(&self, message: Message) {
        match message.command.as_str() {
            "ping" => self.stopped.set(writeln!(stdout(), "pong").is_err()),
            "stop" => self.stopped.set(true),
            "ponder-hit" if self.pondering.replace(false) => self.since.set(self.now_ms()),
            command => {
                self.stopped.set(command == "quit");
                self.inbox.deferred.borrow_mut().push_back(message);
            }
        }
    }
}

impl Clock for Watch<'_> {
    fn now_ms(&self) -> f64 {
        self.clock.now_ms()
    }

    fn stop_requested(&self) -> bool {
        self.listen();
        let spent = |millis: u32| self.now_ms() - self.since.get() >= f64::from(millis);
        self.stopped.get() || (!self.pondering.get() && self.millis.is_some_and(spent))
    }
}
