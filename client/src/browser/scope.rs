//! Effects, listeners, timers and tasks that end with the component or effect that made them.
//!
//! `clippy.toml` forbids Leptos's own listeners, timers and tasks elsewhere: they would outlive a
//! page, and panic on its signals.
#![allow(clippy::disallowed_methods)]

use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use futures::future::LocalBoxFuture;
use leptos::{ev::EventDescriptor, prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::Event;

/// Listens to an event on the window.
pub fn listen<E: EventDescriptor>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    listen_by_name(&event.name(), Box::new(move |event| handler(event.unchecked_into())));
}

/// Hears an event before its target does, whatever page is shown by then.
pub fn intercept_lasting<E: EventDescriptor>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let handler: Box<dyn Fn(Event)> = Box::new(move |event| handler(event.unchecked_into()));
    let listener = Closure::wrap(handler).into_js_value();
    let use_capture = true;
    _ = window().add_event_listener_with_callback_and_bool(
        &event.name(),
        listener.unchecked_ref(),
        use_capture,
    );
}

/// The functions here take boxes, so that their code is in the download once.
fn listen_by_name(name: &str, handler: Box<dyn Fn(Event)>) {
    let listener = window_event_listener_untyped(name, handler);
    on_cleanup(move || listener.remove());
}

/// Leptos's `Effect::new`, with one copy of its code for all effects.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

/// An [`effect`] that is given what its last run returned.
pub fn effect_with_last<T: 'static>(mut run: impl FnMut(Option<T>) -> T + 'static) {
    let mut last = None;
    effect(move || last = Some(run(last.take())));
}

/// Has the calling effect or memo run again whenever `trigger` is notified.
///
/// `clippy.toml` forbids Leptos's `track`, which takes memos too. A memo that nobody reads is never
/// worked out, and so never changes. To depend on one, read it: `_ = memo.read()`.
pub fn rerun_on(trigger: &(impl Track + Notify)) {
    trigger.track();
}

/// Calls `tick` at an interval.
pub fn every(interval: Duration, tick: impl Fn() + 'static) {
    fn boxed(interval: Duration, tick: Box<dyn Fn()>) {
        if let Ok(handle) = set_interval_with_handle(tick, interval) {
            on_cleanup(move || handle.clear());
        }
    }
    boxed(interval, Box::new(tick));
}

/// Calls `then` after a delay. In an effect, the next run cancels it.
pub fn after(delay: Duration, then: impl FnOnce() + 'static) {
    Timer::new().start(delay, then);
}

/// Calls `then` before the next frame is drawn. In an effect, the next run cancels it.
pub fn next_frame(then: impl FnOnce() + 'static) {
    fn boxed(then: Box<dyn FnOnce()>) {
        if let Ok(handle) = request_animation_frame_with_handle(then) {
            on_cleanup(move || handle.cancel());
        }
    }
    boxed(Box::new(then));
}

/// One timeout at a time, which handlers and callbacks can start. Make it in a component's body.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<TimeoutHandle>>);

impl Timer {
    pub fn new() -> Self {
        let timer = Self(StoredValue::new(None));
        on_cleanup(move || timer.cancel());
        timer
    }

    /// Replaces whatever the timer was waiting for.
    pub fn start(self, delay: Duration, then: impl FnOnce() + 'static) {
        self.start_boxed(delay, Box::new(then));
    }

    fn start_boxed(self, delay: Duration, then: Box<dyn FnOnce()>) {
        self.cancel();
        if let Some(mut handle) = self.0.try_write_value() {
            *handle = set_timeout_with_handle(then, delay).ok();
        }
    }

    pub fn cancel(self) {
        if let Some(handle) = self.0.try_write_value().and_then(|mut handle| handle.take()) {
            handle.clear();
        }
    }
}

/// Runs futures, none of which goes on once the component has gone. Make it in a component's body.
#[derive(Clone, Copy)]
pub struct Tasks(StoredValue<()>);

impl Tasks {
    pub fn new() -> Self {
        Self(StoredValue::new(()))
    }

    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        self.spawn_boxed(Box::pin(task));
    }

    fn spawn_boxed(self, mut task: LocalBoxFuture<'static, ()>) {
        spawn_lasting(poll_fn(move |context| {
            if self.0.is_disposed() { Poll::Ready(()) } else { task.as_mut().poll(context) }
        }));
    }
}

/// Runs a future to its end, whatever page is shown by then. It must not touch a page's signals.
pub fn spawn_lasting(task: impl Future<Output = ()> + 'static) {
    let task: LocalBoxFuture<'static, ()> = Box::pin(task);
    spawn_local(task);
}

/// Calls `then` after a delay, whatever page is shown by then. It must not touch a page's signals.
pub fn after_lasting(delay: Duration, then: impl FnOnce() + 'static) {
    let then: Box<dyn FnOnce()> = Box::new(then);
    set_timeout(then, delay);
}
