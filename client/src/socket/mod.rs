//! A WebSocket that reconnects by itself, for as long as the component that made it lives.

mod attempts;
mod link;

use std::rc::Rc;
use std::time::Duration;

use leptos::{ev, prelude::*};
pub use link::Stake;
use serde::Serialize;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{CloseEvent, Event, MessageEvent, WebSocket};

use self::{attempts::Attempts, link::Link};
use crate::api;
use crate::browser::scope::{self, Tasks, Timer};
use crate::browser::time;

/// Every socket of the protocol takes this, and answers with `pong`.
const PING: &str = r#"{"type":"ping"}"#;
/// A socket whose pong or answer takes longer is dead, whatever the browser thinks.
pub const ANSWER_WITHIN: Duration = Duration::from_secs(4);
/// Longer, since connecting takes several round trips.
const CONNECT_WITHIN: Duration = Duration::from_secs(10);

/// What a socket tells its owner.
pub enum SocketEvent {
    /// The server has accepted the connection.
    Opened,
    /// A text frame.
    Frame(String),
    /// The connection is over, and this was not confirmed on it.
    Ended(Stake),
    /// The connection failed or could not be made, with this close code if the server gave one.
    /// Another attempt follows, unless the owner calls [`Socket::stop`].
    Failed(Option<u16>),
}

#[derive(Clone, Copy)]
pub struct Socket {
    inner: StoredValue<Inner, LocalStorage>,
    /// The one thing that is being waited for: a probe, the greeting, a pong or an answer, the
    /// next heartbeat, or the next attempt.
    timer: Timer,
    tasks: Tasks,
}

struct Inner {
    /// `None` while no connection is wanted.
    path: Option<String>,
    /// Whether no connection is wanted until the page is shown again.
    is_paused: bool,
    heartbeat: Duration,
    current: Option<WebSocket>,
    link: Link,
    attempts: Attempts,
    listener: Option<Closure<dyn Fn(Event)>>,
    owner: Rc<dyn Fn(SocketEvent)>,
}

impl Socket {
    /// A socket that is not connected yet. It pings after `heartbeat` of silence.
    pub fn new(heartbeat: Duration) -> Self {
        let inner = StoredValue::new_local(Inner {
            path: None,
            is_paused: false,
            heartbeat,
            current: None,
            link: Link::default(),
            attempts: Attempts::new(),
            listener: None,
            owner: Rc::new(drop),
        });
        let socket = Self { inner, timer: Timer::new(), tasks: Tasks::new() };
        inner.write_value().listener = Some(Closure::new(move |event| socket.hear(event)));
        scope::listen(ev::online, move |_| socket.reconnect());
        scope::listen(ev::offline, move |_| socket.reconnect());
        scope::listen(ev::pagehide, move |_| socket.disconnect());
        scope::listen(ev::pageshow, move |event| {
            if event.persisted() {
                socket.reconnect();
            }
        });
        scope::listen(ev::visibilitychange, move |_| match socket.is_ready() {
            _ if time::page_is_hidden() => {}
            true => socket.check(),
            false => socket.reconnect(),
        });
        on_cleanup(move || socket.hang_up());
        socket
    }

    pub fn on_event(self, owner: impl Fn(SocketEvent) + 'static) {
        self.inner.write_value().owner = Rc::new(owner);
    }

    /// Connects to `path`, in place of any connection that there was.
    pub fn connect(self, path: String) {
        self.inner.write_value().path = Some(path);
        self.reconnect();
    }

    /// Starts a new connection now, unless paused. The server reads the cookie only then.
    pub fn reconnect(self) {
        if self.inner.read_value().is_paused && time::page_is_hidden() {
            return;
        }
        self.inner.write_value().is_paused = false;
        self.disconnect();
        let Some(path) = self.inner.read_value().path.clone() else { return };
        if self.inner.read_value().attempts.needs_probe() {
            self.probe_then_open(path);
        } else {
            self.open(&path);
        }
    }

    /// `/api/me` needs what a handshake needs: the proxy, the server, and its database.
    fn probe_then_open(self, path: String) {
        let attempt = self.inner.read_value().attempts.current();
        self.timer.start(CONNECT_WITHIN, move || self.fail(None));
        self.tasks.spawn(async move {
            let is_answered = api::me().await.is_ok();
            if self.inner.read_value().attempts.current() != attempt {
                return;
            }
            if is_answered { self.open(&path) } else { self.fail(None) }
        });
    }

