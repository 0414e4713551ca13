//! The HTTP routes of rooms.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use outflank_shared::protocol::{
    ErrorCode, Link, RoomCreated, RoomList, RoomOptions, ServerMessage,
};
use serde::Deserialize;

use super::service::RoomHandle;
use super::{Origin, Play, devices, open_room, socket};
use crate::account::{Caller, PlayingCaller};
use crate::http::{Body, Visitor};
use crate::id::RoomId;
use crate::refusal::Refusal;
use crate::room::Command;
use crate::{qr, secret, text};

const MAX_PAGE: u32 = 100;

pub(super) type PlayState = State<Arc<Play>>;

impl Play {
    pub fn routes(self: Arc<Self>) -> Router {
        Router::new()
            .route("/api/rooms", get(live).post(create))
            .route("/api/rooms/{id}", get(show))
            .route("/api/rooms/{id}/link", get(link))
            .route("/api/rooms/{id}/seat-link", post(seat_link))
            .route("/api/rooms/{id}/device-link", post(devices::make_link))
            .route("/api/rooms/{id}/device", post(devices::link).delete(devices::unlink))
            .route("/api/device/rooms", get(devices::rooms))
            .route("/api/me/rooms", get(mine))
            .route("/ws/rooms/{id}", get(socket::upgrade))
            .with_state(self)
    }

    pub(super) async fn find(&self, typed_id: &str) -> Result<(RoomId, RoomHandle), Refusal> {
        let unknown = || Refusal::new(ErrorCode::NotFound, text::refusal::no_such_room());
        let id = typed_id.parse().map_err(|_| unknown())?;
        Ok((id, self.rooms.wake(id).await?.ok_or_else(unknown)?))
    }
}

/// The reply that sends a player to a room.
pub fn room_created(visitor: &Visitor, room: RoomId) -> Json<RoomCreated> {
    Json(RoomCreated { id: room.into(), url: visitor.link(&format!("/r/{room}")) })
}

#[derive(Deserialize)]
#[serde(default)]
struct Page {
    offset: u32,
    limit: u32,
}

impl Default for Page {
    fn default() -> Self {
        Self { offset: 0, limit: 30 }
    }
}

async fn create(
    State(play): PlayState,
    visitor: Visitor,
    PlayingCaller(Caller { person, .. }): PlayingCaller,
    Body(options): Body<RoomOptions>,
) -> Result<Json<RoomCreated>, Refusal> {
    play.new_games.take(visitor.address)?;
    let room = open_room(&play.rooms, &options, &person, Origin::Invitation).await?;
    play.note_seating(person.id, room, options.days_per_move.is_some()).await;
    Ok(room_created(&visitor, room))
}

async fn show(
    State(play): PlayState,
    Path(id): Path<String>,
) -> Result<Json<ServerMessage>, Refusal> {
    let (_, room) = play.find(&id).await?;
    let state = room.look(|_, scene| scene.machine.state(&scene.context)).await?;
    Ok(Json(ServerMessage::State(Box::new(state))))
}

async fn live(
    State(play): PlayState,
    Query(Page { offset, limit }): Query<Page>,
) -> Result<Json<RoomList<ServerMessage>>, Refusal> {
    Ok(Json(play.rooms_in_play(offset, limit.clamp(1, MAX_PAGE)).await?))
}

async fn mine(
    State(play): PlayState,
    PlayingCaller(caller): PlayingCaller,
) -> Result<Json<RoomList<ServerMessage>>, Refusal> {
    Ok(Json(play.rooms_of(caller.person.id).await?))
}

async fn link(
    State(play): PlayState,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<Link>, Refusal> {
    let (id, _) = play.find(&id).await?;
    with_qr(visitor.link(&format!("/r/{id}")))
}

/// The code is in the fragment, which browsers send to no server and no link preview.
async fn seat_link(
    State(play): PlayState,
    visitor: Visitor,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Link>, Refusal> {
    let (id, room) = play.find(&id).await?;
    let code = secret::token();
    room.command(Command::IssueSeatLink { by: caller.person.id, code_hash: secret::hash(&code) })
        .await?;
    with_qr(visitor.link(&format!("/r/{id}#seat={code}")))
}

pub fn with_qr(url: String) -> Result<Json<Link>, Refusal> {
    let qr = qr::for_page(&url)
        .ok_or_else(|| Refusal::new(ErrorCode::BadRequest, text::refusal::link_too_long()))?;
    Ok(Json(Link { qr, url }))
}
