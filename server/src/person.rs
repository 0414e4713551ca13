//! A player as the server knows them.

use outflank_shared::protocol::Player;
use serde::{Deserialize, Serialize};

use crate::id::PlayerId;
use crate::language::in_english;
use crate::text;
use crate::time::{Moment, Span};

/// A guest, or the holder of an account. Rooms' logs store it: add fields, and never change one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
    /// `false` for a guest.
    pub account: bool,
    /// Set if an older account's name looks the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

impl Person {
    pub fn guest(id: PlayerId, name: String) -> Self {
        Self { id, name, account: false, tag: None, bot: false }
    }

    /// What stays in a seat of someone who has deleted their account.
    pub fn deleted(id: PlayerId) -> Self {
        Self::guest(id, in_english(text::player_name::deleted).to_owned())
    }

    /// Nobody can choose that name.
    pub fn is_deleted(&self) -> bool {
        self.name == in_english(text::player_name::deleted)
    }

    /// The name with the marks that pages draw beside it, for a sentence.
    pub fn marked_name(&self) -> String {
        if self.is_deleted() {
            return text::player_name::deleted().to_owned();
        }
        let name = match &self.tag {
            Some(tag) => text::player_name::tagged(&self.name, tag),
            None => self.name.clone(),
        };
        if self.bot {
            text::player_name::marked_as_bot(name)
        } else if self.account {
            name
        } else {
            text::player_name::marked_as_guest(name)
        }
    }
}

impl From<&Person> for Player {
    fn from(person: &Person) -> Self {
        let mut player = Self::new(person.id.into(), person.name.clone(), person.account);
        player.tag.clone_from(&person.tag);
        player.bot = person.bot;
        player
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
