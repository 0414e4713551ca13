use leptos::prelude::*;
use crate::{page, player};
use outflank_shared::protocol::{Leader, Leaderboard};

use crate::pages::account::loading;

pub fn page() -> AnyView {
    loading::load("/api/leaderboard".to_owned(), |Leaderboard { players }| {
        page::set_title("Leaderboard");
        view! {
            <div class="page narrow stack account">
                <header>
                    <h1>"Leaderboard"</h1>
                    <p class="muted">"The best Glicko-2 ratings. One counts once it has settled, after a dozen or so close games."</p>
                </header>
                {table(players)}
                <p class="hint">"To play for a rating, sign in, choose Play a friend, and turn on Rated."</p>
            </div>
        }
        .into_any()
    })
}

fn table(leaders: Vec<Leader>) -> AnyView {
    if leaders.is_empty() {
        return view! { <p class="empty-list">"Nobody has a settled rating yet."</p> }.into_any();
    }
    let row = |(place, Leader { player, rating, rated_games }): (u32, Leader)| {
        let link = format!("/u/{}", player.id);
        let is_you = move || player::current().is_some_and(|you| you.id == player.id);
        view! {
            <tr class:you=is_you>
                <td class="place">{place}</td>
                <th scope="row"><a href=link><bdi>{player.name}</bdi></a></th>
                <td><strong>{rating}</strong></td>
                <td class="muted">{rated_games}</td>
            </tr>
        }
    };
    view! {
        <div class="card">
            <table class="figures">
                <thead>
                    <tr>
                        <th scope="col" class="place">"#"</th>
                        <th scope="col" class="subject">"Player"</th>
                        <th scope="col">"Rating"</th>
                        <th scope="col">"Games"</th>
                    </tr>
                </thead>
                <tbody>{(1..).zip(leaders).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
