//! The one way in which a page waits for a reply, and asks again.

use std::time::Duration;

use leptos::{ev, prelude::*};

use super::{Failure, Reply};
use crate::backoff::Backoff;
use crate::browser::scope::{self, Tasks, Timer};

const RETRIES: Backoff = Backoff::new(Duration::from_secs(2), Duration::from_secs(15));

/// A reply that a view wants. After a temporary failure it is asked for again by itself: after a
/// growing delay, and at once when the device comes online.
pub struct Load<T: 'static> {
    /// `None` while the first reply to the present request is awaited.
    reply: RwSignal<Option<Reply<T>>>,
    retries: Retries,
}

impl<T> Clone for Load<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Load<T> {}

impl<T: Clone + Send + Sync> Load<T> {
    /// `request` may read signals before it makes its future. When they change, it is made again,
    /// and a late reply to the earlier one is dropped.
    pub fn new<F: Future<Output = Reply<T>> + 'static>(request: impl Fn() -> F + 'static) -> Self {
        let reply = RwSignal::new(None::<Reply<T>>);
        let retries = Retries::new();
        scope::effect(move || {
            if !retries.take() && reply.read_untracked().is_some() {
                reply.set(None);
            }
            let asked = request();
            Tasks::new().spawn(async move {
                let answer = asked.await;
                retries.plan(answer.as_ref().err());
                // The same failure again must not redraw the button that someone is about to press.
                let is_news = match (&*reply.read_untracked(), &answer) {
                    (Some(Err(before)), Err(now)) => before != now,
                    _ => true,
                };
                if is_news {
                    reply.set(Some(answer));
                }
            });
        });
        Self { reply, retries }
    }

    /// The reply, once there is one. Tracked, like the other readers.
    pub fn get(self) -> Option<Reply<T>> {
        self.reply.get()
    }

    pub fn value(self) -> Option<T> {
        self.get()?.ok()
    }

    pub fn failure(self) -> Option<Failure> {
        self.reply.read().as_ref()?.as_ref().err().cloned()
    }

    /// Asks again now, and shows that it does.
    pub fn retry(self) {
        self.retries.again.notify();
    }
}

/// The part of a [`Load`] that is the same for every type.
#[derive(Clone, Copy)]
struct Retries {
    again: Trigger,
    timer: Timer,
    backoff: StoredValue<Backoff>,
    is_planned: StoredValue<bool>,
    is_due: StoredValue<bool>,
}

impl Retries {
    fn new() -> Self {
        let retries = Self {
            again: Trigger::new(),
            timer: Timer::new(),
            backoff: StoredValue::new(RETRIES),
            is_planned: StoredValue::new(false),
            is_due: StoredValue::new(false),
        };
        scope::listen(ev::online, move |_| {
            if retries.is_planned.get_value() {
                retries.run();
            }
        });
        retries
    }

    /// Begins an attempt. Returns whether it is an automatic retry, which leaves the failure shown.
    fn take(self) -> bool {
        scope::rerun_on(&self.again);
        self.timer.cancel();
        self.is_planned.set_value(false);
        std::mem::take(&mut *self.is_due.write_value())
    }

    fn plan(self, failure: Option<&Failure>) {
        if failure.is_some_and(Failure::is_temporary) {
            let delay = self.backoff.write_value().after_failure(js_sys::Math::random());
            self.is_planned.set_value(true);
            self.timer.start(delay, move || self.run());
        } else {
            self.backoff.write_value().reset();
        }
    }

    fn run(self) {
        self.is_due.set_value(true);
        self.again.notify();
    }
}
