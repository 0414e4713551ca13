//! Keeps the screen on. `web-sys` has this interface only behind an unstable flag.

use js_sys::{Promise, Reflect};
use leptos::{prelude::*, task::spawn_local};
use crate::browser::time;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Plain HTTP and older browsers have none.
pub fn is_available() -> bool {
    wake_lock().is_some()
}

/// Asks again whenever a signal that `wanted` reads changes: some browsers grant it only after a tap.
pub fn hold_while(wanted: impl Fn() -> bool + 'static) {
    // The browser takes the lock away whenever the page is hidden.
    let hidden = RwSignal::new(time::page_is_hidden());
    window_event_listener_untyped("visibilitychange", move |_| hidden.set(time::page_is_hidden()));
    Effect::new(move |earlier: Option<Option<Promise>>| {
        if let Some(earlier) = earlier.flatten() {
            when_granted(earlier, |sentinel| sentinel.release());
        }
        let request = wake_lock().filter(|_| wanted() && !hidden.get())?.request("screen");
        when_granted(request.clone(), drop);
        Some(request)
    });
}

/// A device that is saving power may refuse, and the clock runs all the same.
fn when_granted(request: Promise, then: fn(Sentinel)) {
    spawn_local(
        async move { _ = JsFuture::from(request).await.map(|it| then(it.unchecked_into())) },
    );
}

fn wake_lock() -> Option<WakeLock> {
    let found = Reflect::get(&window().navigator(), &"wakeLock".into()).ok();
    found.filter(JsValue::is_object).map(JsCast::unchecked_into)
}
