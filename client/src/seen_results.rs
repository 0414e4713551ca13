//! Which results this device has shown, so that the home page can tell of the others.

use crate::browser::storage::Slot;

const SEEN: Slot<Vec<String>> = Slot::new("seen-results", 1);
/// More than the server ever lists as recently ended.
const KEPT: usize = 200;

/// Game ids, newest first.
pub fn all() -> Vec<String> {
    SEEN.load().unwrap_or_default()
}

/// Calls `changed` whenever another tab shows a result.
pub fn follow(changed: impl Fn() + 'static) {
    SEEN.follow(changed);
}

pub fn add(game: &str) {
    let mut seen = all();
    if !seen.iter().any(|id| id == game) {
        seen.insert(0, game.to_owned());
        seen.truncate(KEPT);
        SEEN.save(&seen);
    }
}
