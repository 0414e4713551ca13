use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::harness::Guest;

/// Who and what is in a pinned site. The server chose the ids and tokens, so tests find them here.
#[derive(Default, Deserialize, Serialize)]
pub struct Cast {
    /// Players with a good token.
    pub players: BTreeMap<String, Guest>,
    /// Tokens that ended, each under the reason why.
    pub ended_tokens: BTreeMap<String, Guest>,
    /// Room ids, each under what the room is an example of.
    pub rooms: BTreeMap<String, String>,
    /// Codes of links that have not been used.
    pub codes: BTreeMap<String, String>,
    /// When the server stopped, in seconds since the Unix epoch.
    pub stopped_at: u64,
}

impl Cast {
    #[track_caller]
    pub fn player(&self, label: &str) -> &Guest {
        self.players.get(label).expect(label)
    }

    #[track_caller]
    pub fn player_with_id(&self, id: &str) -> &Guest {
        self.players.values().find(|player| player.id == id).expect(id)
    }

    #[track_caller]
    pub fn room(&self, label: &str) -> &str {
        self.rooms.get(label).expect(label)
    }

    /// The label and id of each room whose label begins with `prefix`.
    pub fn rooms_labelled(&self, prefix: &str) -> Vec<(&str, &str)> {
        let found = self.rooms.iter().filter(|(label, _)| label.starts_with(prefix));
        let rooms: Vec<_> = found.map(|(label, id)| (label.as_str(), id.as_str())).collect();
        assert!(!rooms.is_empty(), "no room is labelled {prefix}");
        rooms
    }
}
