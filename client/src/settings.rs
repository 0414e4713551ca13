//! The player's preferences, kept on this device.

use std::sync::LazyLock;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::browser::{scope, storage::Slot};

/// `assets/boot.js` reads the theme from here too, before the first paint.
const STORED: Slot<Settings> = Slot::new("settings", 1);

static CURRENT: LazyLock<ArcRwSignal<Settings>> =
    LazyLock::new(|| ArcRwSignal::new(STORED.load().unwrap_or_default()));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub dots: bool,
    pub coordinates: bool,
    pub sound: bool,
    /// A move takes a second tap on its square.
    pub confirm_moves: bool,
    pub theme: Theme,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dots: true,
            coordinates: true,
            sound: true,
            confirm_moves: false,
            theme: Theme::System,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// The settings, tracked.
pub fn current() -> Settings {
    CURRENT.get()
}

pub fn change(edit: impl FnOnce(&mut Settings)) {
    STORED.change(edit);
    reload();
}

fn reload() {
    CURRENT.set(STORED.load().unwrap_or_default());
}

/// Keeps the page's theme in step with the settings, and the settings with other tabs.
pub fn apply() {
    STORED.follow(reload);
    scope::effect(|| {
        let theme = match current().theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-theme", theme);
        }
    });
}
