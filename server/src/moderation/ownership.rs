//! What happens to reports and the log when a player signs in or leaves.

use async_trait::async_trait;
use sqlx::AnyConnection;

use crate::account::{PlayerEvent, PlayerListener};

/// Reports and the log, as a listener. It is apart from `Moderation`, which needs the accounts.
pub struct Records;

#[async_trait]
impl PlayerListener for Records {
    async fn during(
        &self,
        connection: &mut AnyConnection,
        event: &PlayerEvent,
    ) -> sqlx::Result<()> {
        match event {
            // Signing in must not shake a report off.
            PlayerEvent::Merged { guest, account } => {
                for statement in [
                    "UPDATE reports SET player_id = $2 WHERE player_id = $1",
                    "UPDATE reports SET reporter_id = $2 WHERE reporter_id = $1",
                    "UPDATE report_lines SET player_id = $2 WHERE player_id = $1",
                    "UPDATE acts SET player_id = $2 WHERE player_id = $1",
                ] {
                    sqlx::query(statement)
                        .bind(guest)
                        .bind(account.id)
                        .execute(&mut *connection)
                        .await?;
                }
            }
            PlayerEvent::Deleted(player) => {
                let update = sqlx::query("UPDATE acts SET former_name = NULL WHERE player_id = $1");
                update.bind(player).execute(connection).await?;
            }
            _ => {}
        }
        Ok(())
    }
}
