use leptos::prelude::*;

use super::attempt::{Attempt, Stage, Tone};
use super::solving::Onward;
use crate::browser::focus;
use crate::text::puzzles as text;
use crate::ui::StatusLine;

/// How the attempt stands, and the buttons that fit.
#[component]
pub fn StatusPanel(
    attempt: RwSignal<Attempt>,
    stage: Memo<Stage>,
    task: String,
    onward: Signal<Onward>,
    was_solved: bool,
) -> impl IntoView {
    let status = Memo::new(move |_| attempt.read().status(&task));
    let class = move || match status.read().tone {
        Tone::Neutral => "status",
        Tone::Right => "status right",
        Tone::Wrong => "status wrong",
    };
    let is_solved = move || stage.get() == Stage::Solved;
    let onward_label =
        move || if was_solved || is_solved() { onward.read().label } else { text::skip() };
    view! {
        <div class="status-panel" tabindex="-1">
            <div class=class role="status">
                <strong>{move || status.read().headline}</strong>
                <StatusLine text=Signal::derive(move || status.get().detail) />
            </div>
            <div class="buttons">
                <FirstButton attempt stage />
                <a class="button" class:primary=is_solved href=move || onward.get().address>
                    {onward_label}
                </a>
            </div>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    ShowTheMove,
    TryAgain,
    Analyse,
}

#[component]
fn FirstButton(attempt: RwSignal<Attempt>, stage: Memo<Stage>) -> impl IntoView {
    let offer = Memo::new(move |_| match stage.get() {
        Stage::YourMove | Stage::Waiting => Offer::ShowTheMove,
        Stage::Wrong(_) | Stage::Trouble(_) => Offer::TryAgain,
        Stage::Solved => Offer::Analyse,
    });
    let is_waiting = move || (stage.get() == Stage::Waiting).to_string();
    let retry = move |_| attempt.write().try_again();
    let show_move = move |_| attempt.write().show_the_move();
    move || {
        focus::step_out_of(".status-panel .buttons > :first-child");
        match offer.get() {
            Offer::ShowTheMove => view! {
                <button class="button" aria-disabled=is_waiting on:click=show_move>
                    {text::show_move()}
                </button>
            }
            .into_any(),
            Offer::TryAgain => view! {
                <button class="button primary" on:click=retry>
                    {text::try_again()}
                </button>
            }
            .into_any(),
            Offer::Analyse => view! {
                <a class="button" href=attempt.read_untracked().analysis_link()>
                    {text::analyse()}
                </a>
            }
            .into_any(),
        }
    }
}
