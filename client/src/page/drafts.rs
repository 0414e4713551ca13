//! What has been typed or chosen on a page, kept while that page is drawn again in another language.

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

/// Each field's type and content, in the order of the page.
pub struct Drafts(Vec<(JsValue, JsValue)>);

impl Drafts {
    pub fn of_page() -> Self {
        Self(fields().map(|field| (get(&field, "type"), get(&field, content_of(&field)))).collect())
    }

    /// Fills in the fields as they appear. The page may be waiting for a reply.
    pub fn put_back(self) {
        self.put_back_from(0, Timer::new(), TRIES);
    }

    fn put_back_from(self, mut next: usize, timer: Timer, tries_left: u32) {
        for (field, (kind, content)) in fields().skip(next).zip(&self.0[next..]) {
            if get(&field, "type") != *kind {
                break;
            }
            next += 1;
            // A choice may add or remove the fields after it, so those wait for the next try.
            if fill(&field, content) {
                break;
            }
        }
        if next < self.0.len() && tries_left > 0 {
            timer.start(TRY_EVERY, move || self.put_back_from(next, timer, tries_left - 1));
        }
    }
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
