use leptos::prelude::*;

use super::attempt::{Attempt, Stage, Tone};
use super::solving::Onward;
use crate::text::{app::try_again, puzzles as text};

/// How the attempt stands, and the buttons that fit.
#[component]
pub fn StatusPanel(
    attempt: RwSignal<Attempt>,
    stage: Memo<Stage>,
    task: String,
    onward: Onward,
) -> impl IntoView {
    let status = Memo::new(move |_| attempt.read().status(&task));
    let class = move || match status.read().tone {
        Tone::Neutral => "status",
        Tone::Right => "status right",
        Tone::Wrong => "status wrong",
    };
    let retry = move |_| attempt.write().try_again();
    let show_move = move |_| attempt.write().show_the_move();
    let first_button = move || match stage.get() {
        Stage::Solved => {
            let link = attempt.read_untracked().analysis_link();
            view! {
                <a class="button" href=link>
                    {text::analyse()}
                </a>
            }
            .into_any()
        }
        Stage::Trouble(_) | Stage::Wrong(_) => view! {
            <button class="button primary" on:click=retry>
                {try_again()}
            </button>
        }
        .into_any(),
        stage => {
            let is_waiting = stage == Stage::Waiting;
            view! {
                <button class="button" disabled=is_waiting on:click=show_move>
                    {text::show_move()}
                </button>
            }
            .into_any()
        }
    };
    let Onward { label, address } = onward;
    let is_solved = move || stage.get() == Stage::Solved;
    let onward_label = move || if is_solved() { label } else { text::skip() };
    view! {
        <div class="status-panel">
            <div class=class role="status">
                <strong>{move || status.read().headline}</strong>
                <p class="hint">{move || status.get().detail}</p>
            </div>
            <div class="buttons">
                {first_button} <a class="button" class:primary=is_solved href=address>
                    {onward_label}
                </a>
            </div>
        </div>
    }
}
