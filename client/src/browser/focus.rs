//! Keeps what matters in reach: the keyboard's place when a control goes away, and news in view.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{FocusOptions, HtmlElement};

use super::media;

#[wasm_bindgen]
extern "C" {
    type Scrollable;
    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrollable, options: &JsValue);
}

/// Call it just before the controls that match `selector` are replaced. If one has the focus, that
/// moves to the nearest ancestor with a `tabindex`. Enter does nothing there, and Tab goes on to
/// the new controls.
pub fn step_out_of(selector: &str) {
    let focused = document().active_element().filter(|it| it.matches(selector) == Ok(true));
    if let Some(around) = focused.and_then(|it| it.parent_element()?.closest("[tabindex]").ok()?) {
        give_to(around.unchecked_ref());
    }
}

/// Gives an element the focus, and leaves the page where it is.
pub fn give_to(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// The same, for the first element that matches a selector.
pub fn give_to_first(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        give_to(element.unchecked_ref());
    }
}

/// Scrolls just far enough to show an element, and not at all if it is in view.
pub fn reveal(element: &HtmlElement) {
    let is_calm = media::matches("(prefers-reduced-motion: reduce)");
    let behavior = if is_calm { "auto" } else { "smooth" };
    let options = js_sys::Object::new();
    for (name, value) in [("block", "nearest"), ("behavior", behavior)] {
        _ = js_sys::Reflect::set(&options, &name.into(), &value.into());
    }
    element.unchecked_ref::<Scrollable>().scroll_into_view(&options);
}
