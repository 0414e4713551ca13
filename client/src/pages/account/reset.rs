//! `/reset` asks for a link, and `/reset#code=…` is that link.

use leptos::{ev, prelude::*};
use crate::browser::http;
use crate::page;
use outflank_shared::protocol::{Reset, ResetMethod, ResetRequest};

use crate::pages::account::form::{EmailField, Form, PasswordField, Sheet, Values};
use crate::pages::account::{entrance, loading};

pub fn page() -> AnyView {
    let code = RwSignal::new(page::fragment("code"));
    // Pasting the link into the tab that asked for it loads nothing.
    window_event_listener(ev::hashchange, move |_| code.set(page::fragment("code")));
    let content = move || match code.get() {
        Some(code) => choose_password(code),
        None => loading::load("/api/password-resets".to_owned(), |ResetMethod { by_mail }| {
            if by_mail { ask_by_mail() } else { ask_the_host() }
        }),
    };
    content.into_any()
}

fn ask_by_mail() -> AnyView {
    let sent = RwSignal::new(String::new());
    let send = move |values: Values| async move {
        let request = ResetRequest { email: values.get("email") };
        sent.set(String::new());
        http::post::<ResetMethod>("/api/password-resets", &request).await?;
        let email = request.email.trim();
        sent.set(format!("If {email} has an account, a link is on its way. It works for an hour."));
        Ok(())
    };
    view! {
        <Sheet title="Reset your password" lead="You get a link by mail, with which to choose a new one.">
            <Form send action="Send the link"><EmailField /></Form>
            <p class="good-news" role="status">{sent}</p>
            <p class="sheet-links"><a href="/sign-in">"Back to sign in"</a></p>
        </Sheet>
    }
    .into_any()
}

fn ask_the_host() -> AnyView {
    view! {
        <Sheet title="Reset your password" lead="This site sends no mail.">
            <p>"Ask whoever runs it for a link. They can make one with this command:"</p>
            <code class="command">"outflank reset-password YOUR-EMAIL"</code>
            <p class="sheet-links"><a href="/sign-in">"Back to sign in"</a></p>
        </Sheet>
    }
    .into_any()
}

fn choose_password(code: String) -> AnyView {
    let send = move |values: Values| {
        let form = Reset { code: code.clone(), new_password: values.get("password") };
        async move { http::post("/api/password-resets/finish", &form).await.map(entrance::go_on) }
    };
    view! {
        <Sheet title="Choose a new password" lead="Your other devices will be signed out.">
            <Form send action="Save and sign in"><PasswordField label="New password" new=true /></Form>
            <p class="sheet-links"><a href="/reset">"Ask for a new link"</a></p>
        </Sheet>
    }
    .into_any()
}
