use leptos::prelude::*;

use super::{model::DeviceModel, state::Device};
use crate::browser::focus;
use crate::game::words;
use crate::text::device as text;
use crate::ui::{Confirm, Icon, Switch, icons};

/// What kind of game it is, the coach's switch, and the way to give up.
#[component]
pub fn About(device: Device) -> impl IntoView {
    let variant = device.memo(|model| words::variant(model.session().variant));
    let note = move || {
        if device.is_unstored() { text::unstored() } else { device.with(DeviceModel::scoring_note) }
    };
    let has_coach = device.memo(|model| model.you().is_some());
    let set_warns = move |on| device.warns.set(on);
    let coach_switch =
        move || view! { <Switch label=text::warn_me() on=device.warns on_change=set_warns /> };
    let resigning = RwSignal::new(false);
    let cannot_resign = device.memo(|model| !model.is_under_way());
    let can_bring_back = device.memo(DeviceModel::can_bring_back);
    let last_game_button = move || {
        focus::step_out_of(".last-game");
        can_bring_back.get().then(|| {
            view! {
                <button class="button compact last-game" on:click=move |_| device.bring_back()>
                    <Icon icon=icons::BACK />
                    {text::last_game()}
                </button>
            }
        })
    };
    view! {
        <section class="card room-info" aria-label=text::about() tabindex="-1">
            <strong>{variant}</strong>
            <p class="hint">{note}</p>
            {move || has_coach.get().then(coach_switch)}
            <div class="buttons">
                <button
                    class="button compact"
                    aria-disabled=move || cannot_resign.get().to_string()
                    on:click=move |_| resigning.set(!cannot_resign.get_untracked())
                >
                    <Icon icon=icons::FLAG />
                    {device.memo(DeviceModel::resign_label)}
                </button>
                {last_game_button}
            </div>
            <Confirm
                open=resigning
                title=text::resign_question()
                explanation=text::resign_explanation()
                action=text::resign()
                danger=true
                on_confirm=move || device.act(DeviceModel::resign)
            />
        </section>
    }
}
