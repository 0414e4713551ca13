use leptos::{html, prelude::*};
use leptos_router::hooks::use_url;

use super::{account_link::AccountLink, settings_dialog::SettingsDialog};
use crate::browser::{focus, scope};
use crate::people::{self, MenuDialog};
use crate::ui::{Icon, IconButton, icons};
use crate::{identity, page, text};

const SHIELD: &str = "M12 3l7.5 3v6c0 4.5-3 7.5-7.5 9-4.5-1.5-7.5-4.5-7.5-9V6z";

/// What stands in the header beside the site's name.
#[component]
pub fn Header(settings_open: RwSignal<bool>) -> impl IntoView {
    let menu = NodeRef::<html::Nav>::new();
    let player_menu_open = RwSignal::new(false);
    let url = use_url();
    scope::effect_with_last(move |earlier_run: Option<()>| {
        _ = url.read();
        if earlier_run.is_none() {
            // After a change of language, closing the dialog leads back to its new button.
            if settings_open.get_untracked() {
                focus::give_to_first("#tools > button");
            }
            return;
        }
        settings_open.set(false);
        player_menu_open.set(false);
        // The oldest browsers have no popovers, and show the menu in the header.
        _ = menu.get_untracked().map(|menu| menu.hide_popover());
    });
    let destinations = [
        ("/", text::app::menu_play()),
        ("/tournaments", text::app::menu_tournaments()),
        ("/puzzles", text::app::menu_puzzles()),
        ("/openings", text::app::menu_openings()),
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
            <a class="spare-sign-in" href=page::sign_in_url hidden=identity::has_account>
                {text::app::sign_in()}
            </a>
        </nav>
        <div id="tools">
            <a
                class="icon-button"
                href="/moderation"
                aria-label=text::people::moderation()
                title=text::people::moderation()
                hidden=|| !people::standing::is_moderator()
            >
                <Icon icon=SHIELD />
            </a>
            <AccountLink />
            <IconButton
                icon=icons::SETTINGS
                label=text::app::settings()
                on_press=move || settings_open.set(true)
            />
            <SettingsDialog open=settings_open />
            <MenuDialog open=player_menu_open />
        </div>
        <button class="icon-button menu-button" popovertarget="menu" aria-label=text::app::menu()>
            <Icon icon=icons::MENU />
        </button>
        {ban}
    }
}

fn ban() -> Option<AnyView> {
    let sentence = identity::ban()?;
    Some(
        view! {
            <p class="sanction" role="alert" tabindex="-1">
                {sentence}
            </p>
        }
        .into_any(),
    )
}

/// Whether an address is that of the page at `path`, or of one below it.
fn is_under(address: &str, path: &str) -> bool {
    address
        .strip_prefix(path)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '?', '#']))
}
