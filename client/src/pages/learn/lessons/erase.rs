use std::time::Duration;

use leptos::prelude::*;

use crate::browser::{scope::Timer, storage};
use crate::outbox;
use crate::text::lessons as text;
use crate::ui::{Confirm, toast};

/// Erases everything that Outflank stores on this device.
#[component]
pub fn EraseButton() -> impl IntoView {
    let asking = RwSignal::new(false);
    let timer = Timer::new();
    let erase = move || {
        storage::erase_all();
        outbox::forget_unstored();
        // A screen reader hears the toast only once the dialog has closed.
        timer.start(Duration::ZERO, || toast(text::erased()));
    };
    view! {
        <div class="row">
            <button class="button" on:click=move |_| asking.set(true)>
                {text::erase_all()}
            </button>
        </div>
        <Confirm
            open=asking
            title=text::erase_question()
            explanation=text::erase_explanation()
            action=text::erase()
            danger=true
            on_confirm=erase
        />
    }
}
