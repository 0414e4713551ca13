use leptos::prelude::*;

use super::numbering::{move_number, plies_through};
use crate::game::Stepper;
use crate::text::replay as text;

/// Drags through the game, a move at a time.
#[component]
pub fn Slider(stepper: Stepper) -> impl IntoView {
    let number = move || move_number(&stepper.game.read(), stepper.shown());
    let last = move || stepper.game.read().squares().count();
    let slide = move |event| {
        let number = event_target_value(&event).parse().unwrap_or_default();
        stepper.go_to(stepper.game.with_untracked(|game| plies_through(game, number)));
    };
    view! {
        <input
            class="slider"
            type="range"
            aria-label=text::slider()
            aria-valuetext=move || text::slider_at(number(), last())
            min="0"
            max=last
            prop:value=number
            on:input=slide
        />
    }
}
