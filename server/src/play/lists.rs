//! Lists of rooms. They are made from summaries, and wake no room.

use outflank_shared::protocol::{RoomList, ServerMessage, Status};

use super::Play;
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::room::{Context, Summary};
use crate::store::Listing;
use crate::time::now;

/// How many of a player's rooms are looked at, newest first.
const ROOMS_CONSIDERED: i64 = 200;

/// A player's list has all their unfinished games, and this many that have ended.
const ENDED_GAMES_LISTED: usize = 10;

impl Play {
    /// Public games in play, those most recently active first.
    pub async fn live_rooms(
        &self,
        offset: u32,
        limit: u32,
    ) -> Result<RoomList<ServerMessage>, Refusal> {
        let mut ids = self.rooms.list(Listing::Live, offset as usize, limit as usize + 1).await?;
        let next = (ids.len() > limit as usize).then(|| offset.saturating_add(limit));
        ids.truncate(limit as usize);
        let mut summaries = self.rooms.summaries(&ids).await?;
        summaries.retain(|summary| summary.status() == Status::Playing);
        Ok(RoomList { rooms: self.states(summaries), next })
    }

    /// The rooms in which a player has a seat, or lost it to the computer, newest first.
    pub async fn rooms_of(&self, player: PlayerId) -> Result<RoomList<ServerMessage>, Refusal> {
        let ids = self.latest_seatings(player, ROOMS_CONSIDERED).await?;
        let mut summaries = self.rooms.summaries(&ids).await?;
        summaries.retain(|summary| summary.has_player(player));
        let mut ended = 0;
        summaries.retain(|summary| {
            let is_over = summary.status() == Status::Over;
            ended += usize::from(is_over);
            !is_over || ended <= ENDED_GAMES_LISTED
        });
        Ok(RoomList { rooms: self.states(summaries), next: None })
    }

    /// The `state` message of each room, with its clocks as they stand now.
    fn states(&self, summaries: Vec<Summary>) -> Vec<ServerMessage> {
        let now = now();
        let outages = self.rooms.node().outages(now);
        let state = |summary: Summary| {
            let id = summary.id();
            let now = now.max(summary.changed_at());
            let context = Context::unattended(now, &outages, &self.rooms.service().timing);
            match summary.into_state(&context) {
                Ok(state) => Some(ServerMessage::State(Box::new(state))),
                Err(error) => {
                    tracing::error!(room = %id, %error, "a summary is damaged");
                    None
                }
            }
        };
        summaries.into_iter().filter_map(state).collect()
    }
}
