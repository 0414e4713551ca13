//! The application: what lasts from page to page, and the choice of page.

mod account_link;
mod area_styles;
mod areas;
mod double_tap;
mod header;
mod outlet;
mod route;
mod settings_dialog;
mod syncing;

use std::time::Duration;

use leptos::{mount::mount_to, prelude::*};
use leptos_router::components::Router;
use wasm_bindgen::JsCast;

use self::{header::Header, outlet::Outlet};
use crate::browser::{keys, scope, sound};
use crate::challenge::{self, ChallengeDialog};
use crate::game::{fetch_opening_names, own_reviews};
use crate::lobby::{self, Tray};
use crate::ui::{self, Each, toast};
use crate::{identity, language, lists, outbox, page, people, push, settings, site, text};

/// By then a first visit has had the connection to itself.
const FETCH_PARTS_AFTER: Duration = Duration::from_secs(5);

pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        toast(text::app::panicked());
    }));
    // Leptos has no executor until something is mounted.
    wasm_bindgen_futures::spawn_local(async {
        language::start().await;
        if let Some(header) = document().get_element_by_id("header") {
            mount_to(header.unchecked_into(), App).forget();
        }
    });
}

/// It is drawn in the header of `index.html`, and its outlet fills the `<main>` there.
#[component]
fn App() -> impl IntoView {
    settings::apply();
    double_tap::guard();
    keys::ignore_repeats();
    keys::leave_composing_alone();
    ui::keep_messages_out_of_the_way();
    sound::unlock_when_allowed();
    identity::keep_current();
    language::keep_current();
    site::keep_current();
    people::keep_current();
    lists::provide();
    push::keep_subscribed();
    outbox::keep_sending();
    own_reviews::note_presses();
    page::keep_title_current();
    page::scroll::take_over();
    outlet::replace_on_links_to_here();
    areas::fetch_ahead();
    scope::after(FETCH_PARTS_AFTER, fetch_parts);
    // It is where the language is chosen, so it stays open through a change.
    let settings_open = RwSignal::new(false);
    let frame = move |_| {
        view! {
            <Header settings_open />
            <Tray />
            <ChallengeDialog />
        }
        .into_any()
    };
    view! {
        <Router>
            <Outlet />
            {lobby::keep_current()}
            {syncing::start_when_wanted()}
            <Each each=|| vec![language::tag()] key=|tag: &&str| *tag children=frame />
        </Router>
    }
}

/// These can be wanted on any page, and an upgraded server would no longer have them.
fn fetch_parts() {
    scope::spawn_lasting(async {
        _ = lobby::tray_part().await;
        _ = challenge::content().await;
        _ = fetch_opening_names().await;
        _ = push::switch_part().await;
    });
}
