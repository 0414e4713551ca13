//! The jobs that wait for the worker, and the one that it is on.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::JsValue;

use super::Update;
use super::thread::{Message, Thread};
use crate::browser::{scope, time};
use crate::text;

/// A busy worker reads no messages, so only ending it stops a search. A dropped job first gets this
/// long to finish, which saves most restarts.
const GRACE: Duration = Duration::from_millis(120);

/// A download for a job that was dropped may serve the next, and so is given this long.
const DOWNLOAD_GRACE_MS: f64 = 10_000.0;

type Listener = Box<dyn FnMut(Update<&str>)>;

struct Entry {
    id: u32,
    kind: &'static str,
    json: String,
    listener: RefCell<Listener>,
}

#[derive(Default)]
struct Queue {
    last_id: u32,
    /// The wanted jobs, the running one included.
    wanted: VecDeque<Rc<Entry>>,
    running: Option<u32>,
    /// The job whose weights are being downloaded, and since when.
    downloading: Option<(u32, f64)>,
    thread: Option<Thread>,
    is_ready: bool,
    compiled: Option<JsValue>,
}

// Listeners add and drop jobs, so none is called or dropped while this is borrowed.
thread_local!(static QUEUE: RefCell<Queue> = RefCell::default());

impl Queue {
    fn start_thread(&mut self) {
        self.thread.get_or_insert_with(|| Thread::start(self.compiled.as_ref(), hear));
    }

    fn end_thread(&mut self) {
        self.thread = None;
        self.is_ready = false;
        self.running = None;
        self.downloading = None;
    }

    fn advance(&mut self) {
        if let Some(next) = self.wanted.front() {
            let is_in_the_way =
                |(id, since): (u32, f64)| id != next.id && time::now() - since > DOWNLOAD_GRACE_MS;
            if self.downloading.is_some_and(is_in_the_way) {
                self.end_thread();
            }
            self.start_thread();
        }
        if let (Some(thread), Some(next)) = (&self.thread, self.wanted.front())
            && self.is_ready
            && self.running.is_none()
        {
            thread.send(next.kind, &next.json);
            self.running = Some(next.id);
        }
    }

    fn take(&mut self, id: u32) -> Option<Rc<Entry>> {
        self.wanted.remove(self.wanted.iter().position(|entry| entry.id == id)?)
    }

    /// Returns the job that the message is about, if it is still wanted.
    fn note(&mut self, message: &Message) -> Option<Rc<Entry>> {
        match message {
            Message::Ready(compiled) => {
                self.is_ready = true;
                self.downloading = None;
                self.compiled = Some(compiled.clone());
                None
            }
            Message::Reply(_) => {
                self.wanted.front().filter(|entry| Some(entry.id) == self.running).cloned()
            }
            Message::Done => self.running.take().and_then(|id| self.take(id)),
            // The job no longer counts as running, so dropping it does not end the download.
            Message::Downloading => {
                self.is_ready = false;
                self.downloading = self.running.take().map(|id| (id, time::now()));
                None
            }
            Message::Failed => {
                let id = self.running.or(self.downloading.map(|(id, _)| id));
                let id = id.or(self.wanted.front().map(|entry| entry.id));
                self.end_thread();
                self.take(id?)
            }
        }
    }
}

pub fn add(kind: &'static str, json: String, listener: Listener) -> u32 {
    QUEUE.with_borrow_mut(|queue| {
        queue.last_id += 1;
        let id = queue.last_id;
        let listener = RefCell::new(listener);
        queue.wanted.push_back(Rc::new(Entry { id, kind, json, listener }));
        queue.advance();
        id
    })
}

pub fn remove(id: u32) {
    let _entry = QUEUE.with_borrow_mut(|queue| queue.take(id));
    if QUEUE.with_borrow(|queue| queue.running == Some(id)) {
        scope::after_lasting(GRACE, move || stop_if_running(id));
    }
}

fn stop_if_running(id: u32) {
    QUEUE.with_borrow_mut(|queue| {
        if queue.running == Some(id) {
            queue.end_thread();
            queue.advance();
        }
    });
}

fn hear(message: Message) {
    if let Some(entry) = QUEUE.with_borrow_mut(|queue| queue.note(&message)) {
        entry.listener.borrow_mut()(match &message {
            Message::Reply(json) => Update::Reply(json),
            Message::Failed => Update::Failed(text::app::engine_failed()),
            Message::Ready(_) | Message::Downloading | Message::Done => Update::Done,
        });
    }
    QUEUE.with_borrow_mut(Queue::advance);
}
