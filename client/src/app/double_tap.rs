//! Makes a double tap one tap, on every page.
//!
//! A press often puts another control under the finger, or leaves one that would act twice. So for
//! a moment after it, its place takes no taps. Controls inside `[data-repeats]` are exempt.

use std::time::Duration;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use crate::browser::events::{self, DOUBLE_PRESS_MS};
use crate::browser::scope::{self, Timer};

/// How far the second tap may stray outside the control, in pixels from the first.
const REACH: i32 = 24;
const CONTROLS: &str = "button, a, summary, [type=checkbox]";

#[derive(Clone, Copy)]
struct Tap {
    x: i32,
    y: i32,
    at_ms: f64,
}

impl Tap {
    /// `None` for a click made with a key or by a script.
    fn of(event: &MouseEvent) -> Option<Self> {
        let tap = Self { x: event.client_x(), y: event.client_y(), at_ms: event.time_stamp() };
        (event.detail() > 0 || event.type_() == "pointerdown").then_some(tap)
    }

    fn repeats(self, first: Press) -> bool {
        let Area { left, top, right, bottom } = first.area;
        (left..right).contains(&self.x)
            && (top..bottom).contains(&self.y)
            && events::is_double_press(first.at_ms, self.at_ms)
    }
}

/// A rectangle in the window, in pixels.
#[derive(Clone, Copy)]
struct Area {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Area {
    fn of(element: &Element) -> Self {
        let rect = element.get_bounding_client_rect();
        Self {
            left: rect.left() as i32,
            top: rect.top() as i32,
            right: rect.right() as i32,
            bottom: rect.bottom() as i32,
        }
    }
}

/// A tap on a control, with the area in which a second one would land.
#[derive(Clone, Copy)]
struct Press {
    area: Area,
    at_ms: f64,
}

impl Press {
    fn new(tap: Tap, control: Area) -> Self {
        let area = Area {
            left: control.left.min(tap.x - REACH),
            top: control.top.min(tap.y - REACH),
            right: control.right.max(tap.x + REACH),
            bottom: control.bottom.max(tap.y + REACH),
        };
        Self { area, at_ms: tap.at_ms }
    }
}

pub fn guard() {
    let last_press = StoredValue::new(None);
    let timer = Timer::new();
    // Gives the tap, unless it is the second of two.
    let admit = move |event: &MouseEvent| {
        let tap = Tap::of(event)?;
        if last_press.get_value().is_some_and(|first| tap.repeats(first)) {
            event.prevent_default();
            event.stop_immediate_propagation();
            return None;
        }
        Some(tap)
    };
    // The board clock acts as a finger lands.
    scope::intercept_lasting(ev::pointerdown, move |event| _ = admit(&event));
    // This one would move the focus, or close a dialog.
    scope::intercept_lasting(ev::mousedown, move |event| _ = admit(&event));
    scope::intercept_lasting(ev::click, move |event| {
        if let Some(tap) = admit(&event)
            && let Some(control) = events::closest(&event, CONTROLS)
            && !events::is_in(&event, "[data-repeats]")
        {
            let press = Press::new(tap, Area::of(&control));
            last_press.set_value(Some(press));
            shield(press.area, timer);
        }
    });
}

/// Covers the area, so that what is there does not light up under a tap that it will not get.
fn shield(area: Area, timer: Timer) -> Option<()> {
    let root: HtmlElement = document().document_element()?.unchecked_into();
    let style = HtmlElement::style(&root);
    for (name, pixels) in [
        ("--shield-left", area.left),
        ("--shield-top", area.top),
        ("--shield-width", area.right - area.left),
        ("--shield-height", area.bottom - area.top),
    ] {
        style.set_property(name, &format!("{pixels}px")).ok()?;
    }
    let classes = root.class_list();
    classes.add_1("shielded").ok()?;
    let window = Duration::from_millis(DOUBLE_PRESS_MS.into());
    timer.start(window, move || _ = classes.remove_1("shielded"));
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_quick_tap_near_the_first_or_on_its_control_is_a_repeat() {
        let button = Area { left: 20, top: 190, right: 200, bottom: 230 };
        let first = Press::new(Tap { x: 100, y: 200, at_ms: 1000.0 }, button);
        assert!(Tap { x: 100, y: 178, at_ms: 1250.0 }.repeats(first));
        assert!(Tap { x: 190, y: 225, at_ms: 1490.0 }.repeats(first));
        assert!(!Tap { x: 100, y: 200, at_ms: 1500.0 }.repeats(first));
        assert!(!Tap { x: 100, y: 244, at_ms: 1100.0 }.repeats(first));
        assert!(!Tap { x: 210, y: 200, at_ms: 1100.0 }.repeats(first));
    }
}
