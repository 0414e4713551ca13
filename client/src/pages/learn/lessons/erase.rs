use std::time::Duration;

use leptos::prelude::*;

use crate::browser::file_store;
use crate::browser::scope::{self, Timer};
use crate::browser::storage::{self, Erased};
use crate::outbox::{self, Forgotten};
use crate::page;
use crate::text::lessons as text;
use crate::ui::{Confirm, toast};
use crate::{identity, owners};

/// Erases everything that Outflank stores on this device. The undo is in memory alone, so that
/// nothing is left for the next person.
#[component]
pub fn EraseButton() -> impl IntoView {
    let asking = RwSignal::new(false);
    let erased = page::kept_signal("erased", None::<(Erased, Forgotten)>);
    let player = Memo::new(|_| identity::id());
    // The undo is not for whoever is here next.
    scope::effect_with_last(move |earlier_run: Option<()>| {
        _ = player.read();
        if earlier_run.is_some() {
            erased.set(None);
        }
    });
    let timer = Timer::new();
    let erase = move || {
        erased.set(Some((storage::erase_all(), outbox::forget_unstored())));
        file_store::erase();
        // A screen reader hears the toast only once the dialog has closed.
        timer.start(Duration::ZERO, || toast(text::erased()));
    };
    let press = move |_| {
        let to_restore = erased.write().take();
        match to_restore {
            Some((stored, unsent)) => {
                owners::restore(&stored);
                let is_whole = stored.restore();
                unsent.restore();
                toast(if is_whole { text::restored() } else { text::restored_in_part() });
            }
            None => asking.set(true),
        }
    };
    let label =
        move || if erased.read().is_some() { text::undo_erase() } else { text::erase_all() };
    view! {
        <div class="row">
            <button class="button" on:click=press>
                {label}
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
