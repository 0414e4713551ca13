//! Where an event happened, and whether it is the second half of a double press.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// Two taps or keys this close are one press. Windows and macOS allow a double click as long.
pub const DOUBLE_PRESS_MS: u16 = 500;

/// The event's target or its nearest ancestor that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn is_in(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// Takes the time stamps of two events.
pub fn is_double_press(first_ms: f64, second_ms: f64) -> bool {
    (0.0..f64::from(DOUBLE_PRESS_MS)).contains(&(second_ms - first_ms))
}
