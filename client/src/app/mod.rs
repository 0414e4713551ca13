//! The application: what lasts from page to page, and the choice of page.

mod account_link;
mod areas;
mod header;
mod outlet;
mod route;
mod settings_dialog;

use leptos::{mount::mount_to, prelude::*};
use leptos_router::components::Router;
use wasm_bindgen::JsCast;

use self::{header::Header, outlet::Outlet};
use crate::browser::sound;
use crate::{identity, lists, outbox, page, settings, text, ui::toast};

pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        toast(text::app::panicked());
    }));
    if let Some(header) = document().get_element_by_id("header") {
        mount_to(header.unchecked_into(), App).forget();
    }
}

/// It is drawn in the header of `index.html`, and its outlet fills the `<main>` there.
#[component]
fn App() -> impl IntoView {
    settings::apply();
    sound::unlock_when_allowed();
    identity::keep_current();
    lists::provide();
    outbox::keep_sending();
    page::scroll::take_over();
    outlet::replace_on_links_to_here();
    areas::fetch_ahead();
    view! {
        <Router>
            <Outlet />
            <Header />
        </Router>
    }
}
