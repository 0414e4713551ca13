//! The wall's tiles: a live board for each room, and two names for each real board.

use std::time::Duration;

use leptos::{ev, prelude::*};
use outflank_shared::Color;

use super::{layout, name};
use crate::browser::{scope, time};
use crate::game::thumbnail::{self, Thumbnail};
use crate::game::words::countdown;
use crate::pages::tournament::connection::{Glimpse, Live};
use crate::pages::tournament::model::boards::{self, Seating};
use crate::pages::tournament::model::words;
use crate::text::tournament as text;
use crate::ui::each_changing;

const MOST_TILES: usize = 32;

/// Each is a width ÷ a height, as `wall.css` lays them out.
const BOARD_SHAPE: f64 = 0.72;
const NAMES_SHAPE: f64 = 3.4;
const SHARE_OF_WINDOW: f64 = 0.85;

fn window_shape() -> f64 {
    let page = document().document_element();
    page.map_or(1.0, |page| f64::from(page.client_width()) / f64::from(page.client_height().max(1)))
}

pub fn draw(live: Live, turn: RwSignal<usize>) -> AnyView {
    let all = live.memo(|tournament| boards::of(tournament, tournament.rounds.last()));
    let games = Memo::new(move |_| {
        all.read().iter().filter(|it| !it.is_bye()).cloned().collect::<Vec<_>>()
    });
    let shown = Memo::new(move |_| layout::in_turn(&games.read(), MOST_TILES, turn.get()).to_vec());
    let has_rooms = Memo::new(move |_| games.read().iter().any(|it| !it.is_real_board));
    let shape = RwSignal::new(window_shape());
    scope::listen(ev::resize, move |_| shape.set(window_shape()));
    let grid = Memo::new(move |_| {
        let count = layout::in_turn(&games.read(), MOST_TILES, 0).len();
        let tile_shape = if has_rooms.get() { BOARD_SHAPE } else { NAMES_SHAPE };
        let columns = layout::columns(count, tile_shape, shape.get() * SHARE_OF_WINDOW);
        (columns, count.div_ceil(columns))
    });
    // Without a connection, nobody knows whether the clocks run.
    let is_connected = Memo::new(move |_| live.trouble.read().is_none());
    let now = time::ticking(Duration::from_millis(250), is_connected.into());
    let notes = move || {
        let byes = all.get().into_iter().filter(Seating::is_bye);
        let mut notes: Vec<_> = byes.map(|tile| text::has_bye(tile.names.black)).collect();
        notes.extend(live.tournament.read().rounds.last().and_then(words::opening));
        notes.extend(layout::turn_mark(games.read().len(), MOST_TILES, turn.get()));
        notes.into_iter().map(|note| view! { <span>{note}</span> }).collect_view()
    };
    view! {
        <section class="wall-boards" aria-label=text::pairings()>
            <div
                class="tiles"
                class:names-only=move || !has_rooms.get()
                style=("--columns", move || grid.get().0.to_string())
                style=("--rows", move || grid.get().1.to_string())
            >
                {each_changing(
                    shown,
                    |tile| &tile.key,
                    Callback::new(move |it| tile(live, it, now)),
                )}
            </div>
            <p class="notes">{notes}</p>
        </section>
    }
    .into_any()
}

fn tile(live: Live, tile: Memo<Seating>, now: Signal<f64>) -> AnyView {
    let glimpse = Memo::new(move |_| {
        let room = tile.get().pairing.room?;
        live.boards.read().get(&room).cloned()
    });
    let state = Memo::new(move |_| glimpse.get().map(|it| it.state).unwrap_or_default());
    let has_board = Memo::new(move |_| glimpse.read().is_some());
    let result = Memo::new(move |_| tile.read().pairing.result);
    let side = move |color: Color| {
        let figure = Memo::new(move |_| match (result.get(), &*glimpse.read()) {
            (Some(result), _) => result.discs[color].to_string(),
            (None, Some(glimpse)) => figure(glimpse, color, now.get()),
            (None, None) => String::new(),
        });
        let is_to_move = move || result.read().is_none() && state.read().turn == Some(color);
        let has_won = move || result.get().is_some_and(|it| it.winner == Some(color));
        view! {
            <p class=format!("side {}", color.as_str()) class:to-move=is_to_move class:won=has_won>
                <span class="name">
                    <span class=format!("chip {}", color.as_str())></span>
                    {move || name::fitted(&tile.read().names[color])}
                </span>
                <span class="figure" hidden=move || figure.read().is_empty()>
                    {figure}
                </span>
            </p>
        }
    };
    let number = tile.read_untracked().pairing.board;
    let middle = move || match has_board.get() {
        true => view! { <Thumbnail state /> }.into_any(),
        false => view! { <strong class="number">{number}</strong> }.into_any(),
    };
    view! {
        <div class="tile" class:done=move || result.read().is_some()>
            <a href=move || words::game_url(
                &tile.read().pairing,
            )>{side(Color::Black)} {middle} {side(Color::White)}</a>
        </div>
    }
    .into_any()
}

/// A side's clock, or without one its discs.
fn figure(Glimpse { state, arrived_at }: &Glimpse, color: Color, now: f64) -> String {
    match state.clock {
        Some(clock) => {
            countdown(thumbnail::time_left(clock, color, (now - arrived_at) as u64) / 1000)
        }
        None => thumbnail::position(state).counts()[color].to_string(),
    }
}
