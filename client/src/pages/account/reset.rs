//! `/reset` asks for a link, and `/reset#code=…` is that link.

use leptos::prelude::*;
use outflank_shared::protocol::{ErrorCode, LinkCode, Reset, ResetMethod, ResetRequest};

use super::form::{EmailField, Form, FormPage, PasswordField, Values};
use super::next;
use crate::api::{self, Load};
use crate::browser::time;
use crate::text::account as text;
use crate::{identity, page};

const SEND_AGAIN_AFTER_MS: f64 = 5000.0;

pub fn page() -> AnyView {
    if let Some(code) = page::fragment().get("code") {
        return open_link(LinkCode { code: code.to_owned() });
    }
    let show = |method: ResetMethod| if method.by_mail { ask_by_mail() } else { ask_the_host() };
    page::loaded(Load::new(api::reset_method), show, super::not_found)
}

fn ask_by_mail() -> AnyView {
    let confirmation = RwSignal::new(String::new());
    // A second press for the same address, just after the first, would send a second mail.
    let last_sent = StoredValue::new((String::new(), 0.0));
    let send = move |values: Values| async move {
        let request = ResetRequest { email: values.get("email") };
        let (email, at) = last_sent.get_value();
        if email == request.email && time::now() < at + SEND_AGAIN_AFTER_MS {
            return Ok(());
        }
        confirmation.set(String::new());
        api::ask_for_reset(&request).await?;
        confirmation.set(text::link_sent(request.email.trim()));
        last_sent.set_value((request.email, time::now()));
        Ok(())
    };
    view! {
        <FormPage title=text::reset() lead=text::reset_lead()>
            <Form send action=text::send_link()>
                <EmailField />
            </Form>
            <p class="good-news" role="status">
                {confirmation}
            </p>
            {back_to_sign_in()}
        </FormPage>
    }
    .into_any()
}

fn ask_the_host() -> AnyView {
    view! {
        <FormPage title=text::reset() lead=text::no_mail()>
            <p>{text::ask_the_host()}</p>
            <code class="command">{text::reset_command()}</code>
            {back_to_sign_in()}
        </FormPage>
    }
    .into_any()
}

fn back_to_sign_in() -> impl IntoView {
    view! {
        <p class="sheet-links">
            <a href="/sign-in">{text::back_to_sign_in()}</a>
        </p>
    }
}

/// The link is checked first, so that nobody thinks up a password in vain.
fn open_link(link: LinkCode) -> AnyView {
    let code = link.code.clone();
    let works = Load::new(move || {
        let link = link.clone();
        async move {
            match api::check_reset(&link).await {
                Err(failure) if failure.code == ErrorCode::Forbidden => Ok(false),
                reply => reply.map(|()| true),
            }
        }
    });
    let show = move |works| if works { choose_password(code.clone()) } else { link_is_spent() };
    page::loaded(works, show, super::not_found)
}

fn link_is_spent() -> AnyView {
    view! {
        <FormPage title=text::link_spent() lead=text::link_spent_lead()>
            <a class="button primary" href="/reset">
                {text::ask_again()}
            </a>
            {back_to_sign_in()}
        </FormPage>
    }
    .into_any()
}

fn choose_password(code: String) -> AnyView {
    let send = move |values: Values| {
        let form = Reset { code: code.clone(), new_password: values.get("password") };
        async move {
            identity::finish_reset(form).await?;
            next::go_on();
            Ok(())
        }
    };
    view! {
        <FormPage title=text::choose_password() lead=text::choose_password_lead()>
            <Form send action=text::save_and_sign_in()>
                <PasswordField label=text::new_password() new=true />
            </Form>
            <p class="sheet-links">
                <a href="/reset">{text::ask_again()}</a>
            </p>
        </FormPage>
    }
    .into_any()
}
