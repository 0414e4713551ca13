//! Short messages, written into the two live regions of `index.html`.

use std::time::Duration;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::withdraw_remark;
use crate::browser::{events, scope};

pub(super) const TOAST_LIFETIME: Duration = Duration::from_secs(5);
/// A screen reader can go back over this many.
const ANNOUNCEMENTS_KEPT: u32 = 12;

/// Shows a message for a few seconds, in place of the last one. Screen readers read it too.
pub fn toast(text: &str) {
    withdraw_remark();
    // The header of a banned player has this sentence already, so that one is pointed out.
    match document().query_selector(".site-header .sanction") {
        Ok(Some(line)) if line.text_content().as_deref() == Some(text) => {
            _ = line.unchecked_ref::<HtmlElement>().focus();
        }
        _ => _ = show(text),
    }
    // A modal dialog covers the page and silences it, so it shows a copy for as long as it is open.
    if let Some(line) = append("dialog[open] .toasts", text, 1) {
        scope::after_lasting(TOAST_LIFETIME, move || hide(&line));
    }
}

/// Gives the line, which stays for [`TOAST_LIFETIME`].
pub(super) fn show(text: &str) -> Option<Element> {
    let line = append("#toasts", text, 1)?;
    let shown = line.clone();
    scope::after_lasting(TOAST_LIFETIME, move || hide(&shown));
    Some(line)
}

pub fn withdraw_toast() {
    hide_first("#toasts p");
}

pub(super) fn hide_first(selector: &str) {
    if let Ok(Some(line)) = document().query_selector(selector) {
        hide(&line);
    }
}

fn hide(line: &Element) {
    _ = line.set_attribute("hidden", "");
}

/// Over the header, a tap takes a toast away. Over a scrolled page, it goes through to what it was
/// meant for. A button ends a remark, whose line may be needed for its answer.
pub fn keep_messages_out_of_the_way() {
    scope::intercept_lasting(ev::click, |event| {
        if let Some(line) = events::closest(&event, ".toasts p") {
            hide(&line);
        } else if events::is_in(&event, "button") {
            withdraw_remark();
        }
    });
    scope::listen(ev::scroll, |_| {
        let is_scrolled = window().scroll_y().is_ok_and(|y| y > 0.0);
        if let Some(toasts) = document().get_element_by_id("toasts") {
            _ = toasts.class_list().toggle_with_force("over-page", is_scrolled);
        }
    });
}

/// Says something to screen readers alone.
pub fn announce(text: &str) {
    append("#announcements", text, ANNOUNCEMENTS_KEPT);
}

/// Adds a line to a region, which keeps its last `kept`.
fn append(region: &str, text: &str, kept: u32) -> Option<Element> {
    let region = document().query_selector(region).ok()??;
    if region.child_element_count() >= kept {
        region.first_element_child()?.remove();
    }
    let line = document().create_element("p").ok()?;
    line.set_text_content(Some(text));
    region.append_child(&line).ok()?;
    Some(line)
}

/// An error's text as a sentence, with a capital and a full stop.
pub fn sentence(text: &str) -> String {
    let mut sentence = text.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    let stop = crate::text::app::full_stop();
    if !sentence.ends_with(['.', '?', '!']) && !sentence.ends_with(stop) {
        sentence += stop;
    }
    sentence
}
