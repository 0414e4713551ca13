use std::time::Duration;

use leptos::prelude::*;

use crate::browser::scope;

/// Longer than it takes to stop a finger that is on its way.
pub const SETTLES_IN: Duration = Duration::from_millis(500);

/// True for a moment after what `track` reads has changed. It is for buttons that somebody else can
/// change at any time, under a finger that was about to press the old ones.
pub fn settling(track: impl Fn() + 'static) -> RwSignal<bool> {
    let settling = RwSignal::new(false);
    scope::effect_with_last(move |earlier: Option<()>| {
        track();
        if earlier.is_some() {
            settling.set(true);
            scope::after(SETTLES_IN, move || settling.set(false));
        }
    });
    settling
}
