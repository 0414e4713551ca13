//! A live game that begins by a link, a rematch or a tournament's round ends its players' live
//! seeks and challenges, so that nobody gets two games at once.

use std::time::Duration;

use tokio::sync::broadcast::error::RecvError;

use super::{Matchmaking, challenges, seeks};
use crate::account::Member;
use crate::database::SWEEP_STEP;
use crate::id::PlayerId;
use crate::play::Seated;
use crate::time::Moment;

/// So that a site on which games begin all the time makes few queries for it.
const GATHERED_FOR: Duration = Duration::from_millis(100);

impl Matchmaking {
    pub(super) async fn end_offers_of_the_seated(&self) {
        let mut games = self.play.live_games_begun.subscribe();
        loop {
            let Seated { mut players, at } = match games.recv().await {
                Ok(seated) => seated,
                Err(RecvError::Lagged(_)) => continue,
                Err(RecvError::Closed) => return,
            };
            let later = std::iter::from_fn(|| games.try_recv().ok());
            players.extend(later.flat_map(|seated| seated.players));
            let ending = async {
                self.delete_seeks(seeks::LIVE_OF, &players).await?;
                for players in players.chunks(SWEEP_STEP as usize) {
                    self.withdraw_challenges(players, at).await?;
                }
                Ok(())
            };
            self.database.round_of("ending seeks and challenges", ending).await;
            tokio::time::sleep(GATHERED_FOR).await;
        }
    }

    /// A challenge that was made after the game began is meant, and stays.
    async fn withdraw_challenges(&self, players: &[PlayerId], made_by: Moment) -> sqlx::Result<()> {
        let open = || {
            let mut sql = challenges::select_live_from(players);
            sql.push(" AND created_at <= ").bind(made_by);
            sql
        };
        if challenges::fetch(open(), self.database.reader()).await?.is_empty() {
            return Ok(());
        }
        let mut transaction = self.database.begin().await?;
        Member::lock_all(&mut transaction, players).await?;
        let still_open = challenges::fetch(open(), &mut *transaction).await?;
        let inboxes = challenges::withdraw(&mut transaction, &still_open).await?;
        transaction.commit().await?;
        self.announce_inboxes(inboxes);
        Ok(())
    }
}
