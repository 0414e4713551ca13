//! Rooms as people reach them: opening one, its socket, its chat, and the lists that show it.

mod chat;
mod computer;
mod devices;
mod feed;
mod glance;
mod kept_chat;
mod lists;
mod opening;
mod preview;
mod routes;
mod seatings;
mod service;
#[cfg(test)]
pub mod simulation;
mod socket;
mod speaking;
mod view;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRef;
pub use glance::Glance;
pub use kept_chat::said_by;
pub use opening::{WAITS, check_options, check_variant, deal, open_game, open_room};
pub use outflank_shared::Origin;
pub use preview::{Previews, READ_PREVIEW_WITHIN, describe_terms, preview_language};
pub use routes::{room_created, with_qr};
pub use seatings::{Seated, add_seating};
pub use service::{RoomHandle, RoomService, Rooms};
use tokio::sync::broadcast;

use crate::account::SocketAuth;
use crate::database::Database;
use crate::id::RoomId;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::live::Sockets;
use crate::text;

const NEW_GAMES: Rate = Rate::new(200, Duration::from_secs(2));

/// Enough for all who wait for a quick match to reconnect at once, after a restart.
const ARRIVALS_KEPT: usize = 1024;

/// How long the other nodes get to say who is in a room that has just woken here.
const OTHER_NODES_ANSWER_WITHIN: Duration = Duration::from_millis(200);

pub struct Play {
    pub rooms: Arc<Rooms>,
    pub database: Database,
    /// New rooms and rematches.
    pub new_games: RateByAddress,
    /// Each quick match that still waits, as its host connects to it.
    pub queue_arrivals: broadcast::Sender<RoomId>,
    /// The people of each live game that begins on one of this node's sockets, or in a round that
    /// it starts.
    pub live_games_begun: broadcast::Sender<Seated>,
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
        let queue_arrivals = broadcast::Sender::new(ARRIVALS_KEPT);
        let live_games_begun = broadcast::Sender::new(ARRIVALS_KEPT);
        Arc::new(Self {
            rooms,
            database,
            new_games,
            queue_arrivals,
            live_games_begun,
            sockets,
            auth,
        })
    }

    /// Waits until rooms that have just woken know what the other nodes do: who is there, and the chat.
    pub async fn hear_from_other_nodes(&self) {
        if self.rooms.node().bus().is_some() {
            tokio::time::sleep(OTHER_NODES_ANSWER_WITHIN).await;
        }
    }
}

impl FromRef<Arc<Play>> for Database {
    fn from_ref(play: &Arc<Play>) -> Self {
        play.database.clone()
    }
}
