//! Where the game stands, and the buttons that fit.

use leptos::prelude::*;

use super::{computer::Computer, model::DeviceModel, state::Device, viewing};
use crate::browser::focus;
use crate::game::{ResultSummary, Stepper};
use crate::text::{app::try_again, device as text};
use crate::ui::{Icon, StatusLine, icons};

const BULB: &str = "M9.5 18h5M10.5 21h3M9.5 15c0-2.5-3-3-3-6.5a5.5 5.5 0 0111 0c0 3.5-3 4-3 6.5z";

#[component]
pub fn StatusPanel(
    device: Device,
    computer: Computer,
    stepper: Stepper,
    /// Whether the menu for a new game is open.
    choosing: RwSignal<bool>,
) -> impl IntoView {
    let result = device.memo(DeviceModel::result);
    let you = device.memo(DeviceModel::you);
    let is_warned = device.memo(|model| model.warning().is_some());
    let headline = device.memo(DeviceModel::headline);
    let status = move || match (result.get(), computer.trouble.get()) {
        (Some(result), _) => view! { <ResultSummary result you=you.get() /> }.into_any(),
        (None, Some(why)) => view! { <p class="status problem">{why}</p> }.into_any(),
        (None, None) => view! {
            <div class="status" class:wrong=is_warned>
                <strong>{headline}</strong>
                <Footnote device stepper />
            </div>
        }
        .into_any(),
    };

    let cannot_undo =
        device.memo(|model| (!model.can_undo() && model.held().is_none()).to_string());
    let undo = move |_| {
        device.act(DeviceModel::undo);
        stepper.go_to_end();
    };
    let take_back = move |_| device.act(DeviceModel::take_back);
    let play_on = move |_| device.act(DeviceModel::play_on);
    let answers_to_warning = move || {
        view! {
            <button class="button primary" on:click=take_back>
                {text::take_back()}
            </button>
            <button class="button" on:click=play_on>
                {text::play_on()}
            </button>
        }
        .into_any()
    };
    let usual_buttons = move || {
        view! {
            <NextStep device computer stepper />
            <button class="button" on:click=move |_| choosing.set(true)>
                <Icon icon=icons::PLUS />
                {text::new_game()}
            </button>
        }
        .into_any()
    };
    let buttons = move || {
        focus::step_out_of(".status-panel .button:not(.undo)");
        if is_warned.get() { answers_to_warning() } else { usual_buttons() }
    };
    view! {
        <div class="status-panel" tabindex="-1">
            {status}
            // Undo keeps its place, so that it never appears under a finger that has just answered.
            <div class="buttons one-row">
                <button class="button undo" aria-disabled=cannot_undo on:click=undo>
                    <Icon icon=icons::UNDO />
                    {text::undo()}
                </button>
                {buttons}
            </div>
        </div>
    }
}

/// The line under the headline.
#[component]
fn Footnote(device: Device, stepper: Stepper) -> impl IntoView {
    let footnote = Memo::new(move |_| device.with(|model| model.footnote(viewing(stepper))));
    let offers_last_game =
        Memo::new(move |_| device.with(|model| model.offers_last_game(viewing(stepper))));
    let bring_back = move |_| {
        focus::step_out_of(".bring-back");
        device.bring_back();
    };
    move || {
        if !offers_last_game.get() {
            return view! { <StatusLine text=footnote /> }.into_any();
        }
        view! {
            <p class="hint">
                {text::set_aside()} " " <button class="bring-back" on:click=bring_back>
                    {text::bring_back()}
                </button>
            </p>
        }
        .into_any()
    }
}

#[derive(Clone, PartialEq)]
enum Step {
    /// With the review's address.
    Review(String),
    TryAgain,
    Hint,
}

/// The middle button: a review, another try for the engine, or a hint.
#[component]
fn NextStep(device: Device, computer: Computer, stepper: Stepper) -> impl IntoView {
    let step = Memo::new(move |_| match device.with(DeviceModel::review_link) {
        Some(link) => Some(Step::Review(link)),
        None if computer.trouble.get().is_some() => Some(Step::TryAgain),
        None => device.with(DeviceModel::you).map(|_| Step::Hint),
    });
    let cannot_ask = device.memo(|model| (!model.may_ask_for_hint()).to_string());
    let ask = move |_| {
        stepper.go_to_end();
        device.act(DeviceModel::ask_for_hint);
    };
    let retry = move |_| computer.try_again();
    let button = move |step| match step {
        Step::Review(link) => view! {
            <a class="button primary next-step" href=link>
                {text::review()}
            </a>
        }
        .into_any(),
        Step::TryAgain => view! {
            <button class="button primary next-step" on:click=retry>
                {try_again()}
            </button>
        }
        .into_any(),
        Step::Hint => view! {
            <button class="button next-step" aria-disabled=cannot_ask on:click=ask>
                <Icon icon=BULB />
                {text::hint()}
            </button>
        }
        .into_any(),
    };
    move || {
        focus::step_out_of(".next-step");
        step.get().map(button)
    }
}
