//! Where the game stands, and the buttons that fit.

use leptos::prelude::*;

use super::{computer::Computer, model::DeviceModel, state::Device, viewing};
use crate::game::{ResultSummary, Stepper};
use crate::text::{app::try_again, device as text};
use crate::ui::{Icon, icons};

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
    let footnote = Memo::new(move |_| device.with(|model| model.footnote(viewing(stepper))));
    let status = move || match (result.get(), computer.trouble.get()) {
        (Some(result), _) => view! { <ResultSummary result you=you.get() /> }.into_any(),
        (None, Some(why)) => view! { <p class="status problem">{why}</p> }.into_any(),
        (None, None) => view! {
            <div class="status" class:wrong=is_warned>
                <strong>{headline}</strong>
                <p class="hint">{footnote}</p>
            </div>
        }
        .into_any(),
    };

    let cannot_undo = device.memo(|model| !model.can_undo());
    let undo = move |_| {
        device.act(DeviceModel::undo);
        stepper.go_to_end();
    };
    let play_on = move |_| device.act(DeviceModel::play_on);
    let answers_to_warning = move || {
        view! {
            <button class="button primary" on:click=undo>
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
            <button class="button" disabled=cannot_undo on:click=undo>
                <Icon icon=icons::UNDO />
                {text::undo()}
            </button>
            <NextStep device computer stepper />
            <button class="button" on:click=move |_| choosing.set(true)>
                <Icon icon=icons::PLUS />
                {text::new_game()}
            </button>
        }
        .into_any()
    };
    let buttons = move || if is_warned.get() { answers_to_warning() } else { usual_buttons() };
    view! { <div class="status-panel">{status}<div class="buttons">{buttons}</div></div> }
}

/// The middle button: a review, another try for the engine, or a hint.
#[component]
fn NextStep(device: Device, computer: Computer, stepper: Stepper) -> impl IntoView {
    let review_link = device.memo(DeviceModel::review_link);
    let has_trouble = Memo::new(move |_| computer.trouble.get().is_some());
    let has_coach = device.memo(|model| model.you().is_some());
    let cannot_ask = device.memo(|model| !model.may_ask_for_hint());
    let ask = move |_| {
        stepper.go_to_end();
        device.act(DeviceModel::ask_for_hint);
    };
    let retry = move |_| computer.try_again();
    move || match review_link.get() {
        Some(link) => view! {
            <a class="button primary" href=link>
                {text::review()}
            </a>
        }
        .into_any(),
        None if has_trouble.get() => view! {
            <button class="button primary" on:click=retry>
                {try_again()}
            </button>
        }
        .into_any(),
        None if has_coach.get() => view! {
            <button class="button" disabled=cannot_ask on:click=ask>
                <Icon icon=BULB />
                {text::hint()}
            </button>
        }
        .into_any(),
        None => ().into_any(),
    }
}
