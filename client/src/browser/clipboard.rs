//! Copying and sharing. Over plain HTTP a browser has neither the clipboard API nor Web Share.

use js_sys::{Function, Object, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};

use super::scope;
use crate::{text, ui::toast};

/// Copies text and shows the toast `done`, or says that it could not. Call it from a click.
pub fn copy(content: String, done: &'static str) {
    let report = move |copied| {
        toast(if copied { done } else { text::app::copying_blocked() });
    };
    if !window().is_secure_context() {
        return report(copy_by_selection(&content).unwrap_or(false));
    }
    let written = JsFuture::from(window().navigator().clipboard().write_text(&content));
    scope::spawn_lasting(async move {
        report(written.await.is_ok() || copy_by_selection(&content).unwrap_or(false));
    });
}

fn copy_by_selection(text: &str) -> Result<bool, JsValue> {
    let focused = document().active_element();
    let field: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    field.set_class_name("visually-hidden copy-source");
    field.set_read_only(true);
    field.set_value(text);
    // Outside an open dialog nothing can be selected.
    let parent = document().query_selector("dialog[open]")?.or(document().body().map(Into::into));
    parent.ok_or(JsValue::NULL)?.append_child(&field)?;
    // Safari on a phone copies only a range selected in a focused field.
    field.focus()?;
    field.select();
    field.set_selection_range(0, text.encode_utf16().count() as u32)?;
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    if let Some(focused) = focused {
        focused.unchecked_into::<HtmlElement>().focus()?;
    }
    copied
}

pub fn can_share() -> bool {
    share_function().is_some()
}

/// Opens the system's share sheet. Call it from a click.
pub fn share(title: &str, url: &str) {
    let data = Object::new();
    _ = Reflect::set(&data, &"title".into(), &title.into());
    _ = Reflect::set(&data, &"url".into(), &url.into());
    if let Some(Ok(shown)) = share_function().map(|share| share.call1(&window().navigator(), &data))
    {
        // Closing the sheet rejects the promise, which is no failure.
        scope::spawn_lasting(
            async move { _ = JsFuture::from(shown.unchecked_into::<Promise>()).await },
        );
    }
}

fn share_function() -> Option<Function> {
    Reflect::get(&window().navigator(), &"share".into()).ok()?.dyn_into().ok()
}
