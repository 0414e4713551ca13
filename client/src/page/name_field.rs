use leptos::{ev::SubmitEvent, prelude::*};

use crate::browser::scope::{self, Tasks};
use crate::{identity, text, ui::toast};

/// What is typed in a [`NameField`]. It is saved when the field goes, unless it has been before.
#[derive(Clone, Copy)]
pub struct NameDraft {
    /// `None` while the field has the saved name.
    typed: RwSignal<Option<String>>,
    problem: RwSignal<String>,
    /// While a name is being saved, what is to follow.
    after_saving: StoredValue<Option<Box<dyn FnOnce()>>, LocalStorage>,
    /// The id of whoever typed it.
    typist: StoredValue<Option<String>>,
    tasks: Tasks,
}

impl NameDraft {
    pub fn new() -> Self {
        let draft = Self {
            typed: RwSignal::new(None),
            problem: RwSignal::default(),
            after_saving: StoredValue::new_local(None),
            typist: StoredValue::new(None),
            tasks: Tasks::new(),
        };
        on_cleanup(move || draft.save_in_leaving());
        draft
    }

    /// Calls `then` once any name that was typed is saved. A refusal shows under the field instead.
    pub fn save_and(self, then: impl FnOnce() + 'static) {
        match self.unsaved() {
            Some(name) => self.save(name, Box::new(then)),
            None => then(),
        }
    }

    fn unsaved(self) -> Option<String> {
        self.typed.try_get_untracked()?.filter(|name| !name.trim().is_empty())
    }

    /// A press while a request is out sends no other, and has its turn when that one is answered.
    fn save(self, name: String, then: Box<dyn FnOnce()>) {
        if self.after_saving.write_value().replace(then).is_some() {
            return;
        }
        self.tasks.spawn(async move {
            let reply = identity::rename(name.clone()).await;
            let Some(then) = self.after_saving.write_value().take() else { return };
            match reply {
                Ok(()) => {
                    // More may have been typed meanwhile.
                    self.typed.write().take_if(|typed| *typed == name);
                    self.problem.set(String::new());
                    then();
                }
                Err(failure) => self.problem.set(failure.message),
            }
        });
    }

    /// The field also goes when its player does, and the name is then not the next person's.
    fn save_in_leaving(self) {
        let was_refused = self.problem.try_with_untracked(|problem| !problem.is_empty());
        let is_saving = self.after_saving.try_with_value(Option::is_some);
        let is_settled = is_saving == Some(true) || was_refused == Some(true);
        let is_same_player = self.typist.try_get_value() == Some(untrack(identity::id));
        if let Some(name) = self.unsaved().filter(|_| is_same_player && !is_settled) {
            scope::spawn_lasting(async {
                match identity::rename(name).await {
                    Ok(()) => toast(text::app::name_saved()),
                    Err(failure) => toast(&failure.message),
                }
            });
        }
    }
}

/// The player's name, and a way to change it.
#[component]
pub fn NameField(
    #[prop(optional)] draft: Option<NameDraft>,
    /// The screen's main action, where that saves the name. The field then has no button.
    #[prop(optional)]
    on_enter: Option<Callback<()>>,
) -> impl IntoView {
    let draft = draft.unwrap_or_else(NameDraft::new);
    let saved = || identity::current().map(|player| player.name).unwrap_or_default();
    let is_unchanged = move || draft.typed.read().is_none().then_some("true");
    let edit = move |event| {
        draft.typed.set(Some(event_target_value(&event)));
        draft.typist.set_value(untrack(identity::id));
        draft.problem.set(String::new());
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(action) = on_enter {
            action.run(());
        } else if let Some(name) = draft.typed.get_untracked() {
            draft.save(name, Box::new(|| toast(text::app::name_saved())));
        }
    };
    let save_button = on_enter.is_none().then(|| {
        view! {
            <button class="button" aria-disabled=is_unchanged>
                {text::app::save()}
            </button>
        }
    });
    view! {
        <form class="name-field" on:submit=save>
            <div class="field-row">
                <label class="field">
                    {text::app::your_name()}
                    <input
                        autocomplete="nickname"
                        placeholder=text::app::name_placeholder()
                        prop:value=move || draft.typed.get().unwrap_or_else(saved)
                        on:input=edit
                    />
                </label>
                {save_button}
            </div>
            <p class="problem" role="alert">
                {draft.problem}
            </p>
        </form>
    }
}
