//! Versioned local storage. Damaged values read as absent, and blocked storage as empty.

use std::marker::PhantomData;

use leptos::{ev, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use super::scope;

/// One stored value, under the key `outflank.{name}.v{version}`.
///
/// Add fields with `#[serde(default)]`. For any other change raise the version, and read the old
/// slot if the new one is empty: an older client in another tab then never meets the new format.
pub struct Slot<T> {
    name: &'static str,
    version: u32,
    value: PhantomData<fn() -> T>,
}

impl<T: Serialize + DeserializeOwned> Slot<T> {
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { name, version, value: PhantomData }
    }

    pub fn load(&self) -> Option<T> {
        serde_json::from_str(&self.json()?).ok()
    }

    /// The value as it is stored.
    pub fn json(&self) -> Option<String> {
        local()?.get_item(&self.key()).ok()?
    }

    /// Returns whether the value was kept.
    pub fn save(&self, value: &T) -> bool {
        let Some(storage) = local() else { return false };
        let Ok(json) = serde_json::to_string(value) else { return false };
        storage.set_item(&self.key(), &json).is_ok()
    }

    pub fn clear(&self) {
        if let Some(storage) = local() {
            _ = storage.remove_item(&self.key());
        }
    }

    fn key(&self) -> String {
        format!("outflank.{}.v{}", self.name, self.version)
    }

    /// Calls `changed` whenever another tab changes the value.
    pub fn follow(&self, changed: impl Fn() + 'static) {
        let key = self.key();
        scope::listen(ev::storage, move |event| {
            // An event without a key says that all of storage was cleared.
            if event.key().is_none_or(|changed_key| changed_key == key) {
                changed();
            }
        });
    }

    /// The value as a signal, which follows other tabs.
    pub fn signal(&'static self) -> Stored<T>
    where
        T: Default + Send + Sync,
    {
        let value = RwSignal::new(self.load().unwrap_or_default());
        self.follow(move || value.set(self.load().unwrap_or_default()));
        Stored { slot: self, value }
    }
}

/// A [`Slot`]'s value, for a view to draw and change. With storage blocked it lasts for the page.
pub struct Stored<T: 'static> {
    slot: &'static Slot<T>,
    value: RwSignal<T>,
}

impl<T> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Stored<T> {}

impl<T: Serialize + DeserializeOwned + Clone + Send + Sync> Stored<T> {
    /// The value, tracked.
    pub fn get(self) -> T {
        self.value.get()
    }

    pub fn set(self, value: T) {
        self.slot.save(&value);
        self.value.set(value);
    }

    pub fn change(self, edit: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        edit(&mut value);
        self.set(value);
    }
}

impl<T: Send + Sync> From<Stored<T>> for Signal<T> {
    fn from(stored: Stored<T>) -> Self {
        stored.value.into()
    }
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}
