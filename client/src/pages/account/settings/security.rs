//! The password, signing out, and deleting the account.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{Deletion, PasswordChange, SignOut};

use crate::browser::scope::{Tasks, Timer};
use crate::pages::account::form::{Form, HiddenEmail, PasswordField, Values};
use crate::pages::account::viewer::Exit;
use crate::text::account as text;
use crate::ui::{Confirm, Dialog, toast};
use crate::{api, identity};

#[component]
pub fn Security(email: Signal<String>, exit: Exit) -> impl IntoView {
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
                    <HiddenEmail email=email.get_untracked() />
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
pub fn Delete(email: Signal<Option<String>>, exit: Exit) -> impl IntoView {
    let open = RwSignal::new(false);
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
                {email.get_untracked().map(password_field)}
            </Form>
        </Dialog>
    }
}
