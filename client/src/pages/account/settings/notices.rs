//! Being told of a turn or a challenge while away.

use leptos::prelude::*;
use outflank_shared::protocol::Account;

use crate::api::{self, Load};
use crate::page::Pending;
use crate::push::PushSwitch;
use crate::text::account as text;
use crate::ui::Switch;
use crate::{identity, site};

#[component]
pub fn Notices(account: RwSignal<Account>) -> impl IntoView {
    // `None` where no mail could be sent in any case.
    let is_verified = Memo::new(move |_| {
        let account = account.read();
        (site::info().mail && account.email.is_some()).then_some(account.email_verified)
    });
    let mail = move || {
        Some(match is_verified.get()? {
            true => view! { <MailSwitch /> }.into_any(),
            false => view! { <p class="hint">{text::mail_needs_address()}</p> }.into_any(),
        })
    };
    view! {
        <section class="card notice-settings">
            <h2>{text::notices()}</h2>
            <PushSwitch />
            {mail}
        </section>
    }
}

#[component]
fn MailSwitch() -> impl IntoView {
    let is_on = RwSignal::new(false);
    let load = Load::new(move || {
        identity::track_changes_elsewhere();
        async move { api::people::gets_mail().await.map(|saved| is_on.set(saved)) }
    });
    let pending = Pending::new();
    let change = move |wanted: bool| {
        pending.save(wanted, async move {
            is_on.try_set(api::people::set_mail(wanted).await?);
            identity::tell_other_tabs();
            Ok(())
        });
    };
    view! {
        <Switch label=text::by_mail() on=pending.or(move || is_on.get()) on_change=change />
        {move || load.failure().map(|failure| view! { <p class="problem">{failure.message}</p> })}
    }
}
