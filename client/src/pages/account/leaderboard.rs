//! `/leaderboard`: the best settled ratings, in each kind of game.

use leptos::prelude::*;
use outflank_shared::protocol::{Leader, RatingKind};

use super::kinds;
use crate::api::{self, Load};
use crate::identity;
use crate::page::{self, Fields, Loading};
use crate::people::{PlayerName, ratings};
use crate::text::profile as text;
use crate::ui::{Choice, ListFailure};

pub fn page() -> AnyView {
    page::set_title(text::leaderboard());
    let kind = RwSignal::new(kinds::in_query(&page::query()).unwrap_or_default());
    let choose = move |chosen| {
        kind.set(chosen);
        let in_address = Some(chosen).filter(|&it| it != RatingKind::default());
        page::replace_url(&kinds::address("/leaderboard", Fields::default(), in_address));
    };
    let options = RatingKind::ALL.iter().map(|&kind| (kind, ratings::kind(kind))).collect();
    let load = Load::new(move || api::people::leaderboard(kind.get()));
    let list = move || match load.get() {
        None => Loading().into_any(),
        Some(Ok(leaderboard)) => table(leaderboard.players),
        Some(Err(failure)) => {
            view! { <ListFailure message=failure.message on_retry=move || load.retry() /> }
                .into_any()
        }
    };
    view! {
        <div class="page narrow stack account">
            <header>
                <h1>{text::leaderboard()}</h1>
                <p class="muted">{text::leaderboard_lead()}</p>
            </header>
            <Choice label=text::leaderboard_kind() options value=kind on_change=choose />
            {list}
            <p class="hint">{text::leaderboard_hint()}</p>
        </div>
    }
    .into_any()
}

fn table(leaders: Vec<Leader>) -> AnyView {
    if leaders.is_empty() {
        return view! { <p class="empty-list">{text::leaderboard_empty()}</p> }.into_any();
    }
    let rows = (1..).zip(leaders).map(|(place, leader)| row(place, leader)).collect_view();
    view! {
        <div class="card">
            <table class="figures">
                <thead>
                    <tr>
                        <th scope="col" class="place">
                            {text::place()}
                        </th>
                        <th scope="col" class="subject">
                            {text::player()}
                        </th>
                        <th scope="col">{text::rating()}</th>
                        <th scope="col">{text::games()}</th>
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn row(place: u32, leader: Leader) -> impl IntoView {
    let Leader { player, rating, rated_games } = leader;
    let id = player.id.clone();
    let is_you = move || identity::id().as_ref() == Some(&id);
    view! {
        <tr class:you=is_you>
            <td class="place">{place}</td>
            <th scope="row">
                <PlayerName player />
            </th>
            <td>
                <strong>{rating}</strong>
            </td>
            <td class="muted">{rated_games}</td>
        </tr>
    }
}
