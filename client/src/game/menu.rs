//! What the menus for an online game have in common.

use leptos::{ev::SubmitEvent, prelude::*};
use outflank_shared::protocol::RoomOptions;

use crate::api::Reply;
use crate::browser::{scope::Tasks, storage::Slot};

/// Every menu opens as the last one was left.
pub static LAST_USED: Slot<RoomOptions> = Slot::new("online-setup", 1);

/// A menu's request: one at a time, with its refusal shown above the button.
#[derive(Clone, Copy)]
pub struct Submission {
    pub problem: RwSignal<String>,
    is_busy: RwSignal<bool>,
    tasks: Tasks,
}

impl Submission {
    pub fn new() -> Self {
        Self { problem: RwSignal::default(), is_busy: RwSignal::new(false), tasks: Tasks::new() }
    }

    /// A request that succeeds ends the menu, so it stays busy.
    pub fn send(self, event: &SubmitEvent, request: impl Future<Output = Reply<()>> + 'static) {
        event.prevent_default();
        if self.is_busy.get_untracked() {
            return;
        }
        self.is_busy.set(true);
        self.tasks.spawn(async move {
            if let Err(failure) = request.await {
                self.problem.set(failure.message);
                self.is_busy.set(false);
            }
        });
    }

    /// `instead` is another way on, between the refusal and the button.
    pub fn footer(self, action: &'static str, instead: AnyView) -> AnyView {
        view! {
            <footer role="none">
                <p class="problem" role="alert">
                    {self.problem}
                </p>
                {instead}
                <button class="button primary" aria-busy=move || self.is_busy.get().to_string()>
                    {action}
                </button>
            </footer>
        }
        .into_any()
    }
}
