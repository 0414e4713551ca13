//! Keeps the counts of the site's own games in line with the archive's list of public ones.

use std::collections::BTreeMap;
use std::time::Duration;

use async_trait::async_trait;
use sqlx::AnyConnection;

use super::counts::{self, Row, Source};
use super::{Explorer, steps};
use crate::account::{PlayerEvent, PlayerListener};
use crate::archive::{self, Moves};
use crate::database::table_lock;

const GAMES_AT_ONCE: i64 = 50;
/// A query catches up by itself, so this only keeps the backlog short.
const CATCH_UP_EVERY: Duration = Duration::from_secs(20);
/// Between two steps through a backlog, so that games which end meanwhile do not wait.
const PAUSE: Duration = Duration::from_millis(200);

impl Explorer {
    /// It never returns.
    pub async fn run(&self) {
        loop {
            let pause = if self.catch_up().await { PAUSE } else { CATCH_UP_EVERY };
            tokio::time::sleep(pause).await;
        }
    }

    /// Takes one step, and returns whether more may be left. A step that fails is only logged.
    pub(super) async fn catch_up(&self) -> bool {
        let step = async { Ok(self.count_changed_games().await?) };
        self.database.round_of("counting games for the explorer", step).await == Some(true)
    }

    async fn count_changed_games(&self) -> sqlx::Result<bool> {
        if !archive::explorer_is_behind(&self.database).await? {
            return Ok(false);
        }
        // A step that a power cut undoes is simply taken again.
        let mut transaction = self.database.begin_fleeting().await?;
        table_lock(&mut transaction, "explorer_moves").await?;
        let changed = archive::claim_for_explorer(&mut transaction, GAMES_AT_ONCE).await?;
        let mut by_step = BTreeMap::<_, Vec<_>>::new();
        for (moves, is_listed) in changed.iter().rev() {
            if *is_listed {
                for step in steps::counted(&moves.game) {
                    by_step.entry(step).or_default().push((moves.id.as_str(), moves.winner));
                }
            } else {
                uncount(&mut transaction, moves).await?;
            }
        }
        let rows = Vec::from_iter(
            by_step.into_iter().map(|(step, games)| Row::new(step, games.into_iter())),
        );
        counts::add(&mut transaction, Source::Site, &rows).await?;
        transaction.commit().await?;
        Ok(changed.len() as i64 == GAMES_AT_ONCE)
    }
}

async fn uncount(
    connection: &mut AnyConnection,
    Moves { id, game, winner }: &Moves,
) -> sqlx::Result<()> {
    let steps = Vec::from_iter(steps::counted(game));
    counts::remove(connection, Source::Site, id.as_str(), *winner, &steps).await
}

#[async_trait]
impl PlayerListener for Explorer {
    /// It must come before the archive, which deletes the games.
    async fn during(
        &self,
        connection: &mut AnyConnection,
        event: &PlayerEvent,
    ) -> sqlx::Result<()> {
        let &PlayerEvent::Deleted(player) = event else { return Ok(()) };
        table_lock(connection, "explorer_moves").await?;
        for moves in archive::withdraw_from_explorer(connection, player).await? {
            uncount(connection, &moves).await?;
        }
        Ok(())
    }
}
