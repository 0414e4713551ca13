//! Shows the page for the router's address, and does what a browser does for a new document.
//!
//! The router's own `<Routes>` keeps a page when only its parameters or fragment change, and draws
//! it before the address bar has changed. Here a fragment can carry a whole game, so every visit
//! gets a new page, made once the address is its own.

use std::{pin::pin, sync::Arc, time::Duration};

use futures::channel::oneshot;
use futures::future::{Either, select};
use leptos::{ev, mount::mount_to, prelude::*};
use leptos_router::hooks::{use_navigate, use_url};
use leptos_router::location::Url;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{FocusOptions, HtmlAnchorElement, HtmlElement};

use super::areas;
use super::route::Route;
use crate::api::{Failure, Load, Reply};
use crate::browser::{events, scope};
use crate::page::{self, Drafts, Draw, Loading, Navigator, build};
use crate::{language, text, ui};

/// A download on a dead connection never fails by itself.
const PATIENCE: Duration = Duration::from_secs(20);

/// Whether a page came with the document, or from a link, Back or Forward, or is drawn again.
#[derive(Clone, Copy, PartialEq)]
enum Visit {
    First,
    Later,
    InAnotherLanguage,
}

#[component]
pub fn Outlet() -> impl IntoView {
    let url = use_url();
    let navigate = use_navigate();
    // The router ignores a move to the address that it has, which a page may have replaced since.
    let asked = Trigger::new();
    // A page that leads on by itself may just have said why, and that is for the next page too.
    let keeps_toast = StoredValue::new(true);
    Navigator::install(move |address, options| {
        keeps_toast.set_value(true);
        navigate(address, options);
        asked.notify();
    });

    let mut drawn_in = untrack(language::tag);
    scope::effect_with_last(move |earlier_page: Option<Option<_>>| {
        scope::rerun_on(&asked);
        let url = url.get();
        let visit = match earlier_page {
            None => Visit::First,
            Some(_) if drawn_in == language::tag() => Visit::Later,
            Some(_) => Visit::InAnotherLanguage,
        };
        drawn_in = language::tag();
        let drafts = (visit == Visit::InAnotherLanguage).then(Drafts::of_page);
        ui::withdraw_remark();
        if !std::mem::take(&mut *keeps_toast.write_value()) {
            ui::withdraw_toast();
        }
        drop(earlier_page);
        let main: HtmlElement = document().get_element_by_id("page")?.unchecked_into();
        main.set_text_content(None);
        match drafts {
            Some(drafts) => {
                drafts.put_back();
                page::hand_on_kept();
            }
            None => {
                Drafts::forget();
                page::forget_kept();
            }
        }
        Some(mount_to(main.clone(), move || untrack(|| page(&url, visit, &main))))
    });
}

/// Makes a link to the page that is shown replace it, as a browser does, where the router might add
/// it to the history twice. Call it before the router listens for clicks.
pub fn replace_on_links_to_here() {
    scope::listen(ev::click, |event| {
        let link = events::closest(&event, "a[href]");
        let href = link.map(|link| link.unchecked_into::<HtmlAnchorElement>().href());
        let opens_elsewhere =
            event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
        if href.is_some() && href == window().location().href().ok() && !opens_elsewhere {
            event.prevent_default();
            page::redirect(&untrack(page::address));
        }
    });
}

fn page(url: &Url, visit: Visit, main: &HtmlElement) -> AnyView {
    if visit == Visit::Later {
        add_to_history(url);
        // Between two pages is the one moment at which a new version can load unnoticed.
        if build::is_outdated() && build::reload() {
            return Loading().into_any();
        }
        page::announce_next_title();
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = main.focus_with_options(&options);
    }
    Navigator::arrived();
    page::scroll::hold();
    // The router does not know what a page has made of its address since.
    let route = Route::of(&window().location().pathname().unwrap_or_default());
    let draw_and_scroll = |draw: Draw| {
        page::scroll::follow();
        draw()
    };
    page::loaded(Load::new(move || fetch(route.clone())), draw_and_scroll, |_| ().into_any())
}

/// After a click, the router leaves the history to `<Routes>`. It also skips an entry that it takes,
/// after Back and Forward, for the current one.
fn add_to_history(url: &Url) {
    let separator = if url.search().is_empty() { "" } else { "?" };
    let address = format!("{}{separator}{}{}", url.path(), url.search(), url.hash());
    if address != page::address()
        && let Ok(history) = window().history()
    {
        let absolute = format!("{}{address}", url.origin());
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(&absolute));
    }
}

/// An upgraded server no longer has this build's areas, so its own build is loaded at this address.
/// Games are in storage or on the server, and go on there.
fn fetch(route: Route) -> impl Future<Output = Reply<Draw>> {
    let (give_up, given_up) = oneshot::channel();
    scope::after(PATIENCE, move || _ = give_up.send(()));
    async move {
        if let Either::Left((Some(draw), _)) = select(pin!(areas::fetch(route)), given_up).await {
            return Ok(draw);
        }
        if build::check().await && build::reload() {
            return Ok(Arc::new(|| Loading().into_any()));
        }
        Err(Failure::temporary(text::app::out_of_reach()))
    }
}
