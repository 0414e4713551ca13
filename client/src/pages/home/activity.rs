use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::protocol::RecentGame;

use crate::browser::time;
use crate::game::{past, words};
use crate::people::translated_name;
use crate::{lists, text};

#[component]
pub fn RecentActivity() -> impl IntoView {
    let games = lists::activity();
    let now = time::ticking(Duration::from_secs(30), Signal::stored(true));
    let is_empty = move || games.read().as_ref().is_some_and(Vec::is_empty);
    view! {
        <section class="stack" aria-labelledby="recent-activity">
            <h2 id="recent-activity">{text::home::activity()}</h2>
            <p class="empty-list" hidden=move || !is_empty()>
                {text::home::no_activity()}
            </p>
            <div class="card game-rows activity">
                {move || games.read().iter().flatten().map(|game| row(game, now)).collect_view()}
            </div>
            <p class="hint">
                {text::home::masked()} " " <a href="/privacy">{text::home::privacy()}</a>
                {text::game::facts_separator()} <a href="/rules">{text::people::rules()}</a>
            </p>
        </section>
    }
}

fn row(game: &RecentGame, now: Signal<f64>) -> AnyView {
    let side = |color: Color| {
        view! {
            <span class=if game.result.winner == Some(color) { "row winner" } else { "row" }>
                <span class=format!("chip {}", color.as_str())></span>
                <bdi>{translated_name(&game.players[color])}</bdi>
            </span>
        }
    };
    let rated = if game.rated { text::game::rated() } else { "" };
    let ended_at = game.ended_at;
    view! {
        <a href=format!("/g/{}", game.id)>
            <span class="sides">{side(Color::Black)}{side(Color::White)}</span>
            <span class="outcome">
                <strong>{words::verdict(&game.result, None)}</strong>
                // Black is named first, so Black's score comes first.
                <span>{words::ending(&game.result, Some(Color::Black))}</span>
            </span>
            <span class="hint terms">{words::facts(&[&words::variant(game.variant), rated])}</span>
            <span class="hint when">{move || past::when(ended_at, now.get())}</span>
        </a>
    }
    .into_any()
}
