//! Rooms as people reach them: opening one, its socket, its chat, and the lists that show it.

mod chat;
mod computer;
mod feed;
mod lists;
mod opening;
mod preview;
mod routes;
mod seatings;
mod service;
#[cfg(test)]
mod simulation;
mod socket;
mod view;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRef;
pub use opening::{Origin, WAITS, check_options, open_room};
pub use preview::Previews;
pub use service::{RoomService, Rooms};

use crate::account::SocketAuth;
use crate::database::Database;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::live::Sockets;
use crate::text;

const NEW_GAMES: Rate = Rate::new(200, Duration::from_secs(2));

pub struct Play {
    pub rooms: Arc<Rooms>,
    pub database: Database,
    /// New rooms and rematches.
    pub new_games: RateByAddress,
    sockets: Arc<Sockets>,
    auth: Arc<SocketAuth>,
}

impl Play {
    pub fn new(
        rooms: Arc<Rooms>,
        database: Database,
        sockets: Arc<Sockets>,
        auth: Arc<SocketAuth>,
        rate_limits: RateLimits,
    ) -> Arc<Self> {
        let new_games =
            RateByAddress::new(rate_limits.apply(NEW_GAMES), text::refusal::too_many_games);
        Arc::new(Self { rooms, database, new_games, sockets, auth })
    }
}

impl FromRef<Arc<Play>> for Database {
    fn from_ref(play: &Arc<Play>) -> Self {
        play.database.clone()
    }
}
