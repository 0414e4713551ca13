//! Following a room's states without being in it, for a page that shows many rooms.

use tokio::sync::watch;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use outflank_shared::protocol::ServerMessage;

use super::feed::Feed;
use super::service::RoomHandle;
use crate::live::encode;
use crate::refusal::Refusal;

/// It keeps the room awake, and is no spectator.
pub struct Glance {
    _room: RoomHandle,
    feed: watch::Receiver<Feed>,
    edition: u64,
    /// The feed's own state has the clocks as they were at the last move.
    first: Option<Utf8Bytes>,
}

impl Glance {
    pub async fn begin(room: RoomHandle) -> Result<Self, Refusal> {
        let look = room.look(|view, scene| {
            let feed = view.subscribe();
            let edition = feed.borrow().edition;
            (scene.machine.state(&scene.context), feed, edition)
        });
        let (state, feed, edition) = look.await?;
        let first = Some(encode(&ServerMessage::State(Box::new(state))));
        Ok(Self { _room: room, feed, edition, first })
    }

    /// The room's `state` message, if it has not been given yet.
    pub fn next_state(&mut self) -> Option<Utf8Bytes> {
        self.first.take().or_else(|| {
            let feed = self.feed.borrow_and_update();
            let is_new = std::mem::replace(&mut self.edition, feed.edition) != feed.edition;
            is_new.then(|| feed.state.clone())
        })
    }

    /// It fails if the room has stopped.
    pub async fn changed(&mut self) -> Result<(), watch::error::RecvError> {
        self.feed.changed().await
    }
}
