//! Short messages, written into the two live regions of `index.html`.

use std::time::Duration;

use leptos::prelude::*;
use web_sys::Element;

use crate::browser::scope;

const TOAST_LIFETIME: Duration = Duration::from_secs(5);
/// A screen reader can go back over this many.
const ANNOUNCEMENTS_KEPT: u32 = 12;

/// Shows a message for a few seconds, in place of the last one. Screen readers read it too.
pub fn toast(text: &str) {
    // A modal dialog covers the page and silences it, so it shows a copy for as long as it is open.
    for selector in ["#toasts", "dialog[open] .toasts"] {
        if let Some(line) = append(selector, text, 1) {
            scope::after_lasting(TOAST_LIFETIME, move || _ = line.set_attribute("hidden", ""));
        }
    }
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
    if !sentence.ends_with(['.', '?', '!']) {
        sentence.push('.');
    }
    sentence
}
