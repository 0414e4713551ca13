//! `/sign-in` and `/sign-up`.

use leptos::prelude::*;
use outflank_shared::protocol::{SignIn, SignOut, SignUp};

use super::form::{EmailField, Form, FormPage, PasswordField, Values};
use super::next;
use crate::browser::scope::Tasks;
use crate::text::account as text;
use crate::{identity, page, site, ui::toast};

/// Gives way as soon as there is an account, whichever tab signed in to it.
pub fn sign_in() -> AnyView {
    Effect::new(|| {
        if identity::has_account() {
            next::go_on();
        }
    });
    let send = |values: Values| async move {
        let form = SignIn { email: values.get("email"), password: values.get("password") };
        identity::sign_in(form).await.map(drop)
    };
    view! {
        <FormPage title=text::sign_in() lead=text::sign_in_lead()>
            <Form send action=text::sign_in()>
                <EmailField />
                <PasswordField label=text::password() />
            </Form>
            <p class="sheet-links">
                <a href=keeping_next("/sign-up") hidden=|| !site::info().sign_up>
                    {text::sign_up()}
                </a>
                <a href="/reset">{text::forgot()}</a>
            </p>
        </FormPage>
    }
    .into_any()
}

/// Gives way when there comes to be an account. Someone who arrives with one is told so.
pub fn sign_up() -> AnyView {
    let came_with_account = RwSignal::new(untrack(identity::has_account));
    Effect::new(move |could_sign_up: Option<bool>| {
        let has_account = identity::has_account();
        if has_account && could_sign_up == Some(true) {
            next::go_on();
        } else if came_with_account.get_untracked() != has_account {
            came_with_account.set(has_account);
        }
        identity::is_known() && !has_account
    });
    let is_offered = Memo::new(|_| site::info().sign_up);
    let content = move || match (came_with_account.get(), is_offered.get()) {
        (true, _) => already_signed_in(),
        (false, true) => sign_up_form(),
        (false, false) => no_sign_up(),
    };
    content.into_any()
}

fn no_sign_up() -> AnyView {
    view! {
        <FormPage title=text::no_sign_up() lead=text::no_sign_up_lead()>
            <a class="button primary" href="/">
                {text::play_as_guest()}
            </a>
            <p class="sheet-links">
                <a href=keeping_next("/sign-in")>{text::have_one()}</a>
                <a href="/rules">{text::rules()}</a>
            </p>
        </FormPage>
    }
    .into_any()
}

fn already_signed_in() -> AnyView {
    let tasks = Tasks::new();
    let sign_out = move |_| {
        tasks.spawn(async {
            if let Err(failure) = identity::sign_out(SignOut::default()).await {
                toast(&failure.message);
            }
        });
    };
    let name = || identity::current().map(|player| text::signed_in_as(player.name));
    view! {
        <FormPage title=text::already_signed_in() lead=text::already_signed_in_lead()>
            <p>{name}</p>
            <div class="buttons">
                <button class="button" on:click=sign_out>
                    {text::sign_out()}
                </button>
                <button class="button primary" on:click=|_| next::go_on()>
                    {text::go_on()}
                </button>
            </div>
        </FormPage>
    }
    .into_any()
}

fn sign_up_form() -> AnyView {
    let send = |values: Values| async move {
        let name = Some(values.get("name")).filter(|name| !name.trim().is_empty());
        let form = SignUp { email: values.get("email"), password: values.get("password"), name };
        // Without an earlier answer, the new account would look like one that they came with.
        if !untrack(identity::is_known) {
            identity::refresh().await?;
        }
        identity::sign_up(form).await.map(drop)
    };
    // A guest may keep the name that they have.
    let guest_name =
        || identity::current().filter(|player| !player.account).map(|guest| guest.name);
    let needs_name = move || guest_name().is_none();
    view! {
        <FormPage title=text::sign_up() lead=text::sign_up_lead()>
            <Form send action=text::sign_up_action()>
                <label class="field">
                    {text::public_name()}
                    <input
                        name="name"
                        autocomplete="nickname"
                        placeholder=guest_name
                        required=needs_name
                    />
                </label>
                <EmailField />
                <PasswordField label=text::password() new=true />
            </Form>
            <p class="sheet-links">
                <a href=keeping_next("/sign-in")>{text::have_one()}</a>
                <a href="/rules">{text::rules()}</a>
                <a href="/privacy">{text::what_is_kept()}</a>
            </p>
        </FormPage>
    }
    .into_any()
}

fn keeping_next(path: &str) -> String {
    path.to_owned() + &page::query_and_fragment()
}
