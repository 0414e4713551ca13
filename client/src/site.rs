//! What whoever runs the site has chosen: its name and rules, and what is switched off.

use std::sync::LazyLock;

use leptos::prelude::*;
use outflank_shared::protocol::SiteInfo;
use web_sys::Element;

use crate::api::{self, Load, Reply};
use crate::browser::{scope, storage::Slot, time};
use crate::text;

/// The last answer, so that the next visit has the right name from its first page.
const STORED: Slot<SiteInfo> = Slot::new("site", 1);

static INFO: LazyLock<ArcRwSignal<SiteInfo>> =
    LazyLock::new(|| ArcRwSignal::new(STORED.load().unwrap_or_else(ordinary)));

/// The site as it was last known, tracked. Before any answer it is an ordinary one, without a
/// `push_key`.
pub fn info() -> SiteInfo {
    INFO.get()
}

/// Asks until the server answers, and again whenever the page is shown. The header follows.
pub fn keep_current() {
    scope::effect(|| {
        let name = info().name;
        _ = name_in_header().map(|shown| shown.set_text_content(Some(&name)));
    });
    let load = Load::new(refresh);
    time::on_waking(move || {
        if !time::page_is_hidden() && untrack(|| load.get().is_some()) {
            load.retry();
        }
    });
}

/// Asks the server now, for a page that must not show a guess.
pub async fn refresh() -> Reply<()> {
    let info = api::people::site().await?;
    if *INFO.read_untracked() != info {
        STORED.save(&info);
        INFO.set(info);
    }
    Ok(())
}

/// The server writes the name into `index.html`, but an offline copy of that may be old.
fn name_in_header() -> Option<Element> {
    document().query_selector(".brand span").ok()?
}

fn ordinary() -> SiteInfo {
    let mut info = SiteInfo::default();
    let served = name_in_header().and_then(|name| name.text_content());
    info.name = served.unwrap_or_else(|| text::app::name().to_owned());
    info.chat = true;
    info.sign_up = true;
    info
}