    fn open(self, path: &str) {
        let origin = window().location().origin().unwrap_or_default();
        let Ok(socket) = WebSocket::new(&(origin.replacen("http", "ws", 1) + path)) else {
            return self.fail(None);
        };
        self.inner.update_value(|inner| {
            let listener =
                inner.listener.as_ref().map(|listener| listener.as_ref().unchecked_ref());
            socket.set_onopen(listener);
            socket.set_onmessage(listener);
            socket.set_onclose(listener);
            inner.current = Some(socket);
        });
        self.timer.start(CONNECT_WITHIN, move || self.fail(None));
    }

    /// Disconnects until the page is shown again.
    pub fn pause(self) {
        self.inner.write_value().is_paused = true;
        self.disconnect();
    }

    fn disconnect(self) {
        self.hang_up();
        let stake = self.inner.write_value().link.end();
        self.tell(SocketEvent::Ended(stake));
    }

    /// Disconnects until the next [`Socket::connect`].
    pub fn stop(self) {
        self.inner.write_value().path = None;
        self.disconnect();
    }

    /// The owner calls this once the server has said all that must come before anything is sent.
    pub fn set_ready(self) {
        self.inner.write_value().link.set_ready();
        self.plan_heartbeat();
    }

    /// It counts from the frame that is being handled, or else from the next.
    pub fn set_heartbeat(self, heartbeat: Duration) {
        self.inner.write_value().heartbeat = heartbeat;
    }

    /// The owner calls this for each `pong`.
    pub fn ponged(self) {
        if self.inner.write_value().link.ponged() {
            self.ping();
        }
    }

    /// The owner calls this for each frame that answers a [`Socket::request`].
    pub fn answered(self) {
        if self.inner.write_value().link.answered() {
            self.ping();
        }
    }

    /// Sends a message if the socket is ready, and reconnects unless the server confirms it.
    pub fn send(self, message: &impl Serialize, stake: Stake) {
        if let Ok(json) = serde_json::to_string(message)
            && self.is_ready()
        {
            self.write(&json);
            self.confirm(stake);
        }
    }

    /// The same for a message that the server always answers, which saves it the ping.
    pub fn request(self, message: &impl Serialize) {
        if let Ok(json) = serde_json::to_string(message)
            && self.is_ready()
        {
            self.write(&json);
            if self.inner.write_value().link.requested() {
                self.start_deadline();
            }
        }
    }

    fn is_ready(self) -> bool {
        self.inner.read_value().link.is_ready()
    }

    fn check(self) {
        if self.is_ready() {
            self.confirm(Stake::Nothing);
        }
    }

    fn confirm(self, stake: Stake) {
        if self.inner.write_value().link.sent(stake) {
            self.ping();
        }
    }

    fn ping(self) {
        self.write(PING);
        self.start_deadline();
    }

    fn start_deadline(self) {
        self.timer.start(ANSWER_WITHIN, move || self.fail(None));
    }

    /// Replaces the deadline once everything is confirmed. The owner may have gone by then.
    fn plan_heartbeat(self) {
        let idle = |inner: &Inner| inner.link.is_idle().then_some(inner.heartbeat);
        if let Some(heartbeat) = self.inner.try_with_value(idle).flatten() {
            self.timer.start(heartbeat, move || self.check());
        }
    }

    /// A write that fails is found out by the missing answer.
    fn write(self, json: &str) {
        if let Some(socket) = &self.inner.read_value().current {
            _ = socket.send_with_str(json);
        }
    }

    fn hear(self, event: Event) {
        match event.type_().as_str() {
            "open" => {
                self.inner.write_value().attempts.opened();
                self.tell(SocketEvent::Opened);
            }
            "message" => {
                self.inner.write_value().attempts.heard();
                if let Some(text) = event.unchecked_into::<MessageEvent>().data().as_string() {
                    self.tell(SocketEvent::Frame(text));
                }
                self.plan_heartbeat();
            }
            _ => self.fail(Some(event.unchecked_into::<CloseEvent>().code())),
        }
    }

    fn fail(self, close_code: Option<u16>) {
        let delay = self.inner.write_value().attempts.failed(js_sys::Math::random());
        self.disconnect();
        self.timer.start(delay, move || self.reconnect());
        self.tell(SocketEvent::Failed(close_code));
    }

    fn hang_up(self) {
        self.timer.cancel();
        self.inner.write_value().attempts.end();
        if let Some(socket) = self.inner.write_value().current.take() {
            socket.set_onopen(None);
            socket.set_onmessage(None);
            socket.set_onclose(None);
            _ = socket.close();
        }
    }

    fn tell(self, event: SocketEvent) {
        let owner = self.inner.read_value().owner.clone();
        untrack(|| owner(event));
    }
}
