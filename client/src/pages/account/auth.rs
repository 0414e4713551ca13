//! `/sign-in` and `/sign-up`.

use leptos::prelude::*;
use outflank_shared::protocol::{SignIn, SignUp};

use super::form::{EmailField, Form, FormPage, PasswordField, Values};
use super::next;
use crate::text::account as text;
use crate::{identity, page};

pub fn sign_in() -> AnyView {
    let send = |values: Values| async move {
        let form = SignIn { email: values.get("email"), password: values.get("password") };
        identity::sign_in(form).await?;
        next::go_on();
        Ok(())
    };
    view! {
        <FormPage title=text::sign_in() lead=text::sign_in_lead()>
            <Form send action=text::sign_in()>
                <EmailField />
                <PasswordField label=text::password() />
            </Form>
            <p class="sheet-links">
                <a href=keeping_next("/sign-up")>{text::sign_up()}</a>
                <a href="/reset">{text::forgot()}</a>
            </p>
        </FormPage>
    }
    .into_any()
}

pub fn sign_up() -> AnyView {
    let send = |values: Values| async move {
        let name = Some(values.get("name")).filter(|name| !name.trim().is_empty());
        let form = SignUp { email: values.get("email"), password: values.get("password"), name };
        identity::sign_up(form).await?;
        next::go_on();
        Ok(())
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
                <a href="/privacy">{text::what_is_kept()}</a>
            </p>
        </FormPage>
    }
    .into_any()
}

fn keeping_next(path: &str) -> String {
    path.to_owned() + &page::query_and_fragment()
}
