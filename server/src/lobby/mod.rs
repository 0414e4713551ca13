//! The site beyond its rooms: `/ws/me` and `/ws/lobby`, what they push, and finding other players.

mod edition;
mod following;
mod inbox;
mod routes;
mod session;
mod shared_list;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{FromRef, State};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::get;
use session::SiteSession;
use shared_list::SharedList;
use tokio::sync::Semaphore;
use tokio::time::Instant;

use crate::account::{SocketAuth, SocketCaller};
use crate::archive::Archive;
use crate::database::Database;
use crate::http::{Upgrade, Visitor};
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::live::{Sockets, Topic};
use crate::matchmaking::Matchmaking;
use crate::metrics::Metrics;
use crate::notify::Notices;
use crate::online::Online;
use crate::play::Play;
use crate::refusal::Refusal;
use crate::text;

// After a gap on the bus, every socket has queries to make. Taking turns leaves the database's
// other connections to requests, and separate turns keep a slow list from delaying a sign-out.
const OWN_LISTS_AT_ONCE: usize = 4;
const INBOXES_AT_ONCE: usize = 2;
const RECHECKS_AT_ONCE: usize = 2;

/// A page searches as its user types.
const SEARCHES: Rate = Rate::new(600, Duration::from_millis(200));

type LobbyState = State<Arc<Lobby>>;

/// The features whose lists the lobby shows.
pub struct Sources {
    pub play: Arc<Play>,
    pub archive: Arc<Archive>,
    pub matchmaking: Arc<Matchmaking>,
    pub notices: Arc<Notices>,
    pub online: Arc<Online>,
}

pub struct Lobby {
    play: Arc<Play>,
    archive: Arc<Archive>,
    matchmaking: Arc<Matchmaking>,
    notices: Arc<Notices>,
    online: Arc<Online>,
    sockets: Arc<Sockets>,
    auth: Arc<SocketAuth>,
    metrics: Arc<Metrics>,
    live_rooms: SharedList,
    activity: SharedList,
    seeks: SharedList,
    own_lists: Semaphore,
    inboxes: Semaphore,
    rechecks: Semaphore,
    searches: RateByAddress,
    /// The shared lists' pushes are timed from here, so that all sockets want them at once.
    started_at: Instant,
}

impl Lobby {
    pub fn new(
        Sources { play, archive, matchmaking, notices, online }: Sources,
        sockets: Arc<Sockets>,
        auth: Arc<SocketAuth>,
        metrics: Arc<Metrics>,
        rate_limits: RateLimits,
    ) -> Arc<Self> {
        let shared_list = |topic| SharedList::new(play.rooms.node().subscribe(topic));
        Arc::new(Self {
            live_rooms: shared_list(Topic::Lobby),
            activity: shared_list(Topic::Lobby),
            seeks: shared_list(Topic::Seeks),
            play,
            archive,
            matchmaking,
            notices,
            online,
            sockets,
            auth,
            metrics,
            own_lists: Semaphore::new(OWN_LISTS_AT_ONCE),
            inboxes: Semaphore::new(INBOXES_AT_ONCE),
            rechecks: Semaphore::new(RECHECKS_AT_ONCE),
            searches: RateByAddress::new(
                rate_limits.apply(SEARCHES),
                text::refusal::too_many_requests,
            ),
            started_at: Instant::now(),
        })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new()
            .route("/ws/me", get(for_player))
            .route("/ws/lobby", get(for_anyone))
            .route("/api/site", get(routes::site))
            .with_state(self)
    }

    /// Those that need the database.
    pub fn player_routes(self: Arc<Self>) -> Router {
        Router::new()
            .route("/api/me/inbox", get(routes::inbox))
            .route("/api/me/opponents", get(routes::opponents))
            .route("/api/players", get(routes::search))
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

impl FromRef<Arc<Lobby>> for Database {
    fn from_ref(lobby: &Arc<Lobby>) -> Self {
        lobby.play.database.clone()
    }
}

async fn for_player(
    State(lobby): LobbyState,
    visitor: Visitor,
    upgrade: Result<Upgrade, Refusal>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    // The token comes first: a browser can learn why its socket was refused only by a plain GET.
    let caller = lobby.auth.require(&visitor, &headers).await?;
    lobby.serve(&visitor, upgrade?, Some(caller))
}

async fn for_anyone(
    State(lobby): LobbyState,
    visitor: Visitor,
    upgrade: Upgrade,
) -> Result<Response, Refusal> {
    lobby.serve(&visitor, upgrade, None)
}
