//! How well the browser keeps things: whether it spares storage, and whether the offline copy is
//! made. Plain HTTP and older browsers have neither interface.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::{scope, storage::Slot, time};

/// When the browser was last asked to keep storage, in Unix milliseconds.
static ASKED_AT: Slot<u64> = Slot::new("asked-to-keep", 1);

/// Firefox puts the question to the person. Others decide alone, and may agree once they have seen
/// the site in use.
const ASK_AGAIN_MS: u64 = 30 * 86_400_000;

/// For the moment at which a person has made something worth keeping. It asks once a month at most.
pub fn ask_now_and_then() {
    let now = time::now() as u64;
    // Storage that cannot note the question has nothing to keep.
    if is_time_to_ask(ASKED_AT.load(), now) && ASKED_AT.save(&now) {
        scope::spawn_lasting(async { _ = ask().await });
    }
}

fn is_time_to_ask(asked_at: Option<u64>, now: u64) -> bool {
    asked_at.is_none_or(|asked_at| now.abs_diff(asked_at) >= ASK_AGAIN_MS)
}

/// Asks the browser not to clear storage by itself. Returns its answer, if it can be asked.
pub async fn ask() -> Option<bool> {
    call("storage", "persist").await?.as_bool()
}

/// Whether the browser has agreed to that, if it can be asked.
pub async fn has_agreed() -> Option<bool> {
    call("storage", "persisted").await?.as_bool()
}

#[derive(Clone, Copy, PartialEq)]
pub enum OfflineCopy {
    Ready,
    UnderWay,
    /// It has failed, and will be tried again.
    Missing,
    NeedsHttps,
    /// The browser has no service workers, or blocks them.
    Refused,
}

impl OfflineCopy {
    pub async fn look_up() -> Self {
        if !window().is_secure_context() {
            return Self::NeedsHttps;
        }
        let Some(registration) = call("serviceWorker", "getRegistration").await else {
            return Self::Refused;
        };
        // The service worker becomes active only with the whole build copied.
        match Reflect::get(&registration, &"active".into()) {
            Ok(worker) if worker.is_object() => Self::Ready,
            Ok(_) => Self::UnderWay,
            Err(_) if is_copy_due() => Self::UnderWay,
            Err(_) => Self::Missing,
        }
    }

    pub const fn may_change(self) -> bool {
        matches!(self, Self::UnderWay | Self::Missing)
    }
}

/// Whether `offline.js` is still waiting to begin the copy.
fn is_copy_due() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-copy-due"))
}

/// Awaits `navigator.{service}.{method}()`. `None` if it is missing, or fails.
async fn call(service: &str, method: &str) -> Option<JsValue> {
    let service = Reflect::get(&window().navigator(), &service.into()).ok()?;
    let method: Function = Reflect::get(&service, &method.into()).ok()?.dyn_into().ok()?;
    JsFuture::from(method.call0(&service).ok()?.unchecked_into::<Promise>()).await.ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browser_is_asked_at_first_and_then_once_a_month_whatever_the_clock_said() {
        let now = 10 * ASK_AGAIN_MS;
        let last_times = [None, Some(now - 1), Some(now - ASK_AGAIN_MS), Some(2 * now)];
        assert_eq!(last_times.map(|at| is_time_to_ask(at, now)), [true, false, true, true]);
    }
}
