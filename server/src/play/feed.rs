//! What a room shows its sockets. There is one current value and no queue, so a slow reader
//! skips to the newest state and costs the room nothing.

use std::time::Duration;

use outflank_shared::protocol::{ChatLine, Presence, RoomState, ServerMessage};
use outflank_shared::{ByColor, Color};
use tokio::sync::watch;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::chat::Chat;
use super::service::RoomHandle;
use crate::id::PlayerId;
use crate::live::{Spoken, encode};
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
    pub seated: ByColor<Option<PlayerId>>,
    /// While it is, spectators' chat is kept from the players.
    pub is_under_way: bool,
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
    pub waiting_for: Option<Color>,
    pub clocks_stopped: bool,
}

impl PresenceView {
    fn message(self, now: Moment) -> ServerMessage {
        let mut presence = Presence::default();
        presence.black = self.here.black;
        presence.white = self.here.white;
        presence.spectators = self.spectators;
        presence.computer_in_ms = self.computer_at.map(|at| at.since(now).as_millis());
        presence.claim_in_ms = self.claim_at.map(|at| at.since(now).as_millis());
        presence.waiting_for = self.waiting_for;
        presence.clocks_stopped = self.clocks_stopped;
        ServerMessage::Presence(presence)
    }
}

impl Feed {
    fn is_playing(&self, visitor: Option<PlayerId>) -> bool {
        self.is_under_way
            && visitor.is_some()
            && self.seated.find(|&player| player == visitor).is_some()
    }

    fn is_heard_by(&self, visitor: Option<PlayerId>, spoken: &Spoken) -> bool {
        let is_hidden = visitor.is_some_and(|visitor| spoken.hidden_from.contains(&visitor));
        !is_hidden && (spoken.line.seat.is_some() || !self.is_playing(visitor))
    }
}

/// How far one socket has read the feed.
struct Cursor {
    feed: watch::Receiver<Feed>,
    edition: u64,
    chat_seen: usize,
    deleted_seen: usize,
    presence: PresenceView,
    next_presence_at: Instant,
}

impl Cursor {
    fn at_end(feed: watch::Receiver<Feed>) -> Self {
        let edition = feed.borrow().edition;
        let chat_seen = feed.borrow().chat.said();
        let deleted_seen = feed.borrow().chat.deleted.len();
        Self {
            feed,
            edition,
            chat_seen,
            deleted_seen,
            presence: PresenceView::default(),
            next_presence_at: Instant::now(),
        }
    }
}

/// Counts its owner as present until it is dropped.
struct Present {
    room: RoomHandle,
    player: Option<PlayerId>,
    is_looking: bool,
}

impl Present {
    fn new(room: RoomHandle, player: Option<PlayerId>) -> Self {
        room.tell(move |view| view.presence.join(player));
        Self { room, player, is_looking: true }
    }

    fn set_looking(&mut self, is_looking: bool) {
        let has_changed = std::mem::replace(&mut self.is_looking, is_looking) != is_looking;
        if let Some(player) = self.player.filter(|_| has_changed) {
            self.room.tell(move |view| view.presence.set_looking(player, is_looking));
        }
    }
}

impl Drop for Present {
    fn drop(&mut self) {
        let player = self.player;
        let hidden = player.filter(|_| !self.is_looking);
        self.room.tell(move |view| {
            hidden.into_iter().for_each(|player| view.presence.set_looking(player, true));
            view.presence.leave(player);
        });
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
        let earlier = feed.chat.until(self.cursor.chat_seen);
        let heard = earlier.filter(|spoken| feed.is_heard_by(self.present.player, spoken));
        heard.map(|spoken| spoken.line.clone()).collect()
    }

    /// The people in the seats, apart from this visitor.
    pub fn others_seated(&self) -> Vec<PlayerId> {
        let ByColor { black, white } = self.cursor.feed.borrow().seated;
        black.into_iter().chain(white).filter(|&id| Some(id) != self.present.player).collect()
    }

    pub fn set_looking(&mut self, is_looking: bool) {
        self.present.set_looking(is_looking);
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
        if let Some(speaker) = feed.chat.deleted.get(cursor.deleted_seen) {
            cursor.deleted_seen += 1;
            let name = speaker.name.clone();
            return Some(encode(&ServerMessage::SpeakerDeleted {
                player: speaker.id.into(),
                name,
            }));
        }
        let unseen = feed
            .chat
            .after(cursor.chat_seen)
            .find(|(_, it)| feed.is_heard_by(self.present.player, it));
        cursor.chat_seen = unseen.map_or(feed.chat.said(), |(number, _)| number);
        unseen.map(|(_, spoken)| encode(&ServerMessage::Chat(spoken.line.clone())))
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
