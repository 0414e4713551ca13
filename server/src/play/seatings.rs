//! Which rooms a player has sat down in, so that their games can be found from the player.

use async_trait::async_trait;
use sqlx::AnyConnection;

use super::Play;
use crate::account::{PlayerEvent, PlayerListener};
use crate::database::{SWEEP_STEP, Sql};
use crate::id::{PlayerId, RoomId};
use crate::live::{ClusterMessage, Topic};
use crate::person::Person;
use crate::refusal::Refusal;
use crate::room::{Command, Summary};
use crate::time::{Moment, Span, calendar_now};

/// A room is kept for thirty days after it was last used, so no younger seating is worth checking.
const CHECK_AFTER: Span = Span::days(31);

/// People who have sat down to live games.
#[derive(Clone)]
pub struct Seated {
    pub players: Vec<PlayerId>,
    pub at: Moment,
}

/// Notes a seat, unless its player has been deleted. Announce their rooms once it is committed.
pub async fn add_seating(
    connection: &mut AnyConnection,
    player: PlayerId,
    room: RoomId,
    is_slow: bool,
) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO seatings (player_id, room_id, seated_at, slow)
         SELECT id, $2, $3, $4 FROM players WHERE id = $1 ON CONFLICT DO NOTHING",
    );
    let insert = insert.bind(player).bind(room).bind(calendar_now()).bind(i64::from(is_slow));
    insert.execute(connection).await.map(drop)
}

impl Play {
    /// The seat itself is already stored, so a failure here must not look like a failure to sit.
    pub async fn note_seating(&self, player: PlayerId, room: RoomId, is_slow: bool) {
        let insert = async {
            add_seating(&mut *self.database.writer().acquire().await?, player, room, is_slow).await
        };
        match self.database.unless_lost(insert).await {
            Ok(()) => self.rooms.node().announce(Topic::RoomsOf(player)),
            Err(error) => {
                tracing::warn!(%error, "a seat will be missing from its player's list of games")
            }
        }
    }

    /// Newest first: up to `limit` slow rooms, and as many others.
    pub(super) async fn latest_seatings(
        &self,
        player: PlayerId,
        limit: i64,
    ) -> sqlx::Result<Vec<RoomId>> {
        let sql =
            "SELECT room_id FROM (
                SELECT room_id, seated_at, ROW_NUMBER() OVER (PARTITION BY slow ORDER BY seated_at DESC) AS age
                FROM seatings WHERE player_id = $1
             ) AS own WHERE age <= $2 ORDER BY seated_at DESC";
        let select = sqlx::query_scalar(sql).bind(player).bind(limit);
        self.database.unless_lost(select.fetch_all(self.database.reader())).await
    }

    /// Every room that is noted for a player, oldest first.
    pub async fn rooms_sat_in(&self, player: PlayerId) -> sqlx::Result<Vec<RoomId>> {
        let mut rooms = self.latest_seatings(player, i64::MAX).await?;
        rooms.reverse();
        Ok(rooms)
    }

    /// Puts `to` in every seat that `from` holds. It is safe to repeat after a failure.
    async fn reassign_seats(&self, from: PlayerId, to: &Person) -> Result<(), Refusal> {
        for id in self.latest_seatings(from, i64::MAX).await? {
            let Some(room) = self.rooms.wake_if_readable(id).await? else { continue };
            room.command(Command::Reassign { from, to: to.clone() }).await?;
            if from != to.id {
                let is_slow = room.ask(|_, scene| scene.machine.policy().is_slow()).await?;
                self.note_seating(to.id, id, is_slow).await;
            }
        }
        Ok(())
    }

    /// Sends a command to every room in which a player has sat.
    async fn tell_rooms_of(&self, player: PlayerId, command: Command) -> Result<(), Refusal> {
        for id in self.latest_seatings(player, i64::MAX).await? {
            if let Some(room) = self.rooms.wake_if_readable(id).await? {
                room.command(command.clone()).await?;
            }
        }
        Ok(())
    }

    /// Deletes the seatings and the chat of rooms that have expired.
    pub async fn sweep(&self) -> anyhow::Result<()> {
        let until = calendar_now() - CHECK_AFTER;
        let mut after = Moment::EPOCH;
        loop {
            let old: Vec<(Moment, RoomId)> = sqlx::query_as(
                "SELECT seated_at, room_id FROM seatings WHERE seated_at > $1 AND seated_at < $2
                 ORDER BY seated_at LIMIT $3",
            )
            .bind(after)
            .bind(until)
            .bind(SWEEP_STEP)
            .fetch_all(self.database.reader())
            .await?;
            let Some(&(last, _)) = old.last() else { return Ok(()) };
            let mut gone: Vec<_> = old.into_iter().map(|(_, room)| room).collect();
            let kept: Vec<_> = self.rooms.summaries(&gone).await?.iter().map(Summary::id).collect();
            gone.retain(|room| !kept.contains(room));
            if !gone.is_empty() {
                let mut chat = Sql::new("DELETE FROM chat_lines WHERE room_id IN ");
                chat.list(&gone);
                chat.execute(&mut *self.database.writer().acquire().await?).await?;
                let mut delete = Sql::new("DELETE FROM seatings WHERE seated_at > ");
                delete.bind(after).push(" AND seated_at <= ").bind(last);
                delete.push(" AND room_id IN ").list(gone);
                delete.execute(&mut *self.database.writer().acquire().await?).await?;
            }
            after = last;
        }
    }
}

#[async_trait]
impl PlayerListener for Play {
    /// Seats change first, while there is still a list of the player's rooms.
    async fn before(&self, event: &PlayerEvent) -> Result<(), Refusal> {
        match *event {
            PlayerEvent::Merged { guest, ref account } => self.reassign_seats(guest, account).await,
            PlayerEvent::Deleted(id) => self.tell_rooms_of(id, Command::Forget(id)).await,
            _ => Ok(()),
        }
    }

    async fn during(
        &self,
        connection: &mut AnyConnection,
        event: &PlayerEvent,
    ) -> sqlx::Result<()> {
        let PlayerEvent::Merged { guest, account } = event else { return Ok(()) };
        for statement in [
            "INSERT INTO seatings (player_id, room_id, seated_at, slow)
             SELECT $2, room_id, seated_at, slow FROM seatings WHERE player_id = $1 ON CONFLICT DO NOTHING",
            "UPDATE chat_lines SET player_id = $2 WHERE player_id = $1",
        ] {
            sqlx::query(statement).bind(guest).bind(account.id).execute(&mut *connection).await?;
        }
        Ok(())
    }

    async fn after(&self, event: &PlayerEvent) -> Result<(), Refusal> {
        match event {
            PlayerEvent::Renamed(person) => self.reassign_seats(person.id, person).await?,
            PlayerEvent::Banned(id) => self.tell_rooms_of(*id, Command::Expel(*id)).await?,
            // A spectator has no seating, and may have spoken in any room that is awake.
            PlayerEvent::Deleted(id) => self.rooms.tell_all(&ClusterMessage::Deleted(*id)),
            _ => {}
        }
        Ok(())
    }

    async fn keeps(
        &self,
        connection: &mut AnyConnection,
        players: &[PlayerId],
    ) -> sqlx::Result<Vec<PlayerId>> {
        let mut select = Sql::new("SELECT DISTINCT player_id FROM seatings WHERE player_id IN ");
        select.list(players);
        Ok(select.fetch(connection).await?.into_iter().map(|(id,)| id).collect())
    }
}
