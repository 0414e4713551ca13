use leptos::{ev::SubmitEvent, prelude::*};

use crate::browser::scope::Tasks;
use crate::{identity, text, ui::toast};

/// The player's name, and a way to change it.
#[component]
pub fn NameField() -> impl IntoView {
    let saved = || identity::current().map(|player| player.name).unwrap_or_default();
    let draft = RwSignal::new(None::<String>);
    let problem = RwSignal::new(String::new());
    let tasks = Tasks::new();
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(name) = draft.get_untracked() else { return };
        tasks.spawn(async move {
            match identity::rename(name).await {
                Ok(()) => {
                    draft.set(None);
                    problem.set(String::new());
                    toast(text::app::name_saved());
                }
                Err(failure) => problem.set(failure.message),
            }
        });
    };
    view! {
        <form on:submit=save>
            <div class="field-row">
                <label class="field">
                    {text::app::your_name()}
                    <input
                        autocomplete="nickname"
                        placeholder=text::app::name_placeholder()
                        prop:value=move || draft.get().unwrap_or_else(saved)
                        on:input=move |event| draft.set(Some(event_target_value(&event)))
                    />
                </label>
                <button class="button" disabled=move || draft.read().is_none()>
                    {text::app::save()}
                </button>
            </div>
            <p class="problem" role="alert">
                {problem}
            </p>
        </form>
    }
}
