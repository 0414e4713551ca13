//! A switch or a choice that the server keeps.

use leptos::prelude::*;

use crate::api::Reply;
use crate::browser::scope;
use crate::ui::toast;

/// The value that has been asked for, which the control shows until the server answers.
#[derive(Clone, Copy)]
pub struct Pending<T: 'static>(RwSignal<Option<T>>);

impl<T: Copy + Send + Sync> Pending<T> {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    /// What the control shows, given what is saved.
    pub fn or(self, saved: impl Fn() -> T + Send + Sync + 'static) -> Signal<T> {
        Signal::derive(move || self.0.get().unwrap_or_else(&saved))
    }

    /// `request` goes on if the page is left, since a failure must still be told.
    pub fn save(self, wanted: T, request: impl Future<Output = Reply<()>> + 'static) {
        // Two requests could overtake each other, so the control stays until the first is answered.
        if self.0.get_untracked().is_some() {
            return self.0.notify();
        }
        self.0.set(Some(wanted));
        scope::spawn_lasting(async move {
            if let Err(failure) = request.await {
                toast(&failure.message);
            }
            self.0.try_set(None);
        });
    }
}
