//! The socket that is not a room's: `/ws/me` and `/ws/lobby`, and the lists that they push.

mod edition;
mod following;
mod session;
mod shared_list;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::get;
use session::SiteSession;
use shared_list::SharedList;
use tokio::sync::Semaphore;
use tokio::time::Instant;

use crate::account::{SocketAuth, SocketCaller};
use crate::archive::Archive;
use crate::http::{Upgrade, Visitor};
use crate::live::{Sockets, Topic};
use crate::metrics::Metrics;
use crate::play::Play;
use crate::refusal::Refusal;

// After a gap on the bus, every socket has queries to make. Taking turns leaves the database's
// other connections to requests, and separate turns keep a slow list from delaying a sign-out.
const OWN_LISTS_AT_ONCE: usize = 4;
const RECHECKS_AT_ONCE: usize = 2;

pub struct Lobby {
    play: Arc<Play>,
    archive: Arc<Archive>,
    sockets: Arc<Sockets>,
    auth: Arc<SocketAuth>,
    metrics: Arc<Metrics>,
    live_rooms: SharedList,
    activity: SharedList,
    own_lists: Semaphore,
    rechecks: Semaphore,
    /// The shared lists' pushes are timed from here, so that all sockets want them at once.
    started_at: Instant,
}

impl Lobby {
    pub fn new(
        play: Arc<Play>,
        archive: Arc<Archive>,
        sockets: Arc<Sockets>,
        auth: Arc<SocketAuth>,
        metrics: Arc<Metrics>,
    ) -> Arc<Self> {
        let shared_list = || SharedList::new(play.rooms.node().subscribe(Topic::Lobby));
        Arc::new(Self {
            live_rooms: shared_list(),
            activity: shared_list(),
            play,
            archive,
            sockets,
            auth,
            metrics,
            own_lists: Semaphore::new(OWN_LISTS_AT_ONCE),
            rechecks: Semaphore::new(RECHECKS_AT_ONCE),
            started_at: Instant::now(),
        })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new()
            .route("/ws/me", get(for_player))
            .route("/ws/lobby", get(for_anyone))
            .with_state(self)
    }

    fn serve(
        self: &Arc<Self>,
        visitor: &Visitor,
        upgrade: Upgrade,
        caller: Option<SocketCaller>,
    ) -> Result<Response, Refusal> {
        let slot = self.sockets.admit(visitor)?;
        let greeting = SiteSession::begin(self.clone(), caller);
        Ok(self.sockets.serve(upgrade, slot, std::future::ready(Ok(greeting))))
    }
}

async fn for_player(
    State(lobby): State<Arc<Lobby>>,
    visitor: Visitor,
    upgrade: Result<Upgrade, Refusal>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    // The token comes first: a browser can learn why its socket was refused only by a plain GET.
    let caller = lobby.auth.require(&visitor, &headers).await?;
    lobby.serve(&visitor, upgrade?, Some(caller))
}

async fn for_anyone(
    State(lobby): State<Arc<Lobby>>,
    visitor: Visitor,
    upgrade: Upgrade,
) -> Result<Response, Refusal> {
    lobby.serve(&visitor, upgrade, None)
}
