//! `/reset` asks for a link, and `/reset#code=…` is that link.

use leptos::prelude::*;
use outflank_shared::protocol::{Reset, ResetMethod, ResetRequest};

use super::form::{EmailField, Form, FormPage, PasswordField, Values};
use super::next;
use crate::api::{self, Load};
use crate::text::account as text;
use crate::{identity, page};

pub fn page() -> AnyView {
    if let Some(code) = page::fragment().get("code") {
        return choose_password(code.to_owned());
    }
    let show = |method: ResetMethod| if method.by_mail { ask_by_mail() } else { ask_the_host() };
    page::loaded(Load::new(api::reset_method), show, super::not_found)
}

fn ask_by_mail() -> AnyView {
    let confirmation = RwSignal::new(String::new());
    let send = move |values: Values| async move {
        let request = ResetRequest { email: values.get("email") };
        confirmation.set(String::new());
        api::ask_for_reset(&request).await?;
        confirmation.set(text::link_sent(request.email.trim()));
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
            <p class="sheet-links">
                <a href="/sign-in">{text::back_to_sign_in()}</a>
            </p>
        </FormPage>
    }
    .into_any()
}

fn ask_the_host() -> AnyView {
    view! {
        <FormPage title=text::reset() lead=text::no_mail()>
            <p>{text::ask_the_host()}</p>
            <code class="command">{text::reset_command()}</code>
            <p class="sheet-links">
                <a href="/sign-in">{text::back_to_sign_in()}</a>
            </p>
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
