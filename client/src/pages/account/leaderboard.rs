//! `/leaderboard`: the best settled ratings.

use leptos::prelude::*;
use outflank_shared::protocol::{Leader, Leaderboard};

use crate::api::{self, Load};
use crate::text::profile as text;
use crate::{identity, page};

pub fn page() -> AnyView {
    page::loaded(Load::new(api::leaderboard), show, super::not_found)
}

fn show(leaderboard: Leaderboard) -> AnyView {
    page::set_title(text::leaderboard());
    view! {
        <div class="page narrow stack account">
            <header>
                <h1>{text::leaderboard()}</h1>
                <p class="muted">{text::leaderboard_lead()}</p>
            </header>
            {table(leaderboard.players)}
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
    let link = format!("/u/{}", player.id);
    let is_you = move || identity::id().as_ref() == Some(&player.id);
    view! {
        <tr class:you=is_you>
            <td class="place">{place}</td>
            <th scope="row">
                <a href=link>
                    <bdi>{player.name}</bdi>
                </a>
            </th>
            <td>
                <strong>{rating}</strong>
            </td>
            <td class="muted">{rated_games}</td>
        </tr>
    }
}
