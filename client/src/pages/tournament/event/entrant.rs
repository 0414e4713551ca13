//! The dialog in which an official looks after one entrant.

use leptos::prelude::*;
use outflank_shared::protocol::{ENTRANT_NAME_MAX_CHARS, Entrant, EntrantChanges, Withdrawal};

use super::{Live, send_off};
use crate::api::{self, Failure, Load};
use crate::browser::scope::{self, Tasks};
use crate::page::form::{Form, Values};
use crate::pages::tournament::model::name_list::federation_number;
use crate::pages::tournament::model::progress;
use crate::text::{app, tournament as text};
use crate::ui::{Dialog, SharedLink, toast};

#[derive(Clone, Copy)]
pub struct EntrantDialog {
    live: Live,
    open: RwSignal<bool>,
    link_open: RwSignal<bool>,
    /// As they were when the dialog opened.
    entrant: StoredValue<Entrant>,
    tasks: Tasks,
}

impl EntrantDialog {
    pub fn new(live: Live) -> Self {
        Self {
            live,
            open: RwSignal::new(false),
            link_open: RwSignal::new(false),
            entrant: StoredValue::default(),
            tasks: Tasks::new(),
        }
    }

    pub fn show(self, id: &str) {
        if let Some(entrant) = self.live.tournament.read_untracked().entrant(id) {
            self.entrant.set_value(entrant.clone());
            self.open.set(true);
        }
    }

    pub fn draw(self) -> AnyView {
        view! {
            <Dialog open=self.open title=text::player()>
                {untrack(|| (self.form(), self.buttons()))}
            </Dialog>
            <Dialog open=self.link_open title=text::seat_link()>
                {untrack(|| self.seat_link())}
            </Dialog>
        }
        .into_any()
    }

    fn edit(self, changes: Result<EntrantChanges, String>) -> impl Future<Output = api::Reply<()>> {
        let entrant = self.entrant.get_value().id;
        self.live.change(async move |id| {
            api::tournament::edit_entrant(id, &entrant, &changes.map_err(Failure::of_input)?).await
        })
    }

    fn form(self) -> AnyView {
        let send = move |values: Values| {
            let before = self.entrant.get_value();
            let changes = federation_number(&values.get("number")).map(|number| {
                let mut changes = EntrantChanges::default();
                changes.name = Some(values.get("name")).filter(|name| *name != before.name);
                changes.number = Some(number).filter(|number| *number != before.number);
                changes
            });
            let saved = self.edit(changes);
            async move { saved.await.map(|()| self.open.set(false)) }
        };
        let Entrant { name, number, .. } = self.entrant.get_value();
        view! {
            <Form send action=app::save() tasks=self.tasks>
                <label class="field">
                    {text::name()}
                    <input
                        name="name"
                        required
                        autocomplete="off"
                        maxlength=ENTRANT_NAME_MAX_CHARS
                        value=name
                    />
                </label>
                <label class="field">
                    {text::federation_number()}
                    <input
                        name="number"
                        inputmode="numeric"
                        autocomplete="off"
                        placeholder=app::name_placeholder()
                        value=number
                    />
                </label>
            </Form>
        }
        .into_any()
    }

    fn buttons(self) -> AnyView {
        let tournament = self.live.tournament.read();
        let withdrawn = self.entrant.read_value().withdrawn;
        if progress::is_over(&tournament) || withdrawn == Some(Withdrawal::Gone) {
            return ().into_any();
        }
        let toggle = move |_| {
            let mut changes = EntrantChanges::default();
            changes.withdrawn = Some(withdrawn.is_none());
            send_off(self.edit(Ok(changes)));
            self.open.set(false);
        };
        let show_link = move |_| {
            self.open.set(false);
            self.link_open.set(true);
        };
        view! {
            <div class="buttons">
                <button class="button" hidden=tournament.rated on:click=show_link>
                    {text::seat_link()}
                </button>
                <button class="button" on:click=toggle>
                    {if withdrawn.is_some() { text::bring_back() } else { text::take_out() }}
                </button>
            </div>
        }
        .into_any()
    }

    fn seat_link(self) -> AnyView {
        let Entrant { id: entrant, name, player, .. } = self.entrant.get_value();
        let explanation = text::seat_link_explanation(&name);
        let link = Load::new(move || {
            let id = self.live.id();
            let entrant = self.entrant.get_value().id;
            async move { api::tournament::seat_link(&id, &entrant).await }
        });
        scope::effect(move || {
            let tournament = self.live.tournament.read();
            let holder = tournament.entrant(&entrant).and_then(|it| it.player.as_ref());
            if holder.is_some_and(|now| player.as_ref().is_none_or(|before| before.id != now.id)) {
                self.link_open.set(false);
                toast(&text::change_new_device(&name));
            }
        });
        view! {
            <p class="muted">{explanation}</p>
            <SharedLink link />
        }
        .into_any()
    }
}
