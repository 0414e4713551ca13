//! An analysis's history as a signal, with its copy in storage. The address holds only the result
//! of the changes, so the way back is stored.

use leptos::prelude::*;

use super::tree::{History, Shelf, Tree};
use crate::browser::storage::Slot;
use crate::{engine, json};

static STORED: Slot<Shelf> = Slot::new("analysis-undo", 1);

#[derive(Clone, Copy)]
pub struct KeptHistory {
    pub history: RwSignal<History>,
    /// Whether storage had any history when it was last seen.
    was_stored: StoredValue<bool>,
}

impl KeptHistory {
    pub fn open(tree: Tree) -> Self {
        let shelf = STORED.load();
        let was_stored = StoredValue::new(shelf.is_some());
        let history = History::resume(tree, shelf.unwrap_or_default(), engine::seed());
        let kept = Self { history: RwSignal::new(history), was_stored };
        STORED.follow(move || _ = kept.read_following_erasing());
        kept
    }

    pub fn change<T>(self, edit: impl FnOnce(&mut History) -> T) -> T {
        let stored = self.read_following_erasing();
        let mut history = self.history.write();
        let outcome = edit(&mut history);
        let mut shelf = stored.and_then(|it| json::parse::<Shelf>(&it)).unwrap_or_default();
        history.put_on(&mut shelf);
        // Where storage refuses, Undo still works until the page is left.
        if STORED.save(&shelf) {
            self.was_stored.set_value(true);
        }
        outcome
    }

    /// What is stored now. Steps that another tab has erased must not be written back.
    fn read_following_erasing(self) -> Option<String> {
        let stored = STORED.json();
        if self.was_stored.get_value() && stored.is_none() {
            self.was_stored.set_value(false);
            let tree = self.history.read_untracked().tree().clone();
            self.history.set(History::new(tree, engine::seed()));
        }
        stored
    }
}
