//! The players whose chat lines this browser hides. The server does not know of them.

use std::sync::LazyLock;

use leptos::prelude::*;
use outflank_shared::protocol::Player;

use crate::browser::storage::Slot;

const MOST_KEPT: usize = 200;
/// Oldest first, with their names for the list in the settings.
const STORED: Slot<Vec<Player>> = Slot::new("muted-players", 1);

static MUTED: LazyLock<ArcRwSignal<Vec<Player>>> = LazyLock::new(Default::default);

/// Tracked.
pub fn muted() -> Vec<Player> {
    MUTED.get()
}

/// Tracked.
pub fn is_muted(id: &str) -> bool {
    MUTED.read().iter().any(|player| player.id == id)
}

pub fn set_muted(player: &Player, is_muted: bool) {
    STORED.change(|muted| edit(muted, player, is_muted));
    reload();
}

fn edit(muted: &mut Vec<Player>, player: &Player, is_muted: bool) {
    muted.retain(|other| other.id != player.id);
    muted.extend(is_muted.then(|| player.clone()));
    muted.drain(..muted.len().saturating_sub(MOST_KEPT));
}

pub(super) fn keep_current() {
    reload();
    STORED.follow(reload);
}

fn reload() {
    let stored = STORED.load().unwrap_or_default();
    if *MUTED.read_untracked() != stored {
        MUTED.set(stored);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_is_muted_once_and_the_oldest_make_room() {
        let player = |id: usize| Player::new(id.to_string(), "One name".to_owned(), false);
        let mut muted = Vec::new();
        for id in (0..=MOST_KEPT).chain([7]) {
            edit(&mut muted, &player(id), true);
        }
        assert_eq!(muted.len(), MOST_KEPT);
        assert_eq!(muted[0], player(1));
        edit(&mut muted, &player(7), false);
        assert_eq!(muted.len(), MOST_KEPT - 1);
    }
}
