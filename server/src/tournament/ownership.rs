//! What happens to a player's tournaments when they change, sign in or leave.

use async_trait::async_trait;
use sqlx::AnyConnection;

use super::state::Command;
use super::{Tournaments, tables};
use crate::account::{PlayerEvent, PlayerListener};
use crate::database::Sql;
use crate::id::{PlayerId, TournamentId};
use crate::machine::{Machine, Record};
use crate::refusal::Refusal;
use crate::time::now;

#[async_trait]
impl PlayerListener for Tournaments {
    /// Tournaments change first, while there is still a list of the player's.
    async fn before(&self, event: &PlayerEvent) -> Result<(), Refusal> {
        match *event {
            PlayerEvent::Merged { guest, ref account } => {
                for id in tables::entries_of(&self.database, guest, 0, u32::MAX).await? {
                    tables::add_entry(&self.database, account.id, id).await?;
                }
                self.tell_all_of(guest, Command::Reassign { from: guest, to: account.clone() })
                    .await
            }
            PlayerEvent::Deleted(id) => self.tell_all_of(id, Command::Forget(id)).await,
            _ => Ok(()),
        }
    }

    async fn after(&self, event: &PlayerEvent) -> Result<(), Refusal> {
        match *event {
            PlayerEvent::Renamed(ref person) => {
                self.tell_all_of(
                    person.id,
                    Command::Reassign { from: person.id, to: person.clone() },
                )
                .await
            }
            PlayerEvent::Banned(id) => self.tell_all_of(id, Command::Expel(id)).await,
            _ => Ok(()),
        }
    }

    async fn keeps(
        &self,
        connection: &mut AnyConnection,
        players: &[PlayerId],
    ) -> sqlx::Result<Vec<PlayerId>> {
        let mut select = Sql::new("SELECT DISTINCT player_id FROM entries WHERE player_id IN ");
        select.list(players);
        Ok(select.fetch(connection).await?.into_iter().map(|(id,)| id).collect())
    }
}

impl Tournaments {
    async fn tell_all_of(&self, player: PlayerId, command: Command) -> Result<(), Refusal> {
        for id in tables::entries_of(&self.database, player, 0, u32::MAX).await? {
            match self.registry.wake_if_readable(id).await? {
                Some(tournament) => tournament.command(command.clone()).await?,
                None => self.tell_filed(id, &command).await?,
            }
        }
        Ok(())
    }

    /// One that has no log any more decides in the same way, and is filed again.
    async fn tell_filed(&self, id: TournamentId, command: &Command) -> Result<(), Refusal> {
        let mut transaction = self.database.begin().await?;
        let Some(mut tournament) = tables::lock_filed(&mut transaction, id).await? else {
            return Ok(());
        };
        let events = tournament.decide(command, &now())?;
        if !events.is_empty() && tournament.apply(&Record::new(now(), events)).is_ok() {
            tables::file(&mut transaction, &tournament).await?;
        }
        Ok(transaction.commit().await?)
    }
}
