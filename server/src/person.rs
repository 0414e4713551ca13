//! A player as the server knows them.

use outflank_shared::protocol::Player;
use serde::{Deserialize, Serialize};

use crate::id::PlayerId;
use crate::time::{Moment, Span};

/// A guest, or the holder of an account. Rooms' logs store it: add fields, and never change one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
    /// `false` for a guest.
    pub account: bool,
}

impl From<&Person> for Player {
    fn from(person: &Person) -> Self {
        Self::new(person.id.into(), person.name.clone(), person.account)
    }
}

/// Whether a person is connected. It is never stored, so opening a tab changes no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// Connected. `lag` is the round trip to them, as the server measured it.
    Here { since: Moment, lag: Span },
    /// Seen to disconnect.
    Left { at: Moment },
    /// Not seen since this node began to look.
    Unseen { since: Moment },
}

impl Whereabouts {
    pub fn is_here(self) -> bool {
        matches!(self, Self::Here { .. })
    }

    pub fn away_since(self) -> Option<Moment> {
        match self {
            Self::Here { .. } => None,
            Self::Left { at: since } | Self::Unseen { since } => Some(since),
        }
    }
}
