//! The list of what was changed by hand or went wrong, which everyone may read.

use std::collections::HashSet;

use outflank_shared::protocol::{self, Changed};
use serde::{Deserialize, Serialize};

use super::Tournament;
use crate::id::PlayerId;
use crate::time::Moment;

const KEPT: usize = 200;

/// It holds no name, since a name can change or be erased.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Change {
    /// On the calendar.
    at: Moment,
    by: Option<PlayerId>,
    what: What,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum What {
    Plain(Changed),
    AssistantAdded(PlayerId),
    AssistantRemoved(PlayerId),
}

impl What {
    fn entrant(&self) -> Option<&String> {
        match self {
            Self::Plain(
                Changed::Entered { entrant }
                | Changed::Withdrew { entrant, .. }
                | Changed::Returned { entrant }
                | Changed::NewDevice { entrant }
                | Changed::Renamed { entrant },
            ) => Some(entrant),
            _ => None,
        }
    }
}

impl From<Changed> for What {
    fn from(changed: Changed) -> Self {
        Self::Plain(changed)
    }
}

impl Tournament {
    pub(super) fn list_change(&mut self, by: Option<PlayerId>, what: impl Into<What>) {
        if self.changes.len() == KEPT {
            // Entrants can come and go at will, and must not push a correction off the list.
            let oldest_unofficial = self.changes.iter().position(|change| change.by.is_none());
            self.changes.remove(oldest_unofficial.unwrap_or(0));
        }

        self.changes.push_back(Change { at: self.changed_on(), by, what: what.into() });
    }

    pub(super) fn reassign_changes(&mut self, from: PlayerId, to: PlayerId) {
        for change in &mut self.changes {
            let subject = match &mut change.what {
                What::AssistantAdded(id) | What::AssistantRemoved(id) => Some(id),
                What::Plain(_) => None,
            };
            let ids = change.by.as_mut().into_iter().chain(subject);
            ids.filter(|id| **id == from).for_each(|id| *id = to);
        }
    }

    pub(super) fn shown_changes(&self) -> Vec<protocol::Change> {
        let name = |id: PlayerId| {
            let official = self.officials.iter().find(|official| official.person.id == id);
            official.map(|official| official.person.name.clone()).unwrap_or_default()
        };
        let listed: HashSet<_> = self.listed().iter().map(ToString::to_string).collect();
        let is_about_the_listed =
            |change: &&Change| change.what.entrant().is_none_or(|id| listed.contains(id));
        let shown = self.changes.iter().filter(is_about_the_listed).map(|change| {
            let what = match change.what {
                What::Plain(ref changed) => changed.clone(),
                What::AssistantAdded(id) => Changed::AssistantAdded { name: name(id) },
                What::AssistantRemoved(id) => Changed::AssistantRemoved { name: name(id) },
            };
            protocol::Change::new(change.at.unix_millis(), change.by.map(name), what)
        });
        shown.collect()
    }
}
