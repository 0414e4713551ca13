use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::protocol::RoomState;

use crate::browser::time;
use crate::game::thumbnail::{Thumbnail, position, time_left};
use crate::game::{past, words};
use crate::people::PlayerName;
use crate::people::translated_name;
use crate::ui::each_changing;
use crate::{lists, text};

const PAGE: usize = 8;

#[component]
pub fn LiveGames() -> impl IntoView {
    let listed = lists::live_rooms();
    let is_cut_off = lists::are_cut_off();
    let limit = RwSignal::new(PAGE);
    let shown: Memo<Vec<RoomState>> =
        Memo::new(move |_| listed.read().iter().flatten().take(limit.get()).cloned().collect());
    let note = move || match listed.read().as_deref() {
        _ if is_cut_off.get() => Some(text::home::lists_cut_off()),
        Some([]) => Some(text::home::no_live_games()),
        _ => None,
    };
    let has_more = move || listed.read().as_ref().is_some_and(|rooms| rooms.len() > limit.get());
    let listed_at = lists::live_rooms_at();
    let hidden = time::hidden();
    let has_clocks = Memo::new(move |_| {
        let is_running =
            |state: &RoomState| state.clock.is_some_and(|clock| clock.running.is_some());
        !is_cut_off.get() && !hidden.get() && listed.read().iter().flatten().any(is_running)
    });
    let now = time::ticking(Duration::from_millis(500), has_clocks.into());
    let elapsed_ms = Signal::derive(move || (now.get() - listed_at.get()) as u64);
    view! {
        <section class="stack live" aria-labelledby="live-games">
            <h2 id="live-games">{text::home::live_games()}</h2>
            {move || note().map(|note| view! { <p class="empty-list">{note}</p> })}
            <div class="live-games">
                {each_changing(
                    shown,
                    |state| &state.room,
                    Callback::new(move |state| live_game(state, elapsed_ms)),
                )}
            </div>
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

fn live_game(state: Memo<RoomState>, elapsed_ms: Signal<u64>) -> AnyView {
    let side = move |color: Color| {
        let seat = Memo::new(move |_| state.read().seats[color].clone());
        let who = move || {
            let seat = seat.get()?;
            let name = match seat.player() {
                Some(player) => view! { <PlayerName player no_link=true /> }.into_any(),
                None => view! { <bdi>{seat.computer.map_or(translated_name(&seat.name), words::computer)}</bdi> }
                    .into_any(),
            };
            Some((name, view! { <span class="rating">{seat.rating.map(past::rating)}</span> }))
        };
        let time = move || {
            let left = time_left(state.read().clock?, color, elapsed_ms.get());
            Some(words::countdown(left / 1000))
        };
        let is_running = move || state.read().clock.and_then(|clock| clock.running) == Some(color);
        view! {
            <p class="row">
                <span class=format!(
                    "chip {}",
                    color.as_str(),
                )>{move || position(&state.read()).counts()[color].to_string()}</span>
                {who}
                <span class="time" class:running=is_running>
                    {time}
                </span>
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
