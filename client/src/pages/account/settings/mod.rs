//! `/account`: what a player can change about themselves. A guest gets what needs no password.

mod bot;
mod email;
mod notices;
mod others;
mod security;

use leptos::prelude::*;
use outflank_shared::protocol::{Account, Visibility};

use self::bot::Bot;
use self::email::Email;
use self::notices::Notices;
use self::others::OtherPlayers;
use self::security::{Delete, Security};
use super::viewer::{self, Exit};
use crate::api::people::Standing;
use crate::api::{self, Load};
use crate::browser::scope::{self, Tasks};
use crate::page::{self, NameField, Pending};
use crate::people::standing;
use crate::text::account as text;
use crate::ui::{Icon, SLOT, Switch, icons, toast, with_views};
use crate::{identity, site};

pub fn page() -> AnyView {
    viewer::about_you(|_, exit| {
        let show = move |account| settings(account, exit);
        page::loaded(Load::new(api::account), show, super::not_found)
    })
}

fn settings(account: Account, exit: Exit) -> AnyView {
    page::set_title(text::title());
    let has_password = account.email.is_some();
    let account = RwSignal::new(account);
    follow(account);
    let email = Memo::new(move |_| account.read().email.clone());
    let who = move || match email.get() {
        Some(email) => {
            let email = view! { <bdi>{email}</bdi> };
            with_views(&text::signed_in_as(SLOT[0]), vec![email.into_any()])
        }
        None if site::info().sign_up => {
            let link = view! { <a href="/sign-up">{text::sign_up()}</a> };
            with_views(&text::guest(SLOT[0]), vec![link.into_any()])
        }
        None => text::guest_without_sign_up().into_any(),
    };
    let silence = || standing::silence().map(|words| view! { <p class="sanction">{words}</p> });
    let members_only = has_password.then(|| {
        let email = Signal::derive(move || email.get().unwrap_or_default());
        view! {
            <Email account />
            <Security email exit />
            <Bot account />
        }
    });
    view! {
        <div class="page narrow stack account settings">
            <header>
                <h1>{text::title()}</h1>
                <p class="muted">{who}</p>
            </header>
            {silence}
            <div class="card">
                <NameField />
            </div>
            <Notices account />
            <OtherPlayers account />
            <Privacy account />
            {members_only}
            <section class="card stack">
                <h2>{text::data()}</h2>
                <p class="muted">
                    {text::data_lead()} " " <a href="/privacy">{text::what_is_kept()}</a>
                </p>
                <div class="buttons">
                    <a class="button" href=api::EXPORT_URL download>
                        <Icon icon=icons::DOWNLOAD />
                        {text::download()}
                    </a>
                    <Delete email=email.into() exit />
                </div>
            </section>
        </div>
    }
    .into_any()
}

/// A link in a mail is opened in another tab or app, and the page should show what it did.
fn follow(account: RwSignal<Account>) {
    scope::effect_with_last(move |has_run: Option<()>| {
        identity::track_changes_elsewhere();
        if has_run.is_some() {
            Tasks::new().spawn(async move {
                if let Ok(newer) = api::account().await {
                    account.set(newer);
                }
            });
        }
    });
    scope::effect(move || {
        let Account { moderator, silenced_until, .. } = *account.read();
        standing::learn(Standing { moderator, silenced_until });
    });
}

/// Takes in the reply to a change, which may come after the page has been left.
fn changed(account: RwSignal<Account>, newer: Account) {
    account.try_set(newer);
    identity::tell_other_tabs();
}

#[component]
fn Privacy(account: RwSignal<Account>) -> impl IntoView {
    let pending = Pending::new();
    let change = move |listed: bool| {
        pending.save(listed, async move {
            changed(account, api::set_visibility(Visibility { listed }).await?);
            toast(if listed { text::games_shown() } else { text::games_hidden() });
            Ok(())
        });
    };
    let mask = view! { <bdi>{move || account.read().shown_as.clone()}</bdi> }.into_any();
    view! {
        <section class="card">
            <h2>{text::privacy()}</h2>
            <Switch
                label=text::show_games()
                on=pending.or(move || account.read().listed)
                on_change=change
            />
            <p class="hint">{with_views(&text::shown_as(SLOT[0]), vec![mask])}</p>
        </section>
    }
}
