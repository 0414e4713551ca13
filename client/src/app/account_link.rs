use leptos::prelude::*;

use crate::ui::{Icon, icons};
use crate::{identity, page, text};

/// In the header: the way to one's own games, and to an account.
#[component]
pub fn AccountLink() -> impl IntoView {
    let name = || identity::current().map(|player| player.name);
    let needs_no_sign_in = || !identity::is_known() || identity::has_account();
    view! {
        <p class="signed-out" role="status">
            {|| identity::signed_out().map(|_| text::app::signed_out())}
        </p>
        <a class="account-link sign-in" href=page::sign_in_url hidden=needs_no_sign_in>
            {text::app::sign_in()}
        </a>
        <a
            class="account-link"
            href="/me"
            title=text::app::your_profile()
            hidden=move || name().is_none()
        >
            <Icon icon=icons::PERSON />
            <bdi>{name}</bdi>
        </a>
    }
}
