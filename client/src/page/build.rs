//! The build that this document came from, and whether the server still has it.

use leptos::prelude::*;

use crate::browser::{scope, storage};
use crate::{api, outbox};

/// `assets/offline.js` sets this attribute too, when the service worker has copied a newer build.
const OUTDATED: &str = "data-outdated";
const BOOT_SCRIPT: &str = "boot.js";

/// The address of one of this build's files.
pub fn asset_url(name: &str) -> String {
    let script = document().query_selector(&format!("script[src$='/{BOOT_SCRIPT}']"));
    let url = script.ok().flatten().and_then(|script| script.get_attribute("src"));
    format!("{}{name}", url.unwrap_or_default().trim_end_matches(BOOT_SCRIPT))
}

/// Whether a newer build is known to have replaced this one.
pub fn is_outdated() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute(OUTDATED))
}

/// Asks the server whether another build has replaced this one. Without an answer, it has not.
pub async fn check() -> bool {
    let Ok(html) = api::document().await else { return false };
    // A hotel's sign-in page is no build at all.
    let is_replaced = html.contains(BOOT_SCRIPT) && !html.contains(&asset_url(BOOT_SCRIPT));
    if let Some(root) = document().document_element() {
        _ = root.toggle_attribute_with_force(OUTDATED, is_replaced);
    }
    is_replaced
}

/// [`check`], for a caller who does not wait.
pub fn check_soon() {
    scope::spawn_lasting(async { _ = check().await });
}

/// Loads the server's present build at this address, unless something that is only in memory would
/// be lost. Returns whether it does.
pub fn reload() -> bool {
    !outbox::has_unstored() && !storage::has_unstored() && window().location().reload().is_ok()
}
