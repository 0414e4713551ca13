//! `/sign-in` and `/sign-up`.

use leptos::prelude::*;
use crate::browser::http;
use crate::{page, player};
use outflank_shared::protocol::{SignIn, SignUp, SignedIn};
use web_sys::Url;

use crate::pages::account::form::{EmailField, Form, PasswordField, Sheet, Values};

pub fn sign_in() -> AnyView {
    let send = |values: Values| async move {
        let form = SignIn { email: values.get("email"), password: values.get("password") };
        http::post("/api/sign-in", &form).await.map(go_on)
    };
    view! {
        <Sheet title="Sign in" lead="Games that you played here as a guest come with you.">
            <Form send action="Sign in">
                <EmailField />
                <PasswordField label="Password" />
            </Form>
            <p class="sheet-links">
                <a href=keeping_next("/sign-up")>"Create an account"</a>
                <a href="/reset">"Forgot your password?"</a>
            </p>
        </Sheet>
    }
    .into_any()
}

pub fn sign_up() -> AnyView {
    let send = |values: Values| async move {
        let name = Some(values.get("name")).filter(|name| !name.trim().is_empty());
        let form = SignUp { email: values.get("email"), password: values.get("password"), name };
        http::post("/api/accounts", &form).await.map(go_on)
    };
    let guest_name = || player::current().filter(|player| !player.account).map(|guest| guest.name);
    view! {
        <Sheet title="Create an account" lead="Keep your games on every device, and play for a rating.">
            <Form send action="Create account">
                <label class="field">
                    "Name that others see"
                    <input name="name" autocomplete="nickname" placeholder=guest_name required=move || guest_name().is_none() />
                </label>
                <EmailField />
                <PasswordField label="Password" new=true />
            </Form>
            <p class="sheet-links">
                <a href=keeping_next("/sign-in")>"I have an account"</a>
                <a href="/privacy">"What is kept"</a>
            </p>
        </Sheet>
    }
    .into_any()
}

fn keeping_next(path: &str) -> String {
    path.to_owned() + &page::query_and_fragment()
}

/// Leaves the form for the page that `next` names, if it is one of this site's.
pub fn go_on(_: SignedIn) {
    let location = window().location();
    let origin = location.origin().unwrap_or_default();
    let next = page::fragment("next").or_else(|| page::query("next"));
    let next = next.and_then(|next| Url::new_with_base(&next, &origin).ok());
    let next = next.map(|url| url.href()).filter(|url| url.starts_with(&format!("{origin}/")));
    _ = location.replace(next.as_deref().unwrap_or("/me"));
}
