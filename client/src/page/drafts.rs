//! What has been typed or chosen on a page, kept while that page is drawn again in another language.

use std::cell::Cell;
use std::time::Duration;

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, EventInit};

use crate::browser::scope::Timer;

/// A switch outside a form acts at once, and is drawn again from what it did.
const FIELDS: &str = "main :is(textarea, input:not([type]), [type=text], [type=search], \
    form :is(input, select)):not([type=file], dialog *)";
const TRY_EVERY: Duration = Duration::from_millis(30);
/// A field that has not come by then is no longer on the page.
const TRIES: u32 = 200;

// While they are being put back, the page itself has only some of them.
thread_local!(static UNFINISHED: Cell<Option<Drafts>> = const { Cell::new(None) });

/// Each field's kind and content, in the order of the page.
pub struct Drafts(Vec<(JsValue, JsValue)>);

impl Drafts {
    pub fn of_page() -> Self {
        let content = |field: Element| (kind_of(&field), get(&field, content_of(&field)));
        UNFINISHED.take().unwrap_or_else(|| Self(fields().map(content).collect()))
    }

    /// Fills in the fields as they appear. The page may be waiting for a reply.
    pub fn put_back(self) {
        UNFINISHED.set(Some(self));
        put_back_from(0, Timer::new(), TRIES);
    }

    pub fn forget() {
        UNFINISHED.take();
    }
}

fn put_back_from(mut next: usize, timer: Timer, tries_left: u32) {
    let Some(drafts) = UNFINISHED.take() else { return };
    for (field, (kind, content)) in fields().skip(next).zip(&drafts.0[next..]) {
        if kind_of(&field) != *kind {
            break;
        }
        next += 1;
        // A choice may add or remove the fields after it, so those wait for the next try.
        if fill(&field, content) {
            break;
        }
    }
    if next < drafts.0.len() && tries_left > 0 {
        UNFINISHED.set(Some(drafts));
        timer.start(TRY_EVERY, move || put_back_from(next, timer, tries_left - 1));
    }
}

/// A password that was being shown comes back hidden.
fn kind_of(field: &Element) -> JsValue {
    Some(get(field, "type")).filter(|kind| *kind != "password").unwrap_or_else(|| "text".into())
}

fn fields() -> impl Iterator<Item = Element> {
    let found = document().query_selector_all(FIELDS).ok();
    (0..).map_while(move |place| Some(found.as_ref()?.get(place)?.unchecked_into()))
}

fn get(field: &Element, property: &str) -> JsValue {
    Reflect::get(field, &property.into()).unwrap_or_default()
}

fn content_of(field: &Element) -> &'static str {
    if field.matches("[type=radio], [type=checkbox]") == Ok(true) { "checked" } else { "value" }
}

/// Changes a field as a person would. Returns whether it needed changing.
fn fill(field: &Element, content: &JsValue) -> bool {
    let property = content_of(field);
    // Choosing another radio button is what clears this one.
    let is_cleared_radio = content.is_falsy() && get(field, "type") == "radio";
    if is_cleared_radio || get(field, property) == *content {
        return false;
    }
    _ = Reflect::set(field, &property.into(), content);
    let options = EventInit::new();
    options.set_bubbles(true);
    for name in ["input", "change"] {
        _ = Event::new_with_event_init_dict(name, &options).map(|it| field.dispatch_event(&it));
    }
    true
}
