//! From two players who have agreed to a room in which they play.
//!
//! Their seeks or their challenge name the room before it is opened, and stand until it is. So a
//! start that is cut short is found and finished, in the same room.

use futures_util::future::join_all;
use outflank_shared::protocol::ErrorCode;
use sqlx::AnyConnection;

use super::seeks::{self, StoredSeek};
use super::terms::Terms;
use super::{Matchmaking, challenges};
use crate::id::{ChallengeId, PlayerId, RoomId};
use crate::live::Topic;
use crate::notify::{self, Kind, Notice, Told};
use crate::person::Person;
use crate::play::{self, Origin};
use crate::refusal::Refusal;
use crate::room::{Command, Settings};
use crate::text;
use crate::time::{Span, now};

/// A start that is unfinished after this long is taken up again.
pub const RESUME_AFTER: Span = Span::seconds(4);

/// For this long, a tap may cross with the news of a game that was found meanwhile.
const JUST_PAIRED_FOR: Span = Span::seconds(10);

pub struct Start {
    pub room: RoomId,
    pub terms: Terms,
    /// Whoever asked first.
    pub host: Person,
    pub guest: Person,
    pub source: Source,
}

#[derive(Clone, Copy)]
pub enum Source {
    Seeks,
    /// Two seeks, of which the host's is a quick match that has its room already.
    WaitingRoom,
    Challenge(ChallengeId),
}

impl Start {
    pub fn of_seeks(room: RoomId, mut pair: [StoredSeek; 2]) -> Self {
        pair.sort_by_key(|seek| (seek.waits_in.is_none(), seek.created_at));
        let [host, guest] = pair;
        let source = if host.waits_in.is_some() { Source::WaitingRoom } else { Source::Seeks };
        Self { room, terms: host.terms, host: host.person, guest: guest.person, source }
    }

    pub fn players(&self) -> [PlayerId; 2] {
        [self.host.id, self.guest.id]
    }
}

impl Matchmaking {
    pub(super) async fn start(&self, start: Start) -> Result<(), Refusal> {
        self.start_all(vec![start]).await?.into_iter().collect()
    }

    /// Gives each start's outcome. One that finds storage out of reach is left to be resumed.
    pub(super) async fn start_all(
        &self,
        starts: Vec<Start>,
    ) -> Result<Vec<Result<(), Refusal>>, Refusal> {
        if starts.is_empty() {
            return Ok(Vec::new());
        }
        let outcomes = join_all(starts.iter().map(|start| self.open(start))).await;
        let mut transaction = self.database.begin().await?;
        for (start, outcome) in starts.iter().zip(&outcomes) {
            match outcome {
                Ok(()) => finish(&mut transaction, start).await?,
                Err(refusal) if refusal.code() == ErrorCode::Unavailable => {}
                Err(refusal) => give_up(&mut transaction, start, refusal).await?,
            }
        }
        transaction.commit().await?;

        let players = || starts.iter().flat_map(Start::players);
        self.announce_seeks(players());
        players().for_each(|player| self.play.rooms.node().announce(Topic::RoomsOf(player)));
        Ok(outcomes)
    }

    async fn open(&self, start: &Start) -> Result<(), Refusal> {
        let rooms = &self.play.rooms;
        let origin = match start.source {
            Source::Seeks => Origin::QuickMatch,
            Source::Challenge(_) => Origin::Invitation,
            Source::WaitingRoom => {
                let gone = || Refusal::new(ErrorCode::SeatTaken, text::refusal::nobody_waits());
                let was_asleep = rooms.if_awake(start.room).is_none();
                let room = rooms.wake(start.room).await?.ok_or_else(gone)?;
                if was_asleep {
                    self.play.hear_from_other_nodes().await;
                }
                return room.command(Command::Pair(start.guest.clone())).await;
            }
        };
        let options = start.terms.room_options();
        play::open_game(rooms, start.room, &options, [&start.host, &start.guest], origin).await
    }

    /// Refuses a live game to someone for whom one of this kind has just been found, and has not begun.
    pub(super) async fn check_not_just_paired(
        &self,
        connection: &mut AnyConnection,
        player: PlayerId,
        is_of_kind: impl Fn(&Settings) -> bool,
    ) -> Result<(), Refusal> {
        let told = notify::notices_of(connection, player, now() - JUST_PAIRED_FOR).await?;
        let live = told.iter().filter(|(_, told)| *told == Told::GameStart { is_slow: false });
        let rooms: Vec<_> = live.filter_map(|(room, _)| room.parse().ok()).collect();
        let games = self.play.rooms.summaries(&rooms).await?;
        if games.iter().any(|game| game.is_starting() && is_of_kind(game.settings())) {
            return Err(seeks::game_is_starting());
        }
        Ok(())
    }

    /// Calls off the quick match in which a player waited, now that they want another game.
    pub(super) async fn leave_waiting_room(&self, player: PlayerId, room: Option<RoomId>) {
        let Some(id) = room else { return };
        // It has an opponent by now, or nobody is seated beside a host who has left it.
        if let Ok(Some(room)) = self.play.rooms.wake(id).await {
            let _ = room.command(Command::Cancel { by: player }).await;
        }
    }

    pub(super) fn announce_inboxes(&self, players: impl IntoIterator<Item = PlayerId>) {
        players.into_iter().for_each(|player| self.notices.announce(player));
    }
}

async fn finish(connection: &mut AnyConnection, start: &Start) -> sqlx::Result<()> {
    let is_slow = start.terms.is_slow();
    for player in start.players() {
        play::add_seating(connection, player, start.room, is_slow).await?;
        let kind = Kind::GameStart { is_slow };
        notify::add(connection, Notice { player, subject: start.room.as_str(), kind, number: 0 })
            .await?;
    }
    match start.source {
        Source::Seeks | Source::WaitingRoom => delete_seeks(connection, start.room).await,
        Source::Challenge(id) => {
            challenges::set_status(connection, id, challenges::Status::Started).await
        }
    }
}

async fn delete_seeks(connection: &mut AnyConnection, room: RoomId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM seeks WHERE paired_in = $1")
        .bind(room)
        .execute(connection)
        .await
        .map(drop)
}

async fn give_up(connection: &mut AnyConnection, start: &Start, why: &Refusal) -> sqlx::Result<()> {
    if !matches!(start.source, Source::WaitingRoom) {
        tracing::warn!(%why, "a game that two players had agreed on was not opened");
    }
    match start.source {
        Source::WaitingRoom => give_up_seeks(connection, start.room).await,
        Source::Seeks => delete_seeks(connection, start.room).await,
        Source::Challenge(id) => {
            challenges::set_status(connection, id, challenges::Status::Withdrawn).await
        }
    }
}

/// Opens a pair's seeks again, but for a quick match's and an [acceptance](StoredSeek::acceptance).
pub async fn give_up_seeks(connection: &mut AnyConnection, room: RoomId) -> sqlx::Result<()> {
    let delete = sqlx::query(
        "DELETE FROM seeks WHERE paired_in = $1 AND (waits_in = $1 OR created_at = paired_at)",
    );
    delete.bind(room).execute(&mut *connection).await?;
    seeks::unmark(connection, room).await
}
