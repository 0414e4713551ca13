//! The page on which one puzzle is solved.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::{Color, Position, Square};

use super::attempt::{Attempt, Stage};
use super::status_panel::StatusPanel;
use crate::board::{Board, Mark};
use crate::browser::{scope, sound::Sound};
use crate::game::{GameLayout, MoveList, PlayerBar, StepButtons, Stepper, narrate};
use crate::text::puzzles as text;
use crate::ui::toast;
use crate::{engine, page};

/// Long enough for the last move's discs to finish turning.
const REPLY_PAUSE: Duration = Duration::from_millis(500);

/// The words around one puzzle.
pub struct Captions {
    pub title: String,
    /// What to do, in a line.
    pub task: String,
    pub description: String,
    pub onward: Onward,
}

/// The link to what comes after a puzzle.
pub struct Onward {
    pub label: &'static str,
    pub address: String,
}

#[component]
pub fn Solving(
    attempt: Attempt,
    captions: Captions,
    /// Called once the puzzle counts as solved.
    #[prop(into)]
    on_solved: Callback<()>,
) -> impl IntoView {
    let Captions { title, task, description, onward } = captions;
    page::set_title(&title);
    let you = attempt.you();
    let attempt = RwSignal::new(attempt);
    let game = Memo::new(move |_| attempt.read().game());
    let stage = Memo::new(move |_| attempt.read().stage());
    let stepper = Stepper::new(game);
    stepper.bind_keys();
    narrate(game.into(), Signal::stored(Some(you)));
    run_engine(attempt);
    Effect::new(move || match stage.get() {
        Stage::Solved => {
            Sound::Win.play();
            if attempt.read_untracked().counts() {
                on_solved.run(());
            }
        }
        Stage::Wrong(_) => Sound::End.play(),
        _ => {}
    });

    let position = stepper.position();
    let bar = move |color: Color| {
        let name = if color == you { text::you() } else { text::opponent() };
        let count = Signal::derive(move || position.get().counts()[color]);
        let to_move = Signal::derive(move || game.read().turn() == Some(color));
        view! { <PlayerBar color name count to_move /> }
    };
    let board = move || board(attempt, stage, stepper, position);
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
            <StatusPanel attempt stage task onward />
            <MoveList stepper />
            <StepButtons stepper />
        </GameLayout>
    }
}

/// Has the engine value each position, and makes the opponent's replies.
fn run_engine(attempt: RwSignal<Attempt>) {
    let wanted = Memo::new(move |_| attempt.read().wanted_appraisal());
    Effect::new(move || {
        if let Some(job) = wanted.get() {
            engine::ask(&job, move |answer| attempt.write().appraised(answer)).until_cleanup();
        }
    });
    let reply = Memo::new(move |_| attempt.read().reply());
    Effect::new(move || {
        if reply.get().is_some() {
            scope::after(REPLY_PAUSE, move || attempt.write().make_reply());
        }
    });
}

fn board(
    attempt: RwSignal<Attempt>,
    stage: Memo<Stage>,
    stepper: Stepper,
    position: Signal<Position>,
) -> impl IntoView {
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
    let on_tap = move |_: Square| match stage.get_untracked() {
        _ if !untrack(|| stepper.is_at_end()) => stepper.go_to_end(),
        Stage::Wrong(_) => attempt.write().try_again(),
        Stage::Solved => toast(text::tap_over()),
        _ => toast(text::tap_not_your_turn()),
    };
    view! { <Board position last_move=stepper.last_move() active marks on_move on_tap /> }
}
