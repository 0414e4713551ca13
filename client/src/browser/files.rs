//! Files on the visitor's device.

use std::time::Duration;

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

use super::scope;
use crate::{text, ui::toast};

/// The browser reads the file after the click has returned.
const DOWNLOAD_TIME: Duration = Duration::from_secs(60);

/// Saves a file. Call it from a click.
pub fn download(name: &str, content: &Blob) {
    if click_link(name, content).is_err() {
        toast(text::app::downloading_blocked());
    }
}

fn click_link(name: &str, content: &Blob) -> Result<(), JsValue> {
    // With a text type, phones add `.txt` to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_blob_sequence_and_options(&Array::of1(content), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    scope::after_lasting(DOWNLOAD_TIME, move || _ = Url::revoke_object_url(&url));
    Ok(())
}

pub fn from_text(text: &str) -> Option<Blob> {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()
}

/// A file's bytes as they are now, or `None` if it cannot be read, as a folder cannot.
pub async fn copy(file: &Blob) -> Option<Blob> {
    let bytes = JsFuture::from(file.array_buffer()).await.ok()?;
    Blob::new_with_buffer_source_sequence(&Array::of1(&bytes)).ok()
}
