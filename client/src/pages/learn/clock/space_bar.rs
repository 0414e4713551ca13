//! The space bar belongs to the clock, though a button keeps the focus after it has been used.

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use crate::browser::{events::is_in, scope};

/// Nobody moves on a real board this fast, so a second key is a bounce of the first.
const BOUNCE_MS: f64 = 200.0;

/// Calls `press` for the space bar, except in a dialog, and on a button that Tab has just reached.
pub fn bind(press: impl Fn() + 'static) {
    let has_tabbed = StoredValue::new(false);
    let pressed_at = StoredValue::new(f64::NEG_INFINITY);
    let is_for_the_clock = move |event: &KeyboardEvent| {
        let is_for_a_button = has_tabbed.get_value() && is_in(event, "button:not(.clock-half)");
        event.key() == " " && !is_for_a_button && !is_in(event, "dialog")
    };
    scope::listen(ev::click, move |_| has_tabbed.set_value(false));
    scope::listen(ev::keydown, move |event| {
        if event.key() == "Tab" && !is_in(&event, "dialog") {
            has_tabbed.set_value(true);
        } else if is_for_the_clock(&event) {
            let is_bounce =
                (0.0..BOUNCE_MS).contains(&(event.time_stamp() - pressed_at.get_value()));
            if !is_bounce && !event.repeat() && !event.default_prevented() {
                pressed_at.set_value(event.time_stamp());
                press();
            }
            event.prevent_default();
        }
    });
    // A button is pressed as the key comes up.
    scope::listen(ev::keyup, move |event| {
        if is_for_the_clock(&event) {
            event.prevent_default();
        }
    });
}
