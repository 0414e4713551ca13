//! Versioned local storage. Damaged values read as absent, and blocked storage as empty.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use leptos::{ev, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use super::{scope, time};
use crate::json;

const PREFIX: &str = "outflank.";

thread_local! {
    /// The keys and JSON of the values that [`Slot::keep`] could not store.
    static UNSTORED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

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
        json::parse(&self.json()?)
    }

    /// The value as it is stored.
    pub fn json(&self) -> Option<String> {
        read(&self.key())
    }

    /// Returns whether the value was kept.
    pub fn save(&self, value: &T) -> bool {
        let Some(storage) = local() else { return false };
        let Ok(json) = serde_json::to_string(value) else { return false };
        storage.set_item(&self.key(), &json).is_ok()
    }

    /// Saves a value. If storage refuses it, it still loads for as long as the document lives.
    pub fn keep(&self, value: &T) {
        if let Ok(json) = serde_json::to_string(value) {
            write_or_hold(self.key(), json);
        }
    }

    /// Edits what is stored now, and keeps the result.
    pub fn change(&self, edit: impl FnOnce(&mut T))
    where
        T: Default,
    {
        let mut value = self.load().unwrap_or_default();
        edit(&mut value);
        self.keep(&value);
    }

    /// Whether the value is in memory alone.
    pub fn is_unstored(&self) -> bool {
        unstored(&self.key()).is_some()
    }

    fn key(&self) -> String {
        format!("{PREFIX}{}.v{}", self.name, self.version)
    }

    /// Calls `changed` whenever another tab changes the value, or may have while this page slept.
    pub fn follow(&self, changed: impl Fn() + 'static) {
        follow(self.key(), Rc::new(changed));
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

/// A [`Slot`]'s value, for a view to draw and change. With storage blocked it lasts for the document.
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
        self.slot.keep(&value);
        self.value.set(value);
    }

    /// Edits what is stored now, which another tab may have changed or erased a moment ago.
    pub fn change(self, edit: impl FnOnce(&mut T))
    where
        T: Default,
    {
        let mut value = self.slot.load().unwrap_or_default();
        edit(&mut value);
        self.set(value);
    }
}

impl<T: Send + Sync> From<Stored<T>> for Signal<T> {
    fn from(stored: Stored<T>) -> Self {
        stored.value.into()
    }
}

/// Whether a value is in memory alone, so that loading a document would lose it.
pub fn has_unstored() -> bool {
    UNSTORED.with_borrow(|unstored| !unstored.is_empty())
}

/// The keys and JSON of what [`erase_all`] removed.
pub struct Erased(Vec<(String, String)>);

impl Erased {
    /// Puts the values back, except where a newer one has been stored since. Returns whether all are.
    pub fn restore(self) -> bool {
        let mut is_whole = true;
        for (key, json) in self.0 {
            match read(&key) {
                Some(newer) => is_whole &= newer == json,
                None => write_or_hold(key, json),
            }
        }
        tell_followers();
        is_whole
    }

    /// Puts one value back, even over a newer one.
    pub fn restore_first<T: Serialize + DeserializeOwned>(&self, slot: &Slot<T>) {
        if let Some((key, json)) = self.0.iter().find(|(key, _)| *key == slot.key()) {
            write_or_hold(key.clone(), json.clone());
        }
    }
}

/// Removes every one of Outflank's values, old versions included, and tells whatever follows one.
pub fn erase_all() -> Erased {
    let mut erased = Vec::new();
    if let Some(storage) = local() {
        let count = storage.length().unwrap_or(0);
        let keys: Vec<_> = (0..count).filter_map(|index| storage.key(index).ok()?).collect();
        for key in keys.into_iter().filter(|key| key.starts_with(PREFIX)) {
            let json = storage.get_item(&key).ok().flatten();
            _ = storage.remove_item(&key);
            erased.extend(json.map(|json| (key, json)));
        }
    }
    erased.extend(UNSTORED.take());
    tell_followers();
    Erased(erased)
}

/// The browser sends its own events to the other tabs alone.
fn tell_followers() {
    if let Ok(event) = web_sys::StorageEvent::new("storage") {
        _ = window().dispatch_event(&event);
    }
}

fn follow(key: String, changed: Rc<dyn Fn()>) {
    let also = changed.clone();
    time::on_waking(move || also());
    scope::listen(ev::storage, move |event| {
        // An event without a key is about all of storage.
        if event.key().is_none_or(|changed_key| changed_key == key) {
            // What another tab has written replaces what this one could not.
            if event.is_trusted() {
                forget_unstored(&key);
            }
            changed();
        }
    });
}

fn read(key: &str) -> Option<String> {
    unstored(key).or_else(|| local()?.get_item(key).ok()?)
}

fn write_or_hold(key: String, json: String) {
    forget_unstored(&key);
    if local().is_none_or(|storage| storage.set_item(&key, &json).is_err()) {
        UNSTORED.with_borrow_mut(|unstored| unstored.push((key, json)));
    }
}

fn unstored(key: &str) -> Option<String> {
    UNSTORED.with_borrow(|all| all.iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone()))
}

fn forget_unstored(key: &str) {
    UNSTORED.with_borrow_mut(|all| all.retain(|entry| entry.0 != key));
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}
