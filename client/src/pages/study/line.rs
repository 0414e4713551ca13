use leptos::prelude::*;
use outflank_shared::{Color, Game, Goal, Ply, Position};

/// A line of play as a row of buttons. `on_pick` gets the number of plies up to the one pressed.
#[component]
pub fn LineOfPlay(
    label: &'static str,
    first: Color,
    plies: Vec<Ply>,
    /// How many of the plies are on the board.
    #[prop(optional, into)]
    shown: Signal<usize>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let button = |(count, ply): (usize, Ply)| {
        let color = if count % 2 == 1 { first } else { !first };
        view! {
            <button
                class=color.as_str()
                aria-label=format!("{color} {ply}")
                aria-current=move || (shown.get() == count).then_some("step")
                on:click=move |_| on_pick.run(count)
            >
                {ply.to_string()}
            </button>
        }
    };
    view! {
        <div class="line-of-play" role="group" aria-label=label>
            <span class="hint" aria-hidden="true">{label}</span>
            <div>{(1..).zip(plies).map(button).collect_view()}</div>
        </div>
    }
}

/// The game that a line makes from a position, as far as it is legal.
pub fn play_out(position: Position, goal: Goal, plies: impl Iterator<Item = Ply>) -> Game {
    let mut game = Game::from_position(position, goal);
    _ = plies.filter_map(Ply::square).try_for_each(|square| game.play(square).map(drop));
    game
}
