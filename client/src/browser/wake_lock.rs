//! Keeps the screen on. `web-sys` has this interface only behind an unstable flag.

use futures::channel::oneshot;
use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{scope, time};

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

/// Keeps the screen on while `wanted`, until the calling component goes. It asks again whenever a
/// signal that `wanted` reads changes, since some browsers grant the lock only after a tap.
pub fn hold_while(wanted: impl Fn() -> bool + 'static) {
    // The browser takes the lock away whenever the page is hidden.
    let hidden = time::hidden();
    scope::effect(move || {
        if let Some(wake_lock) = wake_lock().filter(|_| wanted() && !hidden.get()) {
            hold_until_cleanup(&wake_lock);
        }
    });
}

fn hold_until_cleanup(wake_lock: &WakeLock) {
    let request = JsFuture::from(wake_lock.request("screen"));
    let (let_go, is_let_go) = oneshot::channel();
    on_cleanup(move || _ = let_go.send(()));
    // It outlasts the page, to release a lock that is granted after the page has gone.
    scope::spawn_lasting(async move {
        // A device that is saving power may refuse, and the page works all the same.
        if let Ok(sentinel) = request.await {
            _ = is_let_go.await;
            sentinel.unchecked_into::<Sentinel>().release();
        }
    });
}

fn wake_lock() -> Option<WakeLock> {
    let found = Reflect::get(&window().navigator(), &"wakeLock".into()).ok();
    found.filter(JsValue::is_object).map(JsCast::unchecked_into)
}
