//! Lists of rooms. They are made from summaries, and wake no room.

use outflank_shared::protocol::{RoomList, RoomState, ServerMessage, Status};

use super::Play;
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::room::{Context, Summary};
use crate::store::Listing;
use crate::time::now;

/// How many of a player's rooms are looked at, newest first. As many slow ones are, besides.
const ROOMS_CONSIDERED: i64 = 200;

/// A player's list has all their unfinished games, and this many that have ended.
const ENDED_GAMES_LISTED: usize = 10;

/// How many pages of games in play are searched for one page of live ones.
const PAGES_SEARCHED: u32 = 4;

impl Play {
    /// The first of [`Play::rooms_in_play`] that are live. Its `next` is an offset in that list.
    pub async fn live_rooms(&self, limit: u32) -> Result<RoomList<ServerMessage>, Refusal> {
        let mut live = Vec::new();
        let mut next = Some(0);
        for _ in 0..PAGES_SEARCHED {
            let Some(offset) = next.filter(|_| live.len() < limit as usize) else { break };
            let page = self.page_in_play(offset, limit).await?;
            let has_recent = page.rooms.iter().any(|summary| summary.is_recent(now()));
            next = page.next.filter(|_| has_recent);
            live.extend(page.rooms.into_iter().filter(|summary| summary.is_live(now())));
        }
        live.truncate(limit as usize);
        Ok(RoomList { rooms: self.states(live), next })
    }

    /// Public games in play, those most recently active first.
    pub async fn rooms_in_play(
        &self,
        offset: u32,
        limit: u32,
    ) -> Result<RoomList<ServerMessage>, Refusal> {
        let RoomList { rooms, next } = self.page_in_play(offset, limit).await?;
        Ok(RoomList { rooms: self.states(rooms), next })
    }

    async fn page_in_play(&self, offset: u32, limit: u32) -> Result<RoomList<Summary>, Refusal> {
        let mut ids = self.rooms.list(Listing::Live, offset as usize, limit as usize + 1).await?;
        let next = (ids.len() > limit as usize).then(|| offset.saturating_add(limit));
        ids.truncate(limit as usize);
        let mut summaries = self.rooms.summaries(&ids).await?;
        summaries.retain(|summary| summary.status() == Status::Playing);
        Ok(RoomList { rooms: summaries, next })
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

    /// The `state` message of each room.
    fn states(&self, summaries: Vec<Summary>) -> Vec<ServerMessage> {
        let states = summaries.into_iter().filter_map(|summary| self.state_now(summary));
        states.map(|state| ServerMessage::State(Box::new(state))).collect()
    }

    /// A room's state, with its clocks as they stand now. `None` if the summary is damaged.
    pub(super) fn state_now(&self, summary: Summary) -> Option<RoomState> {
        let id = summary.id();
        let now = now();
        let outages = self.rooms.node().outages(now);
        let now = now.max(summary.changed_at());
        let context = Context::unattended(now, &outages, &self.rooms.service().timing);
        let state = summary.into_state(&context);
        state.inspect_err(|error| tracing::error!(room = %id, %error, "a summary is damaged")).ok()
    }
}
