//! A link from the organiser, for a seat or for the controls. It works once, so opening it only asks.

use leptos::prelude::*;
use outflank_shared::protocol::LinkCode;

use super::Live;
use crate::browser::scope::{self, Tasks};
use crate::page::{self, form::Form};
use crate::text::tournament as text;
use crate::ui::Dialog;
use crate::{api, identity};

#[component]
pub fn Claim(live: Live) -> impl IntoView {
    let fields = page::fragment();
    let (code, title, explanation, action) = match (fields.get("seat"), fields.get("assist")) {
        (Some(code), _) => {
            (code, text::seat_question(), text::seat_explanation(), text::take_seat())
        }
        (_, Some(code)) => {
            (code, text::assist_question(), text::assist_explanation(), text::assist())
        }
        _ => return None,
    };
    let code = StoredValue::new(code.to_owned());
    let open = RwSignal::new(true);
    scope::effect(move || {
        if !open.get() {
            page::replace_url(&format!("/t/{}", live.id()));
        }
    });
    let send = move |_| {
        let link = LinkCode { code: code.get_value() };
        let claimed = live.change(async move |id| {
            identity::ensure().await?;
            api::tournament::claim(id, &link).await
        });
        async move { claimed.await.map(|()| open.set(false)) }
    };
    let tasks = Tasks::new();
    Some(view! {
        <Dialog open title>
            <Form send action tasks>
                <p class="muted">{explanation}</p>
            </Form>
        </Dialog>
    })
}
