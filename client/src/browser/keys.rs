//! Keys that mean the same on every page.

use leptos::{ev, prelude::*};

use super::{events, scope};

/// Where keys write or choose.
const FIELDS: &str = "input:not([type=checkbox]), textarea, select";

/// Whether the focus is in such a field.
pub fn is_typing() -> bool {
    document().active_element().is_some_and(|focused| focused.matches(FIELDS) == Ok(true))
}

/// A step through a game's moves.
#[derive(Clone, Copy)]
pub enum Step {
    Back,
    Forward,
    Start,
    End,
}

/// Makes ← → Home End step, wherever those keys have no other job.
pub fn bind_steps(go: impl Fn(Step) + 'static) {
    scope::listen(ev::keydown, move |event| {
        let step = match event.key().as_str() {
            "ArrowLeft" => Step::Back,
            "ArrowRight" => Step::Forward,
            "Home" => Step::Start,
            "End" => Step::End,
            _ => return,
        };
        let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
        let has_other_job = events::is_in(&event, FIELDS) || events::is_in(&event, "dialog");
        if !has_other_job && !is_shortcut && !event.default_prevented() {
            go(step);
            event.prevent_default();
        }
    });
}

/// A key that is held or pressed twice presses one button, once. Otherwise it would go on to press
/// whatever has the focus by then. Later listeners see an ignored key as `default_prevented`.
pub fn ignore_repeats() {
    let presses = StoredValue::new(Presses::default());
    scope::listen(ev::keydown, move |event| {
        let stroke = Stroke { key: event.key(), at: event.time_stamp() };
        let is_repeat = presses.write_value().is_repeat(stroke, event.repeat());
        if is_repeat && !events::is_in(&event, FIELDS) {
            event.prevent_default();
        }
    });
    scope::listen(ev::click, move |event| {
        let may_repeat = events::is_in(&event, "[data-repeats]");
        let is_from_keyboard = event.detail() == 0;
        presses.write_value().has_pressed = is_from_keyboard && !may_repeat;
    });
}

/// Enter and Escape pick or drop an input method's candidate, as in typing Japanese. They must not
/// also send a form or close a dialog.
pub fn leave_composing_alone() {
    /// Safari ends the composition before it reports the key, which it marks with this code alone.
    const TAKEN_BY_INPUT_METHOD: u32 = 229;
    scope::intercept_lasting(ev::keydown, |event| {
        let is_composing = event.is_composing() || event.key_code() == TAKEN_BY_INPUT_METHOD;
        if is_composing && matches!(event.key().as_str(), "Enter" | "Escape") {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}

struct Stroke {
    key: String,
    at: f64,
}

#[derive(Default)]
struct Presses {
    /// The last key that was let through.
    last: Option<Stroke>,
    /// Whether it has pressed a control.
    has_pressed: bool,
}

impl Presses {
    fn is_repeat(&mut self, stroke: Stroke, is_held: bool) -> bool {
        let repeats = |last: &Stroke| {
            last.key == stroke.key && (is_held || events::is_double_press(last.at, stroke.at))
        };
        // An arrow key presses a radio button too, and is meant to go on.
        let is_button_key = matches!(stroke.key.as_str(), "Enter" | " ");
        let is_repeat =
            is_button_key && self.has_pressed && self.last.as_ref().is_some_and(repeats);
        if !is_repeat {
            *self = Self { last: Some(stroke), has_pressed: false };
        }
        is_repeat
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(key: &str, at: f64) -> Stroke {
        Stroke { key: key.to_owned(), at }
    }

    fn after_pressing_with(key: &str) -> Presses {
        Presses { last: Some(stroke(key, 0.0)), has_pressed: true }
    }

    #[test]
    fn the_key_that_pressed_a_button_is_ignored_while_it_is_held_and_just_after() {
        for key in ["Enter", " "] {
            let mut presses = after_pressing_with(key);
            assert!(presses.is_repeat(stroke(key, 450.0), false));
            assert!(presses.is_repeat(stroke(key, 5000.0), true));
            assert!(!presses.is_repeat(stroke(key, 5100.0), false));
        }
    }

    #[test]
    fn other_keys_and_keys_that_pressed_nothing_pass() {
        let mut presses = after_pressing_with("Enter");
        for (key, at) in [("Tab", 10.0), ("Enter", 20.0), (" ", 30.0), (" ", 40.0)] {
            assert!(!presses.is_repeat(stroke(key, at), false));
        }
        assert!(!after_pressing_with("ArrowRight").is_repeat(stroke("ArrowRight", 10.0), true));
    }
}
