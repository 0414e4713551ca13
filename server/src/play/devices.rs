//! Playing one room on a second device, as the same player.

use axum::Json;
use axum::extract::Path;
use axum::extract::State;
use axum::response::IntoResponse;
use outflank_shared::protocol::{CLOSE_SIGNED_OUT, Link, LinkCode, LinkedRoom, RoomList, WhoAmI};

use super::routes::{PlayState, with_qr};
use crate::account::{Caller, Device, MaybeCaller, SocketAuth, SocketCaller, TokenStatus};
use crate::http::{Body, Visitor};
use crate::id::RoomId;
use crate::live::End;
use crate::refusal::Refusal;
use crate::room::{Command, seat_link_spent};
use crate::secret;

const ROOMS_LISTED: usize = 20;

/// The code is in the fragment, which browsers send to no server and no link preview.
pub async fn make_link(
    State(play): PlayState,
    visitor: Visitor,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Link>, Refusal> {
    let (id, room) = play.find(&id).await?;
    let code = secret::token();
    let by = caller.person.id;
    room.command(Command::IssueDeviceLink { by, code_hash: secret::hash(&code) }).await?;
    with_qr(visitor.link(&format!("/r/{id}#seat={code}")))
}

/// Trades a link for a cookie that plays its seat.
pub async fn link(
    State(play): PlayState,
    visitor: Visitor,
    device: Device,
    MaybeCaller(caller): MaybeCaller,
    Path(id): Path<String>,
    Body(LinkCode { code }): Body<LinkCode>,
) -> Result<impl IntoResponse, Refusal> {
    let (id, room) = play.find(&id).await?;
    let code_hash = secret::hash(code.trim());
    let wanted = code_hash.clone();
    let look =
        room.look(move |_, scene| scene.machine.linked_player(&wanted, &scene.context).cloned());
    let person = look.await?.ok_or_else(seat_link_spent)?;
    let signed_in = caller.map(|caller| caller.person.id);
    room.command(Command::LinkDevice { player: person.id, signed_in, code_hash }).await?;
    let linking = device.link(&play.database, &visitor, id, person.id);
    let cookie = play.database.unless_lost(linking).await?.ok_or_else(seat_link_spent)?;
    Ok((cookie, Json(WhoAmI { player: Some((&person).into()) })))
}

pub async fn unlink(
    State(play): PlayState,
    device: Device,
    Path(id): Path<String>,
) -> Result<Json<WhoAmI>, Refusal> {
    let id = id.parse::<RoomId>().ok();
    device.unlink(&play.database, play.rooms.node(), |room| Some(room) == id).await?;
    Ok(Json(WhoAmI { player: None }))
}

/// The rooms in which this device plays by a link.
pub async fn rooms(
    State(play): PlayState,
    device: Device,
) -> Result<Json<RoomList<LinkedRoom>>, Refusal> {
    let links = device.links(&play.database).await?;
    let ids: Vec<_> = links.iter().take(ROOMS_LISTED).map(|link| link.room).collect();
    let summaries = play.rooms.summaries(&ids).await?;
    let rooms = summaries.into_iter().filter_map(|summary| {
        let person = &links.iter().find(|link| link.room == summary.id())?.person;
        let state = summary.has_player(person.id).then(|| play.state_now(summary))??;
        Some(LinkedRoom { player: person.into(), state })
    });
    Ok(Json(RoomList { rooms: rooms.collect(), next: None }))
}

/// Waits until a linked device's token needs another look. Such a device has no `/ws/me` that
/// would tell it of a sign-out.
pub async fn link_in_doubt(caller: Option<&SocketCaller>) {
    match caller.filter(|caller| caller.is_linked()) {
        Some(caller) => caller.changes().changed().await,
        None => std::future::pending().await,
    }
}

/// Closes the socket of a device whose link may have ended. Its next one is told who it is.
pub async fn check_link(auth: &SocketAuth, caller: Option<&mut SocketCaller>) -> Result<(), End> {
    let Some(caller) = caller.filter(|it| it.is_linked() && it.changes().has_changed()) else {
        return Ok(());
    };
    match Box::pin(auth.recheck(caller)).await {
        Ok(TokenStatus::Good) => Ok(()),
        _ => Err(End::Close(CLOSE_SIGNED_OUT.into(), "the link has ended")),
    }
}
