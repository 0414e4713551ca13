//! The rooms in which this device plays by a link, for the way back to them.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{LinkedRoom, Status};

use crate::api::{self, Load};
use crate::browser::{scope, storage::Slot, time};
use crate::identity;

/// Pages cannot read a link's cookie, so this spares a browser that has none the request.
const HAS_ANY: Slot<bool> = Slot::new("linked-rooms", 1);
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(3);

pub fn note_link() {
    HAS_ANY.keep(&true);
}

/// They are not pushed, so they are asked for again and again while the page is in sight and one
/// is unfinished. `None` until the first request has been answered or has failed.
pub fn follow() -> Memo<Option<Vec<LinkedRoom>>> {
    let hidden = time::hidden();
    let load = Load::new(move || {
        _ = hidden.read();
        identity::id();
        async {
            if HAS_ANY.load() != Some(true) {
                return Ok(Vec::new());
            }
            let rooms = api::linked_rooms().await?;
            HAS_ANY.keep(&!rooms.is_empty());
            Ok(rooms)
        }
    });
    scope::effect(move || {
        if !hidden.get() && load.value().is_some_and(|rooms| may_change(&rooms)) {
            scope::after(ASK_AGAIN_AFTER, move || load.retry());
        }
    });
    Memo::new(move |last: Option<&Option<_>>| {
        let last = last.cloned().flatten();
        load.value().or(last).or_else(|| load.failure().map(|_| Vec::new()))
    })
}

fn may_change(rooms: &[LinkedRoom]) -> bool {
    rooms.iter().any(|room| room.state.status != Status::Over)
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{Player, RoomState};

    use super::*;

    #[test]
    fn finished_games_are_not_asked_for_again() {
        let rooms = [Status::Over, Status::Playing].map(|status| {
            let mut state = RoomState::default();
            state.status = status;
            LinkedRoom { player: Player::new(String::new(), String::new(), false), state }
        });
        assert!(may_change(&rooms));
        assert!(!may_change(&rooms[..1]));
        assert!(!may_change(&[]));
    }
}
