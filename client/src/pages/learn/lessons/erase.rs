use leptos::prelude::*;
use crate::settings::{self, Settings};
use crate::ui::{Confirm, toast};

/// Empties local storage of Outflank's keys, old versions included.
#[component]
pub fn EraseButton() -> impl IntoView {
    let asking = RwSignal::new(false);
    let erase = || {
        settings::change(|settings| *settings = Settings::default());
        if let Ok(Some(storage)) = window().local_storage() {
            let keys = (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?);
            for key in keys.filter(|key| key.starts_with("outflank.")).collect::<Vec<_>>() {
                _ = storage.remove_item(&key);
            }
        }
        // Once the dialog has closed, or the toast would go with it.
        request_animation_frame(|| toast("Erased."));
    };
    view! {
        <div class="row"><button class="button" on:click=move |_| asking.set(true)>"Erase all of these"</button></div>
        <Confirm
            open=asking
            title="Erase what is stored?"
            text="Your settings, scores and progress on this device go, with any game that is unfinished or unsent. This cannot be undone."
            action="Erase"
            danger=true
            on_confirm=erase
        />
    }
}
