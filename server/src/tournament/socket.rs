//! A tournament's WebSocket. It only sends: the tournament, and for a wall its latest round's rooms.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Query, State};
use axum::response::Response;
use futures_util::future::{select_all, try_join_all};
use outflank_shared::protocol::{
    CLOSE_UNKNOWN_TOURNAMENT, ErrorCode, SiteRequest, TournamentMessage,
};
use tokio::sync::watch;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::service::{Edition, TournamentHandle, follow};
use super::{Found, TournamentState, Tournaments};
use crate::http::{Upgrade, Visitor};
use crate::id::RoomId;
use crate::live::{End, Greeting, Session, encode};
use crate::play::{Glance, Rooms};
use crate::refusal::Refusal;
use crate::text;

/// Between two editions. A large tournament has many sockets, so its pause is longer.
const SHORTEST_PAUSE: Duration = Duration::from_millis(200);
const PAUSE_FOR_EACH_BYTE: Duration = Duration::from_micros(20);

pub async fn upgrade(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Path(typed_id): Path<String>,
    Query(query): Query<Vec<(String, String)>>,
    upgrade: Upgrade,
) -> Result<Response, Refusal> {
    let slot = tournaments.sockets.admit(&visitor)?;
    let wall = query
        .iter()
        .any(|(name, _)| name == "boards")
        .then(|| Wall::new(tournaments.rooms.clone()));
    Ok(tournaments.sockets.serve(upgrade, slot, begin(tournaments.clone(), typed_id, wall)))
}

async fn begin(
    tournaments: Arc<Tournaments>,
    typed_id: String,
    wall: Option<Wall>,
) -> Result<Greeting<TournamentSession>, End> {
    let (_, found) = tournaments.find(&typed_id).await.map_err(|refusal| match refusal.code() {
        ErrorCode::NotFound => End::Close(CLOSE_UNKNOWN_TOURNAMENT.into(), "no such tournament"),
        _ => End::TurnedAway(refusal),
    })?;
    let Found::Live(handle) = found else {
        let shown = found.shown().await.map_err(End::TurnedAway)?;
        let frames = vec![encode(&TournamentMessage::Tournament(Box::new(shown)))];
        return Ok(Greeting { session: TournamentSession { reader: None, wall: None }, frames });
    };
    let editions = follow(&handle).await.map_err(End::TurnedAway)?;
    let reader = Reader { _awake: handle, editions, is_behind: true, not_before: Instant::now() };
    Ok(Greeting { session: TournamentSession { reader: Some(reader), wall }, frames: Vec::new() })
}

struct TournamentSession {
    /// `None` for a tournament that can no longer change.
    reader: Option<Reader>,
    wall: Option<Wall>,
}

struct Reader {
    _awake: TournamentHandle,
    editions: watch::Receiver<Arc<Edition>>,
    is_behind: bool,
    not_before: Instant,
}

struct Wall {
    rooms: Arc<Rooms>,
    shown: Vec<RoomId>,
    glances: Vec<Glance>,
}

impl Wall {
    fn new(rooms: Arc<Rooms>) -> Self {
        Self { rooms, shown: Vec::new(), glances: Vec::new() }
    }

    async fn show(&mut self, ids: Vec<RoomId>) -> Result<(), Refusal> {
        if ids != self.shown {
            let woken = try_join_all(ids.iter().map(|&id| self.rooms.wake_if_readable(id))).await?;
            self.glances = try_join_all(woken.into_iter().flatten().map(Glance::begin)).await?;
            self.shown = ids;
        }
        Ok(())
    }

    /// Boards take turns, so that a fast game cannot keep the others from a slow reader.
    fn next_state(&mut self) -> Option<Utf8Bytes> {
        let (place, state) = self
            .glances
            .iter_mut()
            .enumerate()
            .find_map(|(place, it)| Some((place, it.next_state()?)))?;
        self.glances.rotate_left(place + 1);
        Some(state)
    }
}

impl Session for TournamentSession {
    type Request = SiteRequest;

    async fn next_frame(&mut self) -> Result<Option<Utf8Bytes>, End> {
        let due = self.reader.as_mut().filter(|it| it.not_before <= Instant::now());
        let Some(reader) =
            due.filter(|it| it.is_behind || it.editions.has_changed().unwrap_or(false))
        else {
            return Ok(self.wall.as_mut().and_then(Wall::next_state));
        };
        let edition = reader.editions.borrow_and_update().clone();
        let frame = edition.frame();
        reader.is_behind = false;
        reader.not_before =
            Instant::now() + SHORTEST_PAUSE + PAUSE_FOR_EACH_BYTE * frame.len() as u32;
        if let Some(wall) = &mut self.wall {
            Box::pin(wall.show(edition.tournament.open_rooms())).await.map_err(End::TurnedAway)?;
        }
        Ok(Some(frame))
    }

    fn held_back_until(&self) -> Option<Instant> {
        self.reader.as_ref().filter(|reader| reader.is_behind).map(|reader| reader.not_before)
    }

    async fn changed(&mut self) -> Result<(), End> {
        let tournament = async {
            let Some(reader) = self.reader.as_mut().filter(|reader| !reader.is_behind) else {
                return pending().await;
            };
            reader.editions.changed().await.map(|()| reader.is_behind = true)
        };
        let boards = async {
            let Some(wall) = self.wall.as_mut().filter(|wall| !wall.glances.is_empty()) else {
                return pending().await;
            };
            select_all(wall.glances.iter_mut().map(|glance| Box::pin(glance.changed()))).await.0
        };
        let changed = tokio::select! {
            changed = tournament => changed,
            changed = boards => changed,
        };
        changed.map_err(|_| End::Close(CloseCode::Again, "the tournament has stopped"))
    }

    async fn answer(&mut self, request: SiteRequest) -> Result<Option<Utf8Bytes>, Refusal> {
        match request {
            SiteRequest::Ping => Ok(Some(encode(&TournamentMessage::Pong))),
            _ => Err(Refusal::new(ErrorCode::BadMessage, text::refusal::message_unknown())),
        }
    }
}
