//! `/account`: what a player can change about themselves. A guest gets all but the password.

use leptos::{prelude::*, task::spawn_local};
use crate::browser::http;
use crate::page::{self, NameField};
use crate::ui::{Confirm, Dialog, Icon, Switch, icons, toast};
use outflank_shared::protocol::{Account, Deletion, PasswordChange, SignOut, Visibility, WhoAmI};

use crate::pages::account::form::{Form, PasswordField, Values};
use crate::pages::account::loading;

pub fn page() -> AnyView {
    loading::about_you(|_| loading::load("/api/me/account".to_owned(), settings))
}

fn settings(account: Account) -> AnyView {
    page::set_title("Your account");
    let identity = match account.email.clone() {
        Some(email) => view! { "Signed in as " <bdi>{email}</bdi> }.into_any(),
        None => view! {
            "You are a guest, known by this browser alone. "
            <a href="/sign-up">"Create an account"</a> " to keep your games."
        }
        .into_any(),
    };
    let email = account.email.clone();
    view! {
        <div class="page narrow stack account">
            <header>
                <h1>"Your account"</h1>
                <p class="muted">{identity}</p>
            </header>
            <div class="card"><NameField /></div>
            <Privacy listed=account.listed shown_as=account.shown_as />
            {email.clone().map(|email| view! { <Security email /> })}
            <section class="card stack">
                <h2>"Your data"</h2>
                <p class="muted">"One file has your account and all your games. " <a href="/privacy">"What is kept"</a></p>
                <div class="buttons">
                    <a class="button" href="/api/me/export" download><Icon icon=icons::DOWNLOAD />"Download your data"</a>
                    <Delete email />
                </div>
            </section>
        </div>
    }
    .into_any()
}

#[component]
fn Privacy(listed: bool, shown_as: String) -> impl IntoView {
    let listed = RwSignal::new(listed);
    let change = move |on: bool| {
        listed.set(on);
        spawn_local(async move {
            match http::send::<Account>("PATCH", "/api/me/account", &Visibility { listed: on })
                .await
            {
                Ok(saved) => {
                    listed.set(saved.listed);
                    toast(if saved.listed {
                        "Your games are shown again."
                    } else {
                        "Your games are hidden."
                    });
                }
                Err(error) => {
                    listed.set(!on);
                    toast(&error.message);
                }
            }
        });
    };
    view! {
        <section class="card">
            <h2>"Privacy"</h2>
            <Switch label="Show my games in recent activity" on=listed on_change=change />
            <p class="hint">
                "You appear there as " <bdi>{shown_as}</bdi> ". Turning this off hides past games \
                 too, takes you off the leaderboard and makes your profile private."
            </p>
        </section>
    }
}

#[component]
fn Security(email: String) -> impl IntoView {
    let (changing, leaving) = (RwSignal::new(false), RwSignal::new(false));
    let send = move |values: Values| async move {
        let (password, new_password) = (values.get("password"), values.get("new-password"));
        http::post::<WhoAmI>("/api/me/password", &PasswordChange { password, new_password })
            .await?;
        changing.set(false);
        request_animation_frame(|| toast("Password changed. Your other devices are signed out."));
        Ok(())
    };
    let email = StoredValue::new(email);
    view! {
        <section class="card stack">
            <h2>"Password and devices"</h2>
            <div class="buttons">
                <button class="button" on:click=move |_| changing.set(true)>"Change password"</button>
                <button class="button" on:click=|_| sign_out(false)>"Sign out"</button>
                <button class="button" on:click=move |_| leaving.set(true)>"Sign out everywhere"</button>
            </div>
            <Dialog open=changing title="Change your password">
                <Form send action="Save password">
                    <Username email=email.get_value() />
                    <PasswordField label="Current password" />
                    <PasswordField label="New password" name="new-password" new=true />
                </Form>
            </Dialog>
            <Confirm
                open=leaving
                title="Sign out everywhere?"
                text="Every device and program will need your password again, this one too."
                action="Sign out"
                on_confirm=|| sign_out(true)
            />
        </section>
    }
}

/// Tells a password manager whose password the form is about.
#[component]
fn Username(email: String) -> impl IntoView {
    view! { <input name="email" autocomplete="username" value=email hidden readonly /> }
}

pub fn sign_out(everywhere: bool) {
    spawn_local(async move {
        match http::post::<WhoAmI>("/api/sign-out", &SignOut { everywhere }).await {
            Ok(_) => leave(),
            Err(error) => toast(&error.message),
        }
    });
}

/// In place of this page, so that Back does not show it to the device's next user.
fn leave() {
    _ = window().location().replace("/");
}

#[component]
fn Delete(email: Option<String>) -> impl IntoView {
    let (open, email) = (RwSignal::new(false), StoredValue::new(email));
    let send = |values: Values| async move {
        let form = Deletion { password: values.get("password") };
        http::send("DELETE", "/api/me", &form).await.map(|_: WhoAmI| leave())
    };
    view! {
        <button class="button warning" on:click=move |_| open.set(true)>"Delete account"</button>
        <Dialog open title="Delete your account?">
            <Form send action="Delete for good" button="button danger">
                <p class="muted">
                    "Your name, rating and history are erased, and cannot be brought back. \
                     Your opponents keep their games, without your name."
                </p>
                {email.get_value().map(|email| view! { <Username email /><PasswordField label="Password" /> })}
            </Form>
        </Dialog>
    }
}
