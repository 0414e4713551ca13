//! What an official can change once a tournament is open.

use leptos::prelude::*;
use outflank_shared::protocol::{
    System, TOURNAMENT_NAME_MAX_CHARS, Tournament, TournamentChanges, Venue,
};

use super::{Live, assistants::Assistants, opener};
use crate::browser::scope::Tasks;
use crate::page::form::{Form, Values};
use crate::pages::tournament::pause::{self, PauseField};
use crate::text::{app, tournament as text};
use crate::ui::{Dialog, Switch};
use crate::{api, site};

#[component]
pub fn Settings(live: Live) -> impl IntoView {
    let open = RwSignal::new(false);
    let tasks = Tasks::new();
    view! {
        {opener(open, text::options())}
        <Dialog open title=text::options()>
            {untrack(|| form(live, open, tasks))}
        </Dialog>
        <Assistants live />
    }
}

fn form(live: Live, open: RwSignal<bool>, tasks: Tasks) -> AnyView {
    let before = live.tournament.get();
    let edited = RwSignal::new(before.clone());
    let rounds = (before.system == System::Swiss).then(|| {
        view! {
            <label class="field">
                {text::rounds()}
                <input
                    name="rounds"
                    type="number"
                    required
                    value=before.planned_rounds
                    min=before.rounds.len().max(1)
                    max=*System::Swiss.rounds().end()
                />
            </label>
        }
    });
    let name = before.name.clone();
    let pause_ms = before.pause_ms;
    let has_chat = before.play == Venue::Online && site::info().chat;
    let send = move |values: Values| {
        let mut after = edited.get_untracked();
        after.name = values.get("name");
        after.planned_rounds = values.get("rounds").parse().unwrap_or(after.planned_rounds);
        after.pause_ms = pause::chosen(&values);
        let changes = difference(&before, after);
        let saved = live.change(async move |id| api::tournament::adjust(id, &changes).await);
        async move { saved.await.map(|()| open.set(false)) }
    };
    view! {
        <Form send action=app::save() tasks>
            <label class="field">
                {text::name()}
                <input name="name" required maxlength=TOURNAMENT_NAME_MAX_CHARS value=name />
            </label>
            {rounds}
            <PauseField pause_ms />
            <div>
                <Switch
                    label=text::entry_open()
                    on=Signal::derive(move || edited.read().entry_open)
                    on_change=move |on| edited.write().entry_open = on
                />
                <Switch
                    label=text::public()
                    on=Signal::derive(move || edited.read().public)
                    on_change=move |on| edited.write().public = on
                />
                <div hidden=!has_chat>
                    <Switch
                        label=text::chat()
                        on=Signal::derive(move || edited.read().chat)
                        on_change=move |on| edited.write().chat = on
                    />
                </div>
            </div>
        </Form>
    }
    .into_any()
}

/// Only what was edited is sent, so that another official's change meanwhile stands.
fn difference(before: &Tournament, after: Tournament) -> TournamentChanges {
    fn changed<T: PartialEq>(before: &T, after: T) -> Option<T> {
        (*before != after).then_some(after)
    }
    let mut changes = TournamentChanges::default();
    changes.name = changed(&before.name, after.name);
    changes.rounds = changed(&before.planned_rounds, after.planned_rounds);
    changes.pause_ms = changed(&before.pause_ms, after.pause_ms);
    changes.entry_open = changed(&before.entry_open, after.entry_open);
    changes.public = changed(&before.public, after.public);
    changes.chat = changed(&before.chat, after.chat);
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_was_edited_is_sent_and_a_pause_can_be_taken_away() {
        let mut before = Tournament::default();
        before.pause_ms = Some(60_000);
        let mut after = before.clone();
        after.pause_ms = None;
        after.public = true;
        let sent = serde_json::to_string(&difference(&before, after)).unwrap();
        assert_eq!(sent, r#"{"pause_ms":null,"public":true}"#);
    }
}
