//! A list's value at one time, encoded for sending.

use std::hash::{DefaultHasher, Hash, Hasher};

use outflank_shared::ByColor;
use outflank_shared::protocol::{RatingKind, RoomList, ServerMessage, SiteMessage};
use serde::Serialize;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::Lobby;
use crate::id::PlayerId;
use crate::live::encode;
use crate::rating::Standings;
use crate::refusal::Refusal;
use crate::time::calendar_now;

const LIVE_ROOMS: u32 = 24;
const RECENT_GAMES: u32 = 10;
const SEEKS: usize = 20;

#[derive(Clone)]
pub struct Edition {
    /// The version of the list's topic before the list was read.
    pub version: u64,
    pub content: Result<Content, Refusal>,
}

#[derive(Clone)]
pub struct Content {
    pub frame: Utf8Bytes,
    /// The same for two editions that differ only in how far the clocks have run.
    pub fingerprint: u64,
}

impl Content {
    /// For a list in which no clock runs.
    pub fn of(message: &SiteMessage) -> Self {
        let frame = encode(message);
        Self { fingerprint: hash(frame.as_str()), frame }
    }
}

/// [`SiteMessage`]'s lists of rooms. Each entry is a whole `state` message, as it is over HTTP.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum RoomsMessage {
    LiveRooms(RoomList<ServerMessage>),
    MyRooms(RoomList<ServerMessage>),
}

impl Lobby {
    pub(super) async fn make_live_rooms(&self) -> Result<Content, Refusal> {
        self.metrics.lists_made.inc();
        let mut list = self.play.live_rooms(LIVE_ROOMS).await?;
        self.add_ratings(&mut list).await;
        Ok(Content {
            fingerprint: rooms_fingerprint(&list),
            frame: encode(&RoomsMessage::LiveRooms(list)),
        })
    }

    pub(super) async fn make_rooms_of(&self, player: PlayerId) -> Result<Content, Refusal> {
        self.metrics.lists_made.inc();
        let _turn = self.own_lists.acquire().await;
        let list = self.play.rooms_of(player).await?;
        Ok(Content {
            fingerprint: rooms_fingerprint(&list),
            frame: encode(&RoomsMessage::MyRooms(list)),
        })
    }

    pub(super) async fn make_activity(&self) -> Result<Content, Refusal> {
        self.metrics.lists_made.inc();
        Ok(Content::of(&SiteMessage::Activity(self.archive.latest_games(RECENT_GAMES).await?)))
    }

    pub(super) async fn make_seeks(&self) -> Result<Content, Refusal> {
        self.metrics.lists_made.inc();
        let list = self.play.database.refusing_if_lost(self.matchmaking.seek_list(SEEKS)).await?;
        Ok(Content::of(&SiteMessage::Seeks(list)))
    }

    /// Games go on without the database, and so does their list.
    async fn add_ratings(&self, list: &mut RoomList<ServerMessage>) {
        let mut seats = Vec::new();
        for message in &mut list.rooms {
            let ServerMessage::State(state) = message else { continue };
            let kind = RatingKind::of(state.variant);
            let ByColor { black, white } = &mut state.seats;
            for seat in
                [black, white].into_iter().flatten().filter(|seat| seat.account && !seat.bot)
            {
                let id = seat.id.as_deref().and_then(|id| PlayerId::from_stored(id).ok());
                seats.extend(id.map(|id| (id, kind, seat)));
            }
        }
        let ids: Vec<_> = seats.iter().map(|&(id, ..)| id).collect();
        let database = &self.play.database;
        let standings = database.round_of("rating live games", async {
            Ok(Standings::load(database.reader(), &ids).await?)
        });
        let Some(standings) = standings.await else { return };
        for (id, kind, seat) in seats {
            seat.rating = Some(standings.of(id, kind).shown(calendar_now()));
        }
    }
}

fn rooms_fingerprint(list: &RoomList<ServerMessage>) -> u64 {
    let states = list.rooms.iter().filter_map(|message| match message {
        ServerMessage::State(state) => Some((&state.room, state.seq, &state.board)),
        _ => None,
    });
    hash((states.collect::<Vec<_>>(), list.next))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
