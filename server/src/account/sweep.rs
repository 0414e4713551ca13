//! Deleting the tokens, links, throttles and guests that have run out.

use sqlx::AnyConnection;

use super::{Accounts, Member};
use crate::database::{SWEEP_STEP, Sql};
use crate::id::PlayerId;
use crate::time::{Moment, Span, calendar_now};

const KEEP_EMPTY_GUESTS_FOR: Span = Span::days(60);

impl Accounts {
    pub async fn sweep(&self) -> sqlx::Result<()> {
        for statement in [
            "DELETE FROM tokens
             WHERE hash IN (SELECT hash FROM tokens WHERE expires_at <= $1 LIMIT $2)",
            "DELETE FROM linked_devices WHERE expires_at <= $1
             AND hash IN (SELECT hash FROM linked_devices WHERE expires_at <= $1 LIMIT $2)",
            "DELETE FROM password_resets
             WHERE hash IN (SELECT hash FROM password_resets WHERE expires_at <= $1 LIMIT $2)",
            "DELETE FROM email_checks
             WHERE hash IN (SELECT hash FROM email_checks WHERE expires_at <= $1 LIMIT $2)",
            "DELETE FROM name_claims WHERE held_until <= $1
             AND look IN (SELECT look FROM name_claims WHERE held_until <= $1 LIMIT $2)",
            "DELETE FROM throttles WHERE full_at <= $1
             AND name IN (SELECT name FROM throttles WHERE full_at <= $1 LIMIT $2)",
        ] {
            self.database.sweep(statement).await?;
        }
        self.sweep_guests().await
    }

    async fn sweep_guests(&self) -> sqlx::Result<()> {
        let idle_since = calendar_now() - KEEP_EMPTY_GUESTS_FOR;
        let mut after = String::new();
        loop {
            let idle: Vec<PlayerId> = sqlx::query_scalar(
                "SELECT id FROM players WHERE seen_at < $1 AND email IS NULL AND id > $2
                 ORDER BY id LIMIT $3",
            )
            .bind(idle_since)
            .bind(after)
            .bind(SWEEP_STEP)
            .fetch_all(self.database.reader())
            .await?;
            let Some(&last) = idle.last() else { return Ok(()) };
            after = last.into();
            let empty =
                self.with_nothing_kept(&mut *self.database.reader().acquire().await?, idle).await?;
            if !empty.is_empty() {
                self.delete_if_still_empty(empty, idle_since).await?;
            }
        }
    }

    /// Everything is tested again under the lock, since one of them may just have come back.
    async fn delete_if_still_empty(
        &self,
        guests: Vec<PlayerId>,
        idle_since: Moment,
    ) -> sqlx::Result<()> {
        let mut transaction = self.database.begin().await?;
        Member::lock_all(&mut transaction, &guests).await?;
        let guests = self.with_nothing_kept(&mut transaction, guests).await?;
        if !guests.is_empty() {
            let mut delete = Sql::new("DELETE FROM players WHERE email IS NULL AND seen_at < ");
            delete.bind(idle_since).push(" AND id IN ").list(&guests);
            delete.execute(&mut transaction).await?;
        }
        transaction.commit().await
    }

    async fn with_nothing_kept(
        &self,
        connection: &mut AnyConnection,
        mut players: Vec<PlayerId>,
    ) -> sqlx::Result<Vec<PlayerId>> {
        for listener in &self.listeners {
            if players.is_empty() {
                break;
            }
            let kept = listener.keeps(connection, &players).await?;
            players.retain(|player| !kept.contains(player));
        }
        Ok(players)
    }
}
