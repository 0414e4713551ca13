//! `/verify#code=…` and `/unsubscribe#code=…`: links in a mail, which act as they open. They need
//! nobody to be signed in.

use leptos::prelude::*;
use outflank_shared::protocol::{ErrorCode, LinkCode};

use super::form::FormPage;
use crate::api::{self, Load};
use crate::text::account as text;
use crate::{identity, page};

pub fn verify() -> AnyView {
    let Some(link) = link() else { return incomplete() };
    let outcome = Load::new(move || {
        let link = link.clone();
        async move {
            match api::people::verify_email(&link).await {
                Ok(()) => Ok((text::verified(), text::verified_lead().to_owned())),
                Err(failure) if failure.code == ErrorCode::Forbidden => {
                    Ok((text::link_spent(), text::verify_spent_lead().to_owned()))
                }
                // Another account has taken the address since the mail was sent.
                Err(failure) if failure.code == ErrorCode::Conflict => {
                    Ok((text::not_verified(), failure.message))
                }
                Err(failure) => Err(failure),
            }
        }
    });
    page::loaded(outcome, |(title, lead)| done(title, lead), super::not_found)
}

pub fn unsubscribe() -> AnyView {
    let Some(link) = link() else { return incomplete() };
    let outcome = Load::new(move || {
        let link = link.clone();
        async move { api::people::unsubscribe(&link).await }
    });
    let show = |()| done(text::unsubscribed(), text::unsubscribed_lead().to_owned());
    page::loaded(outcome, show, |_| incomplete())
}

fn link() -> Option<LinkCode> {
    let code = page::fragment().get("code")?.trim().to_owned();
    (!code.is_empty()).then_some(LinkCode { code })
}

fn incomplete() -> AnyView {
    done(text::link_incomplete(), text::link_incomplete_lead().to_owned())
}

fn done(title: &'static str, lead: String) -> AnyView {
    identity::tell_other_tabs();
    view! {
        <FormPage title lead>
            <a class="button primary" href="/account">
                {text::to_settings()}
            </a>
        </FormPage>
    }
    .into_any()
}
