use leptos::prelude::*;
use outflank_shared::protocol::Standing;

use super::connection::Live;
use super::model::words;
use crate::text::tournament as text;

/// Those who share a place all stand on it, as far as there is room.
const MOST_SHOWN: usize = 5;

/// The first three places.
#[component]
pub fn Podium(live: Live) -> impl IntoView {
    let winners = live.memo(|tournament| {
        let lines = tournament.standings.iter().take_while(|line| line.place <= 3);
        lines.take(MOST_SHOWN).cloned().collect::<Vec<_>>()
    });
    let step = |line: Standing| {
        view! {
            <li class=format!("place-{}", line.place)>
                <bdi>{line.name}</bdi>
                <span class="muted">{text::points_of(words::points(line.points))}</span>
                <strong>{line.place}</strong>
            </li>
        }
    };
    view! {
        <ol class="podium" aria-label=text::podium()>
            {move || winners.get().into_iter().map(step).collect_view()}
        </ol>
    }
}
