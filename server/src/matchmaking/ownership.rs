//! What happens to a player's seeks and challenges when they change, sign in or leave.

use async_trait::async_trait;
use sqlx::AnyConnection;

use super::Matchmaking;
use super::challenges::{self, Status};
use crate::account::{PlayerEvent, PlayerListener};
use crate::id::PlayerId;
use crate::refusal::Refusal;

#[async_trait]
impl PlayerListener for Matchmaking {
    /// The rows would go with the player in any case, but nobody would be told.
    async fn before(&self, event: &PlayerEvent) -> Result<(), Refusal> {
        match *event {
            PlayerEvent::Deleted(player) => Ok(self.withdraw_all(player).await?),
            _ => Ok(()),
        }
    }

    /// A guest's live seek ends with their socket, which a sign-in closes.
    async fn during(
        &self,
        connection: &mut AnyConnection,
        event: &PlayerEvent,
    ) -> sqlx::Result<()> {
        let PlayerEvent::Merged { guest, account } = event else { return Ok(()) };
        for statement in [
            "UPDATE challenges SET from_id = $2 WHERE from_id = $1 AND to_id <> $2",
            "UPDATE challenges SET to_id = $2 WHERE to_id = $1 AND from_id <> $2",
            "UPDATE seeks SET player_id = $2 WHERE player_id = $1 AND slow = 1",
        ] {
            sqlx::query(statement).bind(guest).bind(account.id).execute(&mut *connection).await?;
        }
        Ok(())
    }

    async fn after(&self, event: &PlayerEvent) -> Result<(), Refusal> {
        match event {
            PlayerEvent::Banned(player) => self.withdraw_all(*player).await?,
            PlayerEvent::Renamed(person) | PlayerEvent::Merged { account: person, .. } => {
                if person.bot {
                    self.delete_seeks("player_id IN ", &[person.id]).await?;
                }
                self.announce_seeks([person.id]);
                let challenges = challenges::involving(self.database.reader(), person.id).await?;
                self.announce_inboxes(challenges.iter().flat_map(|it| [it.from, it.to]));
            }
            _ => {}
        }
        Ok(())
    }
}

impl Matchmaking {
    async fn withdraw_all(&self, player: PlayerId) -> sqlx::Result<()> {
        self.delete_seeks("player_id IN ", &[player]).await?;
        let mut transaction = self.database.begin().await?;
        let mut open = challenges::involving(&mut *transaction, player).await?;
        open.retain(|challenge| challenge.status == Status::Open);
        let changed = challenges::withdraw(&mut transaction, &open).await?;
        transaction.commit().await?;
        self.announce_inboxes(changed);
        Ok(())
    }
}
