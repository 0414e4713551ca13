//! Sharing the controls, which is for the organiser alone.

use leptos::prelude::*;
use outflank_shared::protocol::Player;

use super::{Live, send_off};
use crate::api::{self, Load};
use crate::identity;
use crate::people::PlayerName;
use crate::text::tournament as text;
use crate::ui::{Dialog, SharedLink};

#[component]
pub fn Assistants(live: Live) -> impl IntoView {
    let open = RwSignal::new(false);
    let is_organiser =
        live.memo(|it| it.organiser.as_ref().map(|it| it.id.clone()) == identity::id());
    view! {
        <button
            class="button compact"
            hidden=move || !is_organiser.get()
            on:click=move |_| open.set(true)
        >
            {text::assistants()}
        </button>
        <Dialog open title=text::assistants()>
            {untrack(|| content(live))}
        </Dialog>
    }
}

fn content(live: Live) -> AnyView {
    let assistants = live.memo(|tournament| tournament.assistants.clone());
    let link = Load::new(move || {
        // A new assistant has used the link up, and a removal has ended it.
        _ = assistants.read();
        let id = live.id();
        async move { api::tournament::assistant_link(&id).await }
    });
    let row = move |player: Player| {
        let assistant = player.id.clone();
        let remove =
            move |_| {
                let assistant = assistant.clone();
                send_off(live.change(async move |id| {
                    api::tournament::remove_assistant(id, &assistant).await
                }));
            };
        view! {
            <div class="row assistant">
                <PlayerName player no_link=true />
                <button class="button compact" on:click=remove>
                    {text::remove()}
                </button>
            </div>
        }
    };
    view! {
        <p class="muted grows">{text::assistants_explanation()}</p>
        <SharedLink link />
        {move || assistants.get().into_iter().map(row).collect_view()}
    }
    .into_any()
}
