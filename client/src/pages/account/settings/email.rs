//! Confirming the account's address, and changing it.

use leptos::prelude::*;
use outflank_shared::protocol::{Account, EmailChange};

use super::changed;
use crate::api::{self, Reply};
use crate::browser::scope::Tasks;
use crate::pages::account::form::{Form, PasswordField, Values};
use crate::site;
use crate::text::account as text;
use crate::ui::{Dialog, toast};

/// What became of a request about an address.
#[derive(Clone, Debug, PartialEq)]
enum Outcome {
    /// It is the account's, and is confirmed if it can be.
    InForce,
    /// A link to this address waits to be opened.
    LinkSent(String),
}

impl Outcome {
    fn of(typed: &str, account: &Account, site_sends_mail: bool) -> Self {
        let typed = typed.trim();
        let is_present = account.email.as_deref() == Some(&typed.to_lowercase());
        if !site_sends_mail || (is_present && account.email_verified) {
            Self::InForce
        } else {
            Self::LinkSent(typed.to_owned())
        }
    }
}

#[component]
pub fn Email(account: RwSignal<Account>) -> impl IntoView {
    let address = move || account.read().email.clone().unwrap_or_default();
    let asked_for = RwSignal::new(None::<String>);
    let tasks = Tasks::new();
    let ask = move |form: EmailChange| async move {
        asked_for.set(None);
        changed(account, api::people::change_email(&form).await?);
        asked_for.set(Some(form.email));
        Reply::Ok(())
    };
    let news = move || {
        Some(match Outcome::of(&asked_for.get()?, &account.read(), site::info().mail) {
            Outcome::InForce => text::email_is_now(address()),
            Outcome::LinkSent(to) => text::email_link_sent(to),
        })
    };

    let is_sending = RwSignal::new(false);
    let confirm = move |_| {
        if is_sending.get_untracked() {
            return;
        }
        is_sending.set(true);
        let form = EmailChange { email: untrack(address), password: String::new() };
        tasks.spawn(async move {
            if let Err(failure) = ask(form).await {
                toast(&failure.message);
            }
            is_sending.set(false);
        });
    };
    let changing = RwSignal::new(false);
    let change = move |values: Values| async move {
        ask(EmailChange { email: values.get("new-email"), password: values.get("password") })
            .await?;
        changing.set(false);
        Ok(())
    };
    let is_verified = move || account.read().email_verified;
    let state = move || if is_verified() { text::confirmed() } else { text::not_confirmed() };
    let lead = || if site::info().mail { text::email_by_link() } else { text::email_at_once() };
    view! {
        <section class="card stack">
            <h2>{text::email_address()}</h2>
            <p>
                <bdi>{address}</bdi>
                " "
                <span class="name-mark" hidden=|| !site::info().mail>
                    {state}
                </span>
            </p>
            <div class="buttons">
                <button
                    class="button"
                    hidden=move || is_verified() || !site::info().mail
                    aria-busy=move || is_sending.get().to_string()
                    on:click=confirm
                >
                    {text::confirm_email()}
                </button>
                <button class="button" on:click=move |_| changing.set(true)>
                    {text::change_email()}
                </button>
            </div>
            <p class="good-news" role="status">
                {news}
            </p>
            <Dialog open=changing title=text::change_email_title()>
                <Form send=change tasks action=text::save_email()>
                    <p class="muted">{lead}</p>
                    <label class="field">
                        {text::new_email()}
                        <input
                            name="new-email"
                            inputmode="email"
                            autocomplete="email"
                            autocapitalize="none"
                            spellcheck="false"
                            required
                        />
                    </label>
                    <PasswordField label=text::password() />
                </Form>
            </Dialog>
        </section>
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::Player;

    use super::*;

    #[test]
    fn an_address_waits_for_its_link_wherever_one_can_be_sent() {
        let player = Player::new("ada".to_owned(), "Ada".to_owned(), true);
        let email = Some("ada@example.org".to_owned());
        let mut account = Account::new(player, email, String::new(), true);
        let sent_to = |address: &str| Outcome::LinkSent(address.to_owned());
        assert_eq!(Outcome::of("ada@example.org", &account, false), Outcome::InForce);
        assert_eq!(Outcome::of("ada@example.org", &account, true), sent_to("ada@example.org"));
        account.email_verified = true;
        assert_eq!(Outcome::of(" Ada@example.org", &account, true), Outcome::InForce);
        assert_eq!(Outcome::of("new@example.org", &account, true), sent_to("new@example.org"));
    }
}
