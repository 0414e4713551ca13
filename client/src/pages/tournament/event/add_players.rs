//! Adding people who have no device: a name, or a pasted list.

use leptos::prelude::*;
use outflank_shared::protocol::{ListedEntrant, NewEntrants};

use super::Live;
use crate::api::{self, Failure};
use crate::browser::scope::Tasks;
use crate::page;
use crate::page::form::Form;
use crate::pages::tournament::model::name_list::{Column, NameList};
use crate::pages::tournament::model::progress;
use crate::text::tournament as text;
use crate::ui::{Dialog, Switch, toast};

#[component]
pub fn AddPlayers(live: Live) -> impl IntoView {
    let open = RwSignal::new(false);
    // These outlast the dialog, which a stray tap can close.
    let typed = page::kept_signal("typed names", String::new());
    let list = page::kept_signal("name list", NameList::default());
    let edit = move |text: String| {
        list.set(NameList::read(&text));
        typed.set(text);
    };
    let send = move |_| {
        let listed = list.read_untracked().entrants();
        let added = live.change_and_ask(async move |id| {
            let listed = listed.map_err(Failure::of_input)?;
            let count = listed.len();
            if count == 0 {
                return Err(Failure::of_input(text::no_names()));
            }
            let mut entrants = NewEntrants::default();
            entrants.list = Some(listed);
            api::tournament::enter(id, &entrants).await.map(|()| toast(&text::added(count)))
        });
        async move {
            added.await?;
            edit(String::new());
            open.set(false);
            Ok(())
        }
    };
    let tasks = Tasks::new();
    view! {
        <button
            class="button compact"
            hidden=live.memo(|tournament| tournament.rated || progress::is_over(tournament))
            on:click=move |_| open.set(true)
        >
            {text::add_players()}
        </button>
        <Dialog open title=text::add_players()>
            <Form send action=text::add() tasks>
                <p class="muted grows">{text::add_explanation()}</p>
                <label class="field">
                    {text::names()}
                    <textarea
                        rows="4"
                        spellcheck="false"
                        prop:value=typed
                        on:input=move |event| edit(event_target_value(&event))
                    ></textarea>
                </label>
                {columns(list)}
                {move || preview(live, list.read().entrants())}
            </Form>
        </Dialog>
    }
}

/// A choice for each column, where there are several.
fn columns(list: RwSignal<NameList>) -> AnyView {
    let uses = [
        (Column::Name, text::name()),
        (Column::FamilyName, text::family_name()),
        (Column::Number, text::federation_number()),
        (Column::Unused, text::leave_out()),
    ];
    let samples = Memo::new(move |_| {
        let list = list.read();
        let filled = |column| Some((column, list.sample(column)?.clone()));
        (0..list.columns.len()).filter_map(filled).collect::<Vec<_>>()
    });
    let field = move |(column, sample): (usize, String)| {
        let option = move |(kind, label): (Column, &'static str)| {
            let is_chosen = move || list.read().columns.get(column) == Some(&kind);
            view! { <option prop:selected=is_chosen>{label}</option> }
        };
        let choose = move |event| {
            let label = event_target_value(&event);
            let kind = uses.iter().find(|(_, listed)| *listed == label);
            if let Some((slot, (kind, _))) = list.write().columns.get_mut(column).zip(kind) {
                *slot = *kind;
            }
        };
        view! {
            <label class="field">
                <span>{text::column_with(sample)}</span>
                <select on:change=choose>{uses.map(option)}</select>
            </label>
        }
    };
    let is_run_on = Memo::new(move |_| list.read().is_run_on);
    let has_several = Memo::new(move |_| samples.read().len() > 1);
    view! {
        <div hidden=move || !has_several.get()>
            <Switch
                label=text::several_a_line()
                on=is_run_on
                on_change=move |is_on| list.write().is_run_on = is_on
            />
        </div>
        <div class="list-columns" hidden=move || !has_several.get() || is_run_on.get()>
            {move || samples.get().into_iter().map(field).collect_view()}
        </div>
    }
    .into_any()
}

fn preview(live: Live, listed: Result<Vec<ListedEntrant>, String>) -> AnyView {
    let listed = match listed {
        Ok(listed) if listed.is_empty() => return ().into_any(),
        Ok(listed) => listed,
        Err(why) => return view! { <p class="hint">{why}</p> }.into_any(),
    };
    let tournament = live.tournament.read();
    let item = |entrant: &ListedEntrant| {
        let is_in = tournament.entrants.iter().any(|other| other.name == entrant.name);
        view! {
            <li>
                <bdi>{entrant.name.clone()}</bdi>
                <span class="hint">{entrant.number}</span>
                <span class="problem">{is_in.then(text::namesake_entered)}</span>
            </li>
        }
    };
    view! {
        <div class="list-preview" role="group" tabindex="0" aria-label=text::preview()>
            <strong>{text::player_count(listed.len())}</strong>
            <ol>{listed.iter().take(tournament.system.max_entrants()).map(item).collect_view()}</ol>
        </div>
    }
    .into_any()
}
