use leptos::{html, prelude::*};
use leptos_router::hooks::use_url;

use super::{account_link::AccountLink, settings_dialog::SettingsDialog};
use crate::ui::{Icon, IconButton, icons};
use crate::{page, text};

/// What stands in the header beside the site's name.
#[component]
pub fn Header() -> impl IntoView {
    let menu = NodeRef::<html::Nav>::new();
    let settings_open = RwSignal::new(false);
    let url = use_url();
    Effect::new(move || {
        url.track();
        settings_open.set(false);
        // The oldest browsers have no popovers, and show the menu in the header.
        _ = menu.get_untracked().map(|menu| menu.hide_popover());
    });
    let destinations = [
        ("/", text::app::menu_play()),
        ("/puzzles", text::app::menu_puzzles()),
        ("/watch", text::app::menu_watch()),
        ("/analysis", text::app::menu_analysis()),
        ("/import", text::app::menu_import()),
        ("/learn", text::app::menu_learn()),
        ("/clock", text::app::menu_clock()),
        ("/leaderboard", text::app::menu_leaderboard()),
    ];
    let link = |(path, name): (&'static str, &'static str)| {
        let current = move || is_under(&page::address(), path).then_some("page");
        view! {
            <a href=path aria-current=current>
                {name}
            </a>
        }
    };
    view! {
        <nav id="menu" popover="auto" aria-label=text::app::menu_name() node_ref=menu>
            {destinations.into_iter().map(link).collect_view()}
        </nav>
        <div id="tools">
            <AccountLink />
            <IconButton
                icon=icons::SETTINGS
                label=text::app::settings()
                on_press=move || settings_open.set(true)
            />
            <SettingsDialog open=settings_open />
        </div>
        <button class="icon-button menu-button" popovertarget="menu" aria-label=text::app::menu()>
            <Icon icon=icons::MENU />
        </button>
    }
}

/// Whether an address is that of the page at `path`, or of one below it.
fn is_under(address: &str, path: &str) -> bool {
    address
        .strip_prefix(path)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '?', '#']))
}
