//! The page on which one puzzle is solved.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::{Color, Square};

use super::attempt::{Attempt, Stage};
use super::status_panel::StatusPanel;
use crate::board::{Board, Mark};
use crate::browser::{keeping, scope, sound::Sound};
use crate::game::tried::{NextTap, Shown};
use crate::game::{GameLayout, MoveList, PlayerBar, StepButtons, Stepper, narrate, narrate_tries};
use crate::text::puzzles as text;
use crate::ui::{remark, withdraw_remark};
use crate::{engine, page};

/// Long enough for the last move's discs to finish turning.
const REPLY_PAUSE: Duration = Duration::from_millis(500);

/// The words around one puzzle.
pub struct Captions {
    pub title: Signal<String>,
    /// What to do, in a line.
    pub task: String,
    pub description: String,
    pub onward: Signal<Onward>,
    /// Whether it was solved before, so that going on skips nothing.
    pub was_solved: bool,
}

/// The link to what comes after a puzzle.
#[derive(Clone, PartialEq)]
pub struct Onward {
    pub label: &'static str,
    pub address: String,
}

impl Onward {
    pub fn to_contents() -> Self {
        Self { label: text::more(), address: "/puzzles".to_owned() }
    }
}

#[component]
pub fn Solving(
    attempt: Attempt,
    captions: Captions,
    /// Called once the puzzle counts as solved.
    #[prop(into)]
    on_solved: Callback<()>,
    /// Called once a move has been refused or shown.
    #[prop(optional, into)]
    on_missed: Option<Callback<()>>,
) -> impl IntoView {
    let Captions { title, task, description, onward, was_solved } = captions;
    scope::effect(move || page::set_title(&title.read()));
    let you = attempt.you();
    let attempt = page::kept_signal(&attempt.game().position().board(), attempt);
    let game = Memo::new(move |_| attempt.read().game());
    let stage = Memo::new(move |_| attempt.read().stage());
    let stepper = Stepper::new(game);
    stepper.bind_keys();
    let tried = Memo::new(move |_| attempt.read().tried());
    narrate(game.into(), Signal::stored(Some(you)));
    narrate_tries(game.into(), tried.into(), Signal::stored(Some(you)));
    run_engine(attempt);
    scope::effect(move || match stage.get() {
        Stage::Solved => {
            Sound::Win.play();
            if attempt.read_untracked().counts() {
                on_solved.run(());
                keeping::ask_now_and_then();
            }
        }
        Stage::Wrong(_) => {
            withdraw_remark();
            Sound::End.play();
        }
        _ => {}
    });
    let has_missed = Memo::new(move |_| attempt.read().has_missed());
    scope::effect(move || {
        if let Some(on_missed) = on_missed.filter(|_| has_missed.get()) {
            on_missed.run(());
        }
    });

    let shown = Shown::new(stepper, tried.into());
    let bar = move |color: Color| {
        let name = if color == you { text::you() } else { text::opponent() };
        let count = Signal::derive(move || shown.position.get().counts()[color]);
        let to_move = Signal::derive(move || attempt.read().turn() == Some(color));
        view! { <PlayerBar color name count to_move /> }
    };
    let board = move || board(attempt, stage, stepper, shown);
    let reason = Memo::new(move |_| attempt.read().reason());
    let reason = move || {
        let (sentence, theme) = reason.get()?;
        let sentence = (!attempt.read().states_reason()).then_some(sentence);
        Some(view! {
            {sentence}
            " "
            <a href=format!("/learn/{}", theme.slug())>{text::lesson(theme.name())}</a>
        })
    };
    let aside = move || {
        view! {
            <section class="card room-info" aria-label=text::about()>
                <strong>{title}</strong>
                <p class="hint">{description}</p>
                <div class="buttons">
                    <a class="button compact" href="/puzzles">
                        {text::all()}
                    </a>
                </div>
            </section>
        }
    };
    view! {
        <GameLayout title=text::heading() top=move || bar(!you) board bottom=move || bar(you) aside>
            <StatusPanel attempt stage task onward was_solved />
            <p class="puzzle-reason" aria-live="polite">
                {reason}
            </p>
            <MoveList stepper />
            <StepButtons stepper />
        </GameLayout>
    }
}

/// Has the engine value each position, and makes the opponent's replies.
fn run_engine(attempt: RwSignal<Attempt>) {
    let wanted = Memo::new(move |_| attempt.read().wanted_appraisal());
    scope::effect(move || {
        if let Some(job) = wanted.get() {
            engine::ask(&job, move |answer| attempt.write().appraised(answer)).until_cleanup();
        }
    });
    let doubted = Memo::new(move |_| attempt.read().wanted_review());
    scope::effect(move || {
        if let Some(job) = doubted.get() {
            engine::ask(&job, move |answer| attempt.write().reviewed(job.square, answer))
                .until_cleanup();
        }
    });
    let reply = Memo::new(move |_| attempt.read().reply());
    scope::effect(move || {
        if reply.get().is_some() {
            scope::after(REPLY_PAUSE, move || attempt.write().make_reply());
        }
    });
}

fn board(
    attempt: RwSignal<Attempt>,
    stage: Memo<Stage>,
    stepper: Stepper,
    shown: Shown,
) -> impl IntoView {
    let Shown { position, last_move } = shown;
    let active = Signal::derive(move || stage.get() == Stage::YourMove && stepper.is_at_end());
    let marks = Memo::new(move |_| {
        let attempt = attempt.read();
        match (stage.get(), attempt.tried(), attempt.shown_move()) {
            _ if !stepper.is_at_end() => Vec::new(),
            (Stage::Wrong(_), Some(tried), _) => vec![Mark::new(tried, "bad", text::mark_wrong())],
            (_, _, Some(shown)) => vec![Mark::new(shown, "good", text::mark_right())],
            _ => Vec::new(),
        }
    });
    let on_move = move |square: Square| attempt.write().try_move(square);
    let on_tap = move |square: Square| {
        let next_tap = attempt.read_untracked().next_tap(square);
        match next_tap.map(NextTap::as_settings_allow) {
            _ if !untrack(|| stepper.is_at_end()) => stepper.go_to_end(),
            Some(NextTap::Try(square)) => attempt.write().try_move(square),
            Some(NextTap::TakeBack) => attempt.write().try_again(),
            Some(NextTap::Repeat) => {}
            None if stage.get_untracked() == Stage::Solved => remark(text::tap_over()),
            None => remark(text::tap_not_your_turn()),
        }
    };
    view! { <Board position last_move active marks on_move on_tap /> }
}
