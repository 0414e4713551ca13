//! Files on the visitor's device.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

use super::scope;
use crate::{text, ui::toast};

/// The browser reads the file after the click has returned.
const DOWNLOAD_TIME: Duration = Duration::from_secs(60);

/// Saves text as a file. Call it from a click.
pub fn download(name: &str, content: &str) {
    if click_link(name, content).is_err() {
        toast(text::app::downloading_blocked());
    }
}

fn click_link(name: &str, text: &str) -> Result<(), JsValue> {
    // With a text type, phones add `.txt` to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    scope::after_lasting(DOWNLOAD_TIME, move || _ = Url::revoke_object_url(&url));
    Ok(())
}

/// Up to `most` bytes from the start of a file, or `None` if it cannot be read, as a folder cannot.
pub async fn read(file: &File, most: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, most as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}
