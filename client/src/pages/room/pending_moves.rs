//! Moves that the server has not confirmed, kept through a reload. At most one for each room.

use super::model::PendingMove;
use crate::browser::storage::Slot;

const STORED: Slot<Vec<PendingMove>> = Slot::new("pending-move", 1);

pub fn load(room: &str) -> Option<PendingMove> {
    STORED.load()?.into_iter().find(|pending| pending.room == room)
}

pub fn store(room: &str, pending: Option<PendingMove>) {
    let mut stored = STORED.load().unwrap_or_default();
    stored.retain(|other| other.room != room);
    stored.extend(pending);
    STORED.save(&stored);
}
