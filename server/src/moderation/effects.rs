//! Carrying an act to sockets, rooms, seeks and ratings.
//!
//! The log is the outbox: an act is pending until some node has done this. That is also how one
//! from the command line reaches a running server. Every step is safe to repeat.

use std::time::Duration;

use outflank_shared::protocol::ActKind;

use super::Moderation;
use super::log::Details;
use crate::account::{Member, PlayerEvent};
use crate::database::Versioned;
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::{archive, rating};

const LOOK_EVERY: Duration = Duration::from_millis(500);

impl Moderation {
    /// It never returns.
    pub async fn run(&self) {
        loop {
            self.carry_out_pending().await;
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    pub(super) async fn carry_out_pending(&self) {
        let database = &self.database;
        let select = sqlx::query_as(
            "SELECT id, player_id, details FROM acts WHERE pending = 1 ORDER BY created_at",
        );
        let pending = database.round_of("reading the moderators' log", async {
            Ok(select.fetch_all(database.reader()).await?)
        });
        for act in pending.await.into_iter().flatten() {
            database.round_of("a moderator's act", self.carry_out(act)).await;
        }
    }

    async fn carry_out(
        &self,
        (id, player, details): (String, Option<PlayerId>, String),
    ) -> Result<(), Refusal> {
        let database = &self.database;
        let member = Member::get_all(database, player.as_slice()).await?.pop();
        match member.zip(Details::decode(&details)) {
            Some((member, Details { kind: ActKind::Rename, .. })) => {
                self.accounts.tell_after(&PlayerEvent::Renamed(member.person)).await?;
            }
            Some((member, Details { kind: ActKind::Ban, cheat, .. })) if member.banned => {
                let player = member.person.id;
                self.accounts.tell_after(&PlayerEvent::Banned(player)).await?;
                if cheat {
                    rating::give_back(database, &archive::losses_to(database, player).await?)
                        .await?;
                }
            }
            _ => {}
        }
        sqlx::query("UPDATE acts SET pending = 0 WHERE id = $1")
            .bind(id)
            .execute(database.writer())
            .await?;
        Ok(())
    }
}
