//! The stylesheet of the lazy areas, which the bundler joins from `styles/areas`.

use std::cell::RefCell;

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

use crate::page::build;

thread_local! {
    /// The `<link>` that is loading or has loaded, and its outcome.
    static LINK: RefCell<Option<(HtmlElement, Promise)>> = const { RefCell::new(None) };
}

/// Ends once the styles apply. After a failure, ask again.
pub async fn fetch() -> Result<(), JsValue> {
    let (link, loaded) = match LINK.take() {
        Some(begun) => begun,
        None => add_link()?,
    };
    LINK.set(Some((link.clone(), loaded.clone())));
    JsFuture::from(loaded).await.map(drop).inspect_err(|_| {
        link.remove();
        LINK.take();
    })
}

fn add_link() -> Result<(HtmlElement, Promise), JsValue> {
    let link: HtmlElement = document().create_element("link")?.unchecked_into();
    link.set_attribute("rel", "stylesheet")?;
    link.set_attribute("href", &build::asset_url("areas.css"))?;
    let loaded = Promise::new(&mut |resolve, reject| {
        link.set_onload(Some(&resolve));
        link.set_onerror(Some(&reject));
    });
    document().query_selector("head")?.ok_or(JsValue::NULL)?.append_child(&link)?;
    Ok((link, loaded))
}
