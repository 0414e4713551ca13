//! The device's clock, and whether anyone is looking.

use std::{rc::Rc, time::Duration};

use leptos::{ev, prelude::*};

use super::scope;

/// Unix milliseconds. Unlike `performance.now()`, this clock runs on while the device sleeps, so a
/// deadline made from it is still right on waking.
pub fn now() -> f64 {
    js_sys::Date::now()
}

/// The time, as a signal that is refreshed at an interval while `running`.
pub fn ticking(interval: Duration, running: Signal<bool>) -> Signal<f64> {
    let ticks = Trigger::new();
    scope::effect(move || {
        if running.get() {
            scope::every(interval, move || ticks.notify());
        }
    });
    Signal::derive(move || {
        scope::rerun_on(&ticks);
        now()
    })
}

/// Whether the page is out of sight: another tab is in front, or the phone is locked.
pub fn page_is_hidden() -> bool {
    document().hidden()
}

/// Calls `then` whenever the page may have slept: in the background, or in the browser's cache for
/// Back. It hears no events there, and its timers stand still.
pub fn on_waking(then: impl Fn() + 'static) {
    fn shared(then: Rc<dyn Fn()>) {
        let also = then.clone();
        scope::listen(ev::visibilitychange, move |_| then());
        scope::listen(ev::pageshow, move |_| also());
    }
    shared(Rc::new(then));
}

/// [`page_is_hidden`], as a signal.
pub fn hidden() -> Signal<bool> {
    let hidden = RwSignal::new(page_is_hidden());
    scope::listen(ev::visibilitychange, move |_| hidden.set(page_is_hidden()));
    hidden.into()
}
