//! A list's value at one time, encoded for sending.

use std::hash::{DefaultHasher, Hash, Hasher};

use outflank_shared::protocol::{RoomList, ServerMessage, SiteMessage};
use serde::Serialize;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::Lobby;
use crate::id::PlayerId;
use crate::live::encode;
use crate::refusal::Refusal;

const LIVE_ROOMS: u32 = 24;
const RECENT_GAMES: u32 = 10;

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
        let list = self.play.live_rooms(0, LIVE_ROOMS).await?;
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
        let frame = encode(&SiteMessage::Activity(self.archive.latest_games(RECENT_GAMES).await?));
        Ok(Content { fingerprint: hash(frame.as_str()), frame })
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
