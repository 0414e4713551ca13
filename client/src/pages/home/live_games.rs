use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::protocol::RoomState;

use super::room_list::{Thumbnail, each_room, position};
use crate::game::words;
use crate::{lists, text};

const PAGE: usize = 8;

#[component]
pub fn LiveGames() -> impl IntoView {
    let listed = lists::live_rooms();
    let is_cut_off = lists::are_cut_off();
    let limit = RwSignal::new(PAGE);
    let shown =
        Memo::new(move |_| listed.read().iter().flatten().take(limit.get()).cloned().collect());
    let note = move || match listed.read().as_deref() {
        _ if is_cut_off.get() => Some(text::home::lists_cut_off()),
        Some([]) => Some(text::home::no_live_games()),
        _ => None,
    };
    let has_more = move || listed.read().as_ref().is_some_and(|rooms| rooms.len() > limit.get());
    view! {
        <section class="stack live" aria-labelledby="live-games">
            <h2 id="live-games">{text::home::live_games()}</h2>
            {move || note().map(|note| view! { <p class="empty-list">{note}</p> })}
            <div class="live-games">{each_room(shown, Callback::new(live_game))}</div>
            <button
                class="button"
                hidden=move || !has_more()
                on:click=move |_| *limit.write() += PAGE
            >
                {text::app::show_more()}
            </button>
        </section>
    }
}

fn live_game(state: Memo<RoomState>) -> AnyView {
    let side = move |color: Color| {
        let name = move || {
            let seat = state.read().seats[color].clone()?;
            Some(seat.computer.map_or(seat.name, words::computer))
        };
        view! {
            <p class="row">
                <span class=format!("chip {}", color.as_str())></span>
                <bdi>{name}</bdi>
                <strong>{move || position(&state.read()).counts()[color].to_string()}</strong>
            </p>
        }
    };
    view! {
        <a class="live-game" href=format!("/r/{}", state.read_untracked().room)>
            <Thumbnail state />
            {side(Color::Black)}
            {side(Color::White)}
            <p class="hint">{move || words::terms(&state.read())}</p>
        </a>
    }
    .into_any()
}
