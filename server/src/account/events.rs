//! How the features above this one learn that something has happened to a player.

use async_trait::async_trait;
use sqlx::AnyConnection;

use super::Accounts;
use crate::id::PlayerId;
use crate::live::Topic;
use crate::person::Person;
use crate::refusal::Refusal;

#[derive(Clone, Debug)]
pub enum PlayerEvent {
    /// They have a new name, have signed up, or have become a bot.
    Renamed(Person),
    /// A guest has signed in, and all that they had goes to the account.
    Merged { guest: PlayerId, account: Person },
    /// They have opted out of public lists, or back in.
    VisibilityChanged(PlayerId),
    /// One or more of their tokens have ended.
    SignedOut(PlayerId),
    /// A moderator has shut them out.
    Banned(PlayerId),
    /// They are erased, with all that is theirs alone.
    Deleted(PlayerId),
}

/// A feature that keeps something about players. An error from any method fails the request, which
/// its sender may repeat, so `before` and `after` must be safe to repeat.
#[async_trait]
pub trait PlayerListener: Send + Sync {
    /// Called ahead of a merge or a deletion, while the player's rows are still there. It is for
    /// what is kept outside the database.
    async fn before(&self, _event: &PlayerEvent) -> Result<(), Refusal> {
        Ok(())
    }

    /// Called in the transaction of a merge, a deletion or a change of visibility, with the
    /// players' rows locked.
    async fn during(
        &self,
        _connection: &mut AnyConnection,
        _event: &PlayerEvent,
    ) -> sqlx::Result<()> {
        Ok(())
    }

    /// Called for every event, once it is stored.
    async fn after(&self, _event: &PlayerEvent) -> Result<(), Refusal> {
        Ok(())
    }

    /// Those of these players for whom it keeps something. An idle guest is deleted only if no
    /// feature does. `players` is never empty.
    async fn keeps(
        &self,
        _connection: &mut AnyConnection,
        _players: &[PlayerId],
    ) -> sqlx::Result<Vec<PlayerId>> {
        Ok(Vec::new())
    }
}

impl Accounts {
    pub(super) async fn tell_before(&self, event: &PlayerEvent) -> Result<(), Refusal> {
        for listener in &self.listeners {
            listener.before(event).await?;
        }
        Ok(())
    }

    pub(super) async fn tell_during(
        &self,
        connection: &mut AnyConnection,
        event: &PlayerEvent,
    ) -> sqlx::Result<()> {
        for listener in &self.listeners {
            listener.during(connection, event).await?;
        }
        Ok(())
    }

    /// Also makes that player's sockets, on every node, look their token up again.
    pub async fn tell_after(&self, event: &PlayerEvent) -> Result<(), Refusal> {
        match *event {
            PlayerEvent::Renamed(Person { id, .. })
            | PlayerEvent::Merged { guest: id, .. }
            | PlayerEvent::SignedOut(id)
            | PlayerEvent::Banned(id)
            | PlayerEvent::Deleted(id) => self.node.announce(Topic::Identity(id)),
            PlayerEvent::VisibilityChanged(_) => {}
        }
        for listener in &self.listeners {
            listener.after(event).await?;
        }
        Ok(())
    }
}
