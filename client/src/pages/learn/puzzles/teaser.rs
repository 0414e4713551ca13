//! Today's puzzle as the home page shows it.

use leptos::prelude::*;
use outflank_course::puzzles::{self, GRADES};

use super::progress;
use crate::board::Board;
use crate::game::words;
use crate::text::puzzles as text;

pub fn teaser() -> AnyView {
    let progress = progress::follow();
    let today = progress::follow_today();
    let puzzle = move || puzzles::daily(today.get());
    let task = move || {
        if progress.read().has_solved_day(today.get()) {
            text::daily_solved().to_owned()
        } else {
            text::daily_task(words::color(puzzle().position.turn()))
        }
    };
    let description =
        move || text::description(GRADES[puzzle().grade()](), puzzle().position.empties().len());
    view! {
        <a href="/puzzles/daily">
            <Board position=Signal::derive(move || puzzle().position) small=true />
            <div>
                <strong>{task}</strong>
                <p class="hint">{description}</p>
            </div>
        </a>
    }
    .into_any()
}
