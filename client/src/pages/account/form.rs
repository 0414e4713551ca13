//! The fields that the account's forms share.

use leptos::prelude::*;
use outflank_shared::protocol::PASSWORD_MIN_CHARS;

use crate::page;
pub use crate::page::form::{Form, Values};
use crate::text::account as text;
use crate::ui::{Icon, icons};

/// Not `type="email"`, whose own check refuses addresses that the server takes.
#[component]
pub fn EmailField() -> impl IntoView {
    view! {
        <label class="field">
            {text::email()}
            <input
                name="email"
                inputmode="email"
                autocomplete="username"
                autocapitalize="none"
                spellcheck="false"
                required
            />
        </label>
    }
}

/// Tells a password manager whose password the form is about.
#[component]
pub fn HiddenEmail(email: String) -> impl IntoView {
    view! { <input name="email" autocomplete="username" value=email hidden readonly /> }
}

#[component]
pub fn PasswordField(
    label: &'static str,
    #[prop(default = "password")] name: &'static str,
    /// A password that is being chosen, for which a manager may suggest one.
    #[prop(optional)]
    new: bool,
) -> impl IntoView {
    let shown = RwSignal::new(false);
    let hint_id = new.then(|| format!("{name}-hint"));
    let hint = hint_id.clone().map(|id| {
        view! {
            <p class="hint" id=id>
                {text::password_length(PASSWORD_MIN_CHARS)}
            </p>
        }
    });
    view! {
        <div>
            <div class="password">
                <label class="field">
                    {label}
                    <input
                        name=name
                        type=move || if shown.get() { "text" } else { "password" }
                        autocomplete=if new { "new-password" } else { "current-password" }
                        autocapitalize="none"
                        spellcheck="false"
                        minlength=new.then_some(PASSWORD_MIN_CHARS)
                        aria-describedby=hint_id
                        required
                    />
                </label>
                <button
                    type="button"
                    class="icon-button"
                    aria-label=text::show_password()
                    aria-pressed=move || shown.get().to_string()
                    on:click=move |_| shown.set(!shown.get_untracked())
                >
                    <Icon icon=icons::EYE />
                </button>
            </div>
            {hint}
        </div>
    }
}

/// A page with one small form on it.
#[component]
pub fn FormPage(
    title: &'static str,
    #[prop(into)] lead: String,
    children: Children,
) -> impl IntoView {
    page::set_title(title);
    view! {
        <div class="page sheet">
            <section class="card stack">
                <header>
                    <h1>{title}</h1>
                    <p class="muted">{lead}</p>
                </header>
                {children()}
            </section>
        </div>
    }
}
