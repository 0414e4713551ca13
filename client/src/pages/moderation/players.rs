//! `/moderation/players`, which finds a player, and `/moderation/players/{id}`, which is about one.

use leptos::{ev::SubmitEvent, prelude::*};
use outflank_shared::protocol::{Conduct, ErrorCode, Player};

use super::desk::{self, Desk};
use super::{Tab, log};
use crate::api::{self, Load, Reply};
use crate::page::{self, Fields};
use crate::people::PlayerName;
use crate::text::moderation as text;

pub fn find_page() -> AnyView {
    super::for_moderators(Tab::Players, search)
}

pub fn page(id: &str) -> AnyView {
    let id = id.to_owned();
    super::for_moderators(Tab::Players, move || about(id.clone()))
}

/// What was asked for is in the address, so Back returns to the results.
fn search() -> AnyView {
    let first = page::query().get("name").unwrap_or_default().to_owned();
    let typed = RwSignal::new(first.clone());
    let asked = RwSignal::new(first);
    let found = Load::new(move || find(asked.get()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let mut query = Fields::default();
        query.add("name", &typed.read_untracked());
        page::replace_url(&format!("/moderation/players?{query}"));
        asked.set(typed.get_untracked());
    };
    let results = move || {
        let players = found.value()??;
        let rows = players.iter().map(|player| view! { <li>{desk::name(player)}</li> });
        Some(if players.is_empty() {
            view! { <p class="empty-list">{text::nobody_found()}</p> }.into_any()
        } else {
            view! { <ul class="card people-rows">{rows.collect_view()}</ul> }.into_any()
        })
    };
    view! {
        <form class="card stack" role="search" on:submit=submit>
            <div class="field-row">
                <label class="field">
                    {text::name_or_id()}
                    <input
                        type="search"
                        autocapitalize="none"
                        spellcheck="false"
                        prop:value=move || typed.get()
                        on:input=move |event| typed.set(event_target_value(&event))
                    />
                </label>
                <button class="button primary">{text::find()}</button>
            </div>
            <p class="hint">{text::find_hint()}</p>
        </form>
        {super::problem(found)}
        <div role="status">{results}</div>
    }
    .into_any()
}

/// `None` if nothing was asked for.
async fn find(typed: String) -> Reply<Option<Vec<Player>>> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(None);
    }
    if let Some(id) = possible_id(typed) {
        match api::people::conduct(id).await {
            Err(failure) if failure.code == ErrorCode::NotFound => {}
            conduct => return Ok(Some(vec![conduct?.player])),
        }
    }
    let cards = api::lobby::players_named(typed).await?;
    Ok(Some(cards.into_iter().map(|card| card.player).collect()))
}

/// An id by itself, or the one in a link to a profile.
fn possible_id(typed: &str) -> Option<&str> {
    let id =
        typed.split_once("/u/").map_or(Some(typed), |(_, rest)| rest.split(['?', '#']).next())?;
    (!id.is_empty() && id.chars().all(|letter| letter.is_ascii_alphanumeric())).then_some(id)
}

fn about(id: String) -> AnyView {
    let desk = Desk::new();
    let conduct = RwSignal::new(None::<Conduct>);
    let asked_of = id.clone();
    let load = Load::new(move || {
        desk.track();
        let id = asked_of.clone();
        async move { api::people::conduct(&id).await.map(|newer| conduct.set(Some(newer))) }
    });
    let card = move || {
        let conduct = conduct.get()?;
        Some(view! {
            <section class="card stack">
                <div>
                    <h2>
                        <PlayerName player=conduct.player.clone() />
                    </h2>
                    <p class="hint">{text::id(&conduct.player.id)}</p>
                    {desk::standing(&conduct)}
                </div>
                <div class="buttons">{desk.buttons(&conduct)}</div>
            </section>
        })
    };
    let exists = Memo::new(move |_| conduct.read().is_some());
    let history = move || {
        exists.get().then(|| {
            view! {
                <h2>{text::earlier_acts()}</h2>
                {untrack(|| log::list(Some(id.clone()), desk))}
            }
        })
    };
    view! {
        {super::problem(load)}
        {card}
        {history}
        {desk.dialog()}
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::possible_id;

    #[test]
    fn an_id_is_taken_from_a_link_and_never_from_several_words() {
        assert_eq!(possible_id("k3x9"), Some("k3x9"));
        assert_eq!(possible_id("https://example.org/u/k3x9?kind=six"), Some("k3x9"));
        for name in ["Bold Otter", "..", "/u/"] {
            assert_eq!(possible_id(name), None);
        }
    }
}
