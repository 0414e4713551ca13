use leptos::prelude::*;
use outflank_shared::{Color, Ply};

use crate::game::words;
use crate::text::replay as text;

/// A line of play as a row of buttons. `on_pick` gets the number of plies up to the one pressed.
#[component]
pub fn LineOfPlay(
    label: &'static str,
    first: Color,
    plies: Vec<Ply>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let button = |(count, ply): (usize, Ply)| {
        let color = if count % 2 == 1 { first } else { !first };
        view! {
            <button
                class=color.as_str()
                aria-label=text::line_move(words::color(color), words::ply(ply))
                on:click=move |_| on_pick.run(count)
            >
                {words::ply(ply)}
            </button>
        }
    };
    let buttons = (1..).zip(plies).map(button).collect_view();
    view! {
        <div class="line-of-play" role="group" aria-label=label>
            <span class="hint" aria-hidden="true">
                {label}
            </span>
            <div>{buttons}</div>
        </div>
    }
}
