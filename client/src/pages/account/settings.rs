//! `/account`: what a player can change about themselves. A guest gets all but the password.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{Account, Deletion, PasswordChange, SignOut, Visibility};

use super::form::{Form, HiddenEmail, PasswordField, Values};
use super::viewer::{self, Exit};
use crate::api::{self, Load};
use crate::browser::scope::{self, Tasks, Timer};
use crate::identity;
use crate::page::{self, NameField};
use crate::text::account as text;
use crate::ui::{Confirm, Dialog, Icon, SLOT, Switch, icons, toast, with_views};

pub fn page() -> AnyView {
    viewer::about_you(|_, exit| {
        let show = move |account| settings(account, exit);
        page::loaded(Load::new(api::account), show, super::not_found)
    })
}

fn settings(account: Account, exit: Exit) -> AnyView {
    page::set_title(text::title());
    let Account { email, listed, shown_as, .. } = account;
    let who = match email.clone() {
        Some(email) => {
            let email = view! { <bdi>{email}</bdi> };
            with_views(&text::signed_in_as(SLOT[0]), vec![email.into_any()])
        }
        None => {
            let link = view! { <a href="/sign-up">{text::sign_up()}</a> };
            with_views(&text::guest(SLOT[0]), vec![link.into_any()])
        }
    };
    let security = email.clone().map(|email| view! { <Security email exit /> });
    view! {
        <div class="page narrow stack account">
            <header>
                <h1>{text::title()}</h1>
                <p class="muted">{who}</p>
            </header>
            <div class="card">
                <NameField />
            </div>
            <Privacy listed shown_as />
            {security}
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
                    <Delete email exit />
                </div>
            </section>
        </div>
    }
    .into_any()
}

#[component]
fn Privacy(listed: bool, shown_as: String) -> impl IntoView {
    let listed = RwSignal::new(listed);
    let change = move |wanted: bool| {
        listed.set(wanted);
        // Someone who opts out and leaves the page must still hear if that failed.
        scope::spawn_lasting(async move {
            let reply = api::set_visibility(Visibility { listed: wanted }).await;
            listed.try_set(reply.as_ref().map_or(!wanted, |account| account.listed));
            match reply {
                Ok(account) if account.listed => toast(text::games_shown()),
                Ok(_) => toast(text::games_hidden()),
                Err(failure) => toast(&failure.message),
            }
        });
    };
    let mask = view! { <bdi>{shown_as}</bdi> }.into_any();
    view! {
        <section class="card">
            <h2>{text::privacy()}</h2>
            <Switch label=text::show_games() on=listed on_change=change />
            <p class="hint">{with_views(&text::shown_as(SLOT[0]), vec![mask])}</p>
        </section>
    }
}

#[component]
fn Security(email: String, exit: Exit) -> impl IntoView {
    let email = StoredValue::new(email);
    let changing = RwSignal::new(false);
    let tasks = Tasks::new();
    let timer = Timer::new();
    let send = move |values: Values| async move {
        let password = values.get("password");
        let new_password = values.get("new-password");
        api::change_password(&PasswordChange { password, new_password }).await?;
        changing.set(false);
        // A screen reader hears the toast only once the dialog has closed.
        timer.start(Duration::ZERO, || toast(text::password_changed()));
        Ok(())
    };
    let confirming = RwSignal::new(false);
    let sign_out = move |_| exit.sign_out(SignOut { everywhere: false });
    let sign_out_everywhere = move || exit.sign_out(SignOut { everywhere: true });
    view! {
        <section class="card stack">
            <h2>{text::security()}</h2>
            <div class="buttons">
                <button class="button" on:click=move |_| changing.set(true)>
                    {text::change_password()}
                </button>
                <button class="button" on:click=sign_out>
                    {text::sign_out()}
                </button>
                <button class="button" on:click=move |_| confirming.set(true)>
                    {text::sign_out_everywhere()}
                </button>
            </div>
            <Dialog open=changing title=text::change_password_title()>
                <Form send tasks action=text::save_password()>
                    <HiddenEmail email=email.get_value() />
                    <PasswordField label=text::current_password() />
                    <PasswordField label=text::new_password() name="new-password" new=true />
                </Form>
            </Dialog>
            <Confirm
                open=confirming
                title=text::sign_out_question()
                explanation=text::sign_out_explanation()
                action=text::sign_out()
                on_confirm=sign_out_everywhere
            />
        </section>
    }
}

#[component]
fn Delete(email: Option<String>, exit: Exit) -> impl IntoView {
    let open = RwSignal::new(false);
    let email = StoredValue::new(email);
    let send = move |values: Values| {
        exit.take(identity::delete(Deletion { password: values.get("password") }))
    };
    let password_field = move |email| {
        view! {
            <HiddenEmail email />
            <PasswordField label=text::password() />
        }
    };
    view! {
        <button class="button warning" on:click=move |_| open.set(true)>
            {text::delete()}
        </button>
        <Dialog open title=text::delete_question()>
            <Form send tasks=exit.tasks action=text::delete_action() button_class="button danger">
                <p class="muted">{text::delete_explanation()}</p>
                {email.get_value().map(password_field)}
            </Form>
        </Dialog>
    }
}
