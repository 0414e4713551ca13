//! A WebSocket that reconnects by itself, for as long as the component that made it lives.

mod link;

use std::rc::Rc;
use std::time::Duration;

use leptos::{ev, prelude::*};
pub use link::Stake;
use serde::Serialize;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{CloseEvent, Event, MessageEvent, WebSocket};

use self::link::Link;
use crate::backoff::Backoff;
use crate::browser::scope::{self, Timer};
use crate::browser::time;

/// Every socket of the protocol takes this, and answers with `pong`.
const PING: &str = r#"{"type":"ping"}"#;
/// A socket whose pong takes longer is dead, whatever the browser thinks.
const PONG_WITHIN: Duration = Duration::from_secs(4);
/// Longer, since connecting takes several round trips.
const CONNECT_WITHIN: Duration = Duration::from_secs(10);
/// Short enough that a game with a clock loses little to a server's restart.
const RETRIES: Backoff = Backoff::new(Duration::from_millis(250), Duration::from_secs(4));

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
    /// The one thing that is being waited for: the greeting, a pong, or the next attempt.
    timer: Timer,
}

struct Inner {
    /// `None` while no connection is wanted.
    path: Option<String>,
    current: Option<WebSocket>,
    link: Link,
    backoff: Backoff,
    listener: Option<Closure<dyn Fn(Event)>>,
    owner: Rc<dyn Fn(SocketEvent)>,
}

impl Socket {
    /// A socket that is not connected yet. While nothing else is sent, it pings every `heartbeat`.
    pub fn new(heartbeat: Duration) -> Self {
        let inner = StoredValue::new_local(Inner {
            path: None,
            current: None,
            link: Link::default(),
            backoff: RETRIES,
            listener: None,
            owner: Rc::new(drop),
        });
        let socket = Self { inner, timer: Timer::new() };
        inner.write_value().listener = Some(Closure::new(move |event| socket.hear(event)));
        scope::every(heartbeat, move || socket.probe());
        scope::listen(ev::online, move |_| socket.reconnect());
        scope::listen(ev::offline, move |_| socket.reconnect());
        scope::listen(ev::pagehide, move |_| socket.pause());
        scope::listen(ev::pageshow, move |event| {
            if event.persisted() {
                socket.reconnect();
            }
        });
        scope::listen(ev::visibilitychange, move |_| match socket.is_ready() {
            _ if time::page_is_hidden() => {}
            true => socket.probe(),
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

    /// Starts a new connection now. The server reads the cookie only then.
    pub fn reconnect(self) {
        self.pause();
        let Some(path) = self.inner.read_value().path.clone() else { return };
        let origin = window().location().origin().unwrap_or_default();
        let Ok(socket) = WebSocket::new(&(origin.replacen("http", "ws", 1) + &path)) else {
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
        self.hang_up();
        let stake = self.inner.write_value().link.end();
        self.tell(SocketEvent::Ended(stake));
    }

    /// Disconnects until the next [`Socket::connect`].
    pub fn stop(self) {
        self.inner.write_value().path = None;
        self.pause();
    }

    /// The owner calls this once the server has said all that must come before anything is sent.
    pub fn set_ready(self) {
        self.timer.cancel();
        self.inner.write_value().link.set_ready();
    }

    /// The owner calls this for each `pong`.
    pub fn ponged(self) {
        self.timer.cancel();
        if self.inner.write_value().link.ponged() {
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

    fn is_ready(self) -> bool {
        self.inner.read_value().link.is_ready()
    }

    fn probe(self) {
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
        self.timer.start(PONG_WITHIN, move || self.fail(None));
    }

    /// A write that fails is found out by the missing pong.
    fn write(self, json: &str) {
        if let Some(socket) = &self.inner.read_value().current {
            _ = socket.send_with_str(json);
        }
    }

    fn hear(self, event: Event) {
        match event.type_().as_str() {
            "open" => self.tell(SocketEvent::Opened),
            "message" => {
                self.inner.write_value().backoff.reset();
                if let Some(text) = event.unchecked_into::<MessageEvent>().data().as_string() {
                    self.tell(SocketEvent::Frame(text));
                }
            }
            _ => self.fail(Some(event.unchecked_into::<CloseEvent>().code())),
        }
    }

    fn fail(self, close_code: Option<u16>) {
        self.pause();
        let delay = self.inner.write_value().backoff.after_failure(js_sys::Math::random());
        self.timer.start(delay, move || self.reconnect());
        self.tell(SocketEvent::Failed(close_code));
    }

    fn hang_up(self) {
        self.timer.cancel();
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
