use leptos::prelude::*;
use outflank_shared::{Color, protocol::GameResult};

use super::words;
use crate::{browser::sound::Sound, text::game as text, ui::announce};

/// The result, for the panel. `you` is the viewer's side, if they have just one.
#[component]
pub fn ResultSummary(result: GameResult, you: Option<Color>) -> impl IntoView {
    let class = if you.is_some() && result.winner == you { "result won" } else { "result" };
    // The score can differ from the discs that a player counts on the board.
    let empties = result.score.filter(|&score| score != result.discs).map(|_| {
        let rule = if result.winner.is_some() {
            text::empties_to_winner()
        } else {
            text::empties_shared()
        };
        view! { <p class="hint">{rule}</p> }
    });
    view! {
        <div class=class>
            <strong>{words::verdict(&result, you)}</strong>
            <span>{words::ending(&result, you)}</span>
            {empties}
        </div>
    }
}

/// For a [`Board`](crate::board::Board)'s children. When `result` arrives, it shows over the board
/// for a moment, with a sound and an announcement. A game that was already over stays quiet.
#[component]
pub fn ResultBanner(
    #[prop(into)] result: Signal<Option<GameResult>>,
    #[prop(into)] you: Signal<Option<Color>>,
) -> impl IntoView {
    let result = Memo::new(move |_| result.get());
    let mut is_first = true;
    move || {
        let result = result.get();
        let you = you.get_untracked();
        let was_first = std::mem::take(&mut is_first);
        let result = result.filter(|_| !was_first)?;
        let verdict = words::verdict(&result, you);
        let ending = words::ending(&result, you);
        announce(&text::result_announcement(&verdict, &ending));
        let sound = if you.is_some() && result.winner == you { Sound::Win } else { Sound::End };
        sound.play();
        Some(view! {
            <div
                class="result-banner"
                aria-hidden="true"
                data-verdict=verdict
                data-ending=ending
            ></div>
        })
    }
}
