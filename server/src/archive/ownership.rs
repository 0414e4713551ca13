//! What happens to a player's games when they sign in, hide or leave.

use async_trait::async_trait;
use sqlx::AnyConnection;

use super::Archive;
use crate::account::{PlayerEvent, PlayerListener};
use crate::database::Sql;
use crate::id::PlayerId;
use crate::live::Topic;
use crate::refusal::Refusal;

#[async_trait]
impl PlayerListener for Archive {
    async fn during(
        &self,
        connection: &mut AnyConnection,
        event: &PlayerEvent,
    ) -> sqlx::Result<()> {
        match *event {
            PlayerEvent::Merged { guest, ref account } => {
                keep_hidden(connection, guest).await?;
                transfer(connection, guest, account.id).await?;
                relist(connection, account.id).await
            }
            PlayerEvent::VisibilityChanged(player) => relist(connection, player).await,
            PlayerEvent::Deleted(player) => forget(connection, player).await,
            PlayerEvent::Renamed(_) | PlayerEvent::SignedOut(_) | PlayerEvent::Banned(_) => Ok(()),
        }
    }

    /// Recent activity may now show the player under another mask, or not at all.
    async fn after(&self, event: &PlayerEvent) -> Result<(), Refusal> {
        if !matches!(event, PlayerEvent::SignedOut(_)) {
            self.node.announce(Topic::Lobby);
        }
        Ok(())
    }

    async fn keeps(
        &self,
        connection: &mut AnyConnection,
        players: &[PlayerId],
    ) -> sqlx::Result<Vec<PlayerId>> {
        let mut select = Sql::new("SELECT id FROM players WHERE id IN ");
        select.list(players).push(" AND EXISTS (SELECT 1 FROM plays WHERE player_id = players.id)");
        Ok(select.fetch(connection).await?.into_iter().map(|(id,)| id).collect())
    }
}

/// An opt-out ends with its guest, so the games that it hid become private.
async fn keep_hidden(connection: &mut AnyConnection, guest_id: PlayerId) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE games SET public = 0, listed = 0 WHERE id IN
            (SELECT game_id FROM plays JOIN players ON players.id = player_id
             WHERE player_id = $1 AND players.listed = 0)",
    )
    .bind(guest_id)
    .execute(connection)
    .await
    .map(drop)
}

/// Gives a guest's games to the account that they signed in to.
async fn transfer(
    connection: &mut AnyConnection,
    guest_id: PlayerId,
    account_id: PlayerId,
) -> sqlx::Result<()> {
    for statement in [
        "UPDATE games SET black_id = CASE WHEN black_id = $1 THEN $2 ELSE black_id END,
                          white_id = CASE WHEN white_id = $1 THEN $2 ELSE white_id END
         WHERE id IN (SELECT game_id FROM plays WHERE player_id = $1)",
        // A game between the two stays in the history once, and counts for nothing.
        "DELETE FROM plays WHERE player_id = $1 AND EXISTS (SELECT 1 FROM plays AS own
            WHERE own.player_id = $2 AND own.ended_at = plays.ended_at
            AND own.game_id = plays.game_id)",
        "UPDATE plays SET against = 'nobody', opponent_id = NULL
         WHERE player_id = $2 AND opponent_id = $1",
        "UPDATE plays SET opponent_id = $2 WHERE (player_id, ended_at, game_id) IN
            (SELECT opponent_id, ended_at, game_id FROM plays WHERE player_id = $1)",
        "UPDATE plays SET player_id = $2 WHERE player_id = $1",
    ] {
        sqlx::query(statement).bind(guest_id).bind(account_id).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Takes a player out of their games, and deletes those that are in nobody else's history.
async fn forget(connection: &mut AnyConnection, player_id: PlayerId) -> sqlx::Result<()> {
    for statement in [
        "UPDATE games SET black_id = NULLIF(black_id, $1), white_id = NULLIF(white_id, $1)
         WHERE id IN (SELECT game_id FROM plays WHERE player_id = $1)",
        "DELETE FROM games WHERE black_id IS NULL AND white_id IS NULL
         AND id IN (SELECT game_id FROM plays WHERE player_id = $1)",
        "UPDATE plays SET opponent_id = NULL WHERE (player_id, ended_at, game_id) IN
            (SELECT opponent_id, ended_at, game_id FROM plays WHERE player_id = $1)",
    ] {
        sqlx::query(statement).bind(player_id).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Brings `games.listed` into line with the players' choices, for all of one player's games.
async fn relist(connection: &mut AnyConnection, player_id: PlayerId) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE games SET listed = 1 - listed
         WHERE id IN (SELECT game_id FROM plays WHERE player_id = $1) AND public = 1
         AND listed <> (SELECT MIN(players.listed) FROM players
                        WHERE players.id IN (games.black_id, games.white_id))",
    )
    .bind(player_id)
    .execute(connection)
    .await
    .map(drop)
}
