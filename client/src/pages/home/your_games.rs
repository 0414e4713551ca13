//! The way back to unfinished games, and news of those that ended while you were away.

use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::protocol::{RoomState, Status};

use super::room_list::{Thumbnail, each_room};
use crate::game::words;
use crate::text::home as text;
use crate::ui::{IconButton, icons};
use crate::{identity, lists, seen_results};

#[component]
pub fn YourGames() -> impl IntoView {
    let listed = lists::my_rooms();
    let seen = RwSignal::new(seen_results::all());
    seen_results::follow(move || seen.set(seen_results::all()));
    let shown: Memo<Vec<_>> = Memo::new(move |_| {
        let seen = seen.read();
        listed.read().iter().flatten().filter(|state| is_shown(state, &seen)).cloned().collect()
    });
    let is_empty = Memo::new(move |_| shown.read().is_empty());
    let section = move || {
        view! {
            <section class="stack" aria-labelledby="your-games">
                <h2 id="your-games">{text::your_games()}</h2>
                <div class="your-games">
                    {each_room(shown, Callback::new(move |state| your_game(state, seen)))}
                </div>
            </section>
        }
    };
    move || (!is_empty.get()).then(section)
}

fn your_game(state: Memo<RoomState>, seen: RwSignal<Vec<String>>) -> AnyView {
    let you = move || state.read().side_of(&identity::id()?);
    let against = move || Some(text::against(&state.read().seats[!you()?].as_ref()?.name));
    let dismiss = move || {
        let game = state.read_untracked().game.clone();
        seen_results::add(&game);
        seen.write().push(game);
    };
    let dismiss_button =
        move || view! { <IconButton icon=icons::CLOSE label=text::dismiss() on_press=dismiss /> };
    let is_over = Memo::new(move |_| state.read().status == Status::Over);
    view! {
        <div class="card your-game" class:due=move || is_due(&state.read(), you())>
            <a href=format!("/r/{}", state.read_untracked().room)>
                <Thumbnail state />
                <div>
                    <strong>{move || standing(&state.read(), you())}</strong>
                    <p>{against}</p>
                    <p class="hint">{move || words::terms(&state.read())}</p>
                </div>
            </a>
            {move || is_over.get().then(dismiss_button)}
        </div>
    }
    .into_any()
}

/// A finished game is news until it has been seen, unless nobody ever joined it.
fn is_shown(state: &RoomState, seen: &[String]) -> bool {
    let was_played = state.seats.find(Option::is_none).is_none();
    state.status != Status::Over || (was_played && !seen.contains(&state.game))
}

fn is_due(state: &RoomState, you: Option<Color>) -> bool {
    state.status == Status::Playing && state.turn == you
}

fn standing(state: &RoomState, you: Option<Color>) -> String {
    match state.result {
        Some(result) => {
            words::facts(&[&words::verdict(&result, you), &words::ending(&result, you)])
        }
        None if state.status == Status::Waiting => text::waiting().to_owned(),
        None if is_due(state, you) => text::your_turn().to_owned(),
        None => text::their_turn().to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::Level;
    use outflank_shared::protocol::Seat;

    use super::*;

    #[test]
    fn a_result_is_shown_until_it_is_seen_and_a_cancelled_room_never() {
        let mut state = RoomState::default();
        state.game = "game".to_owned();
        state.seats.black = Some(Seat::person("ada".to_owned(), "Ada".to_owned()));
        assert!(is_shown(&state, &[]));
        state.status = Status::Over;
        assert!(!is_shown(&state, &[]));
        state.seats.white = Some(Seat::computer(Level::Easy));
        assert!(is_shown(&state, &[]));
        assert!(!is_shown(&state, &["game".to_owned()]));
    }
}
