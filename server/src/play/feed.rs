//! What a room shows its sockets. There is one current value and no queue, so a slow reader
//! skips to the newest state and costs the room nothing.

use std::time::Duration;

use outflank_shared::ByColor;
use outflank_shared::protocol::{ChatLine, Presence, RoomState, ServerMessage};
use tokio::sync::watch;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::chat::Chat;
use super::service::RoomHandle;
use crate::id::PlayerId;
use crate::live::encode;
use crate::refusal::Refusal;
use crate::time::{Moment, Span, now};

const PRESENCE_AT_MOST_EVERY: Duration = Duration::from_secs(1);

/// Writing to a large audience takes a while, so it waits until the players have been written to.
const LARGE_AUDIENCE: u32 = 200;
const PLAYERS_FIRST_BY: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Feed {
    /// Rises each time `state` is replaced.
    pub edition: u64,
    /// Encoded once, for every socket.
    pub state: Utf8Bytes,
    /// The people in a game under way, from whom spectators' chat is kept.
    pub playing: ByColor<Option<PlayerId>>,
    pub presence: PresenceView,
    pub chat: Chat,
}

/// Presence, with its countdowns as moments so that it changes only when something happens.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct PresenceView {
    pub here: ByColor<bool>,
    pub spectators: u32,
    pub computer_at: Option<Moment>,
    pub claim_at: Option<Moment>,
}

impl PresenceView {
    fn message(self, now: Moment) -> ServerMessage {
        let mut presence = Presence::default();
        presence.black = self.here.black;
        presence.white = self.here.white;
        presence.spectators = self.spectators;
        presence.computer_in_ms = self.computer_at.map(|at| at.since(now).as_millis());
        presence.claim_in_ms = self.claim_at.map(|at| at.since(now).as_millis());
        ServerMessage::Presence(presence)
    }
}

impl Feed {
    fn is_playing(&self, visitor: Option<PlayerId>) -> bool {
        visitor.is_some() && self.playing.find(|&player| player == visitor).is_some()
    }

    fn chat_for(
        &self,
        visitor: Option<PlayerId>,
        seen: usize,
    ) -> impl Iterator<Item = (usize, &ChatLine)> {
        let is_playing = self.is_playing(visitor);
        self.chat.after(seen).filter(move |(_, line)| line.seat.is_some() || !is_playing)
    }
}

/// How far one socket has read the feed.
struct Cursor {
    feed: watch::Receiver<Feed>,
    edition: u64,
    chat_seen: usize,
    presence: PresenceView,
    next_presence_at: Instant,
}

impl Cursor {
    fn at_end(feed: watch::Receiver<Feed>) -> Self {
        let edition = feed.borrow().edition;
        let chat_seen = feed.borrow().chat.said();
        Self {
            feed,
            edition,
            chat_seen,
            presence: PresenceView::default(),
            next_presence_at: Instant::now(),
        }
    }
}

/// Counts its owner as present until it is dropped.
struct Present {
    room: RoomHandle,
    player: Option<PlayerId>,
}

impl Present {
    fn new(room: RoomHandle, player: Option<PlayerId>) -> Self {
        room.tell(move |view| view.presence.join(player));
        Self { room, player }
    }
}

impl Drop for Present {
    fn drop(&mut self) {
        let player = self.player;
        self.room.tell(move |view| view.presence.leave(player));
    }
}

/// One socket's stay in a room.
pub struct Visit {
    present: Present,
    cursor: Cursor,
}

impl Visit {
    /// Returns the state to send first. [`Visit::next_frame`] gives whatever follows it.
    pub async fn begin(
        room: RoomHandle,
        player: Option<PlayerId>,
    ) -> Result<(Self, RoomState), Refusal> {
        let present = Present::new(room, player);
        let look = present.room.look(|view, scene| {
            (scene.machine.state(&scene.context), Cursor::at_end(view.subscribe()))
        });
        let (state, cursor) = look.await?;
        Ok((Self { present, cursor }, state))
    }

    pub fn room(&self) -> &RoomHandle {
        &self.present.room
    }

    /// The chat that was said before this visit.
    pub fn earlier_chat(&self) -> Vec<ChatLine> {
        let feed = self.cursor.feed.borrow();
        let lines = feed.chat_for(self.present.player, 0);
        let earlier = lines.take_while(|(number, _)| *number <= self.cursor.chat_seen);
        earlier.map(|(_, line)| line.clone()).collect()
    }

    /// Whether this visitor is a player in a game under way.
    pub fn is_playing(&self) -> bool {
        self.cursor.feed.borrow().is_playing(self.present.player)
    }

    pub fn report_lag(&self, lag: Span) {
        if let Some(player) = self.present.player {
            self.room().tell(move |view| view.presence.set_lag(player, lag));
        }
    }

    /// The presence to send now. No other follows it within a second.
    pub fn presence_frame(&mut self) -> Utf8Bytes {
        self.cursor.presence = self.cursor.feed.borrow().presence;
        self.cursor.next_presence_at = Instant::now() + PRESENCE_AT_MOST_EVERY;
        encode(&self.cursor.presence.message(now()))
    }

    /// The next thing that this socket has not been sent, if it may be sent now.
    pub fn next_frame(&mut self) -> Option<Utf8Bytes> {
        let cursor = &mut self.cursor;
        let feed = cursor.feed.borrow_and_update();
        if feed.edition != cursor.edition {
            cursor.edition = feed.edition;
            return Some(feed.state.clone());
        }
        if cursor.presence != feed.presence && cursor.next_presence_at <= Instant::now() {
            drop(feed);
            return Some(self.presence_frame());
        }
        let unseen = feed.chat_for(self.present.player, cursor.chat_seen).next();
        cursor.chat_seen = unseen.map_or(feed.chat.said(), |(number, _)| number);
        unseen.map(|(_, line)| encode(&ServerMessage::Chat(line.clone())))
    }

    /// When a change of presence that had to wait may be sent.
    pub fn held_back_until(&self) -> Option<Instant> {
        let changed = self.cursor.presence != self.cursor.feed.borrow().presence;
        changed.then_some(self.cursor.next_presence_at)
    }

    /// Waits for the feed to change. It fails if the room has stopped.
    pub async fn changed(&mut self) -> Result<(), watch::error::RecvError> {
        self.cursor.feed.changed().await?;
        let is_crowded = self.cursor.feed.borrow().presence.spectators > LARGE_AUDIENCE;
        if is_crowded && !self.is_playing() {
            tokio::time::sleep(PLAYERS_FIRST_BY).await;
        }
        Ok(())
    }
}
