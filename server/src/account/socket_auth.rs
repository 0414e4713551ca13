//! Who is behind a socket. A socket outlives the request that opened it, so its token may end and
//! its player may change their name.

use std::sync::Arc;

use axum::http::HeaderMap;

use super::caller::Credentials;
use super::{Caller, Device, devices, tokens};
use crate::database::Database;
use crate::http::Visitor;
use crate::id::RoomId;
use crate::live::{Node, Subscription, Topic};
use crate::metrics::Metrics;
use crate::person::Person;
use crate::refusal::Refusal;

pub struct SocketAuth {
    database: Database,
    node: Arc<Node>,
    metrics: Arc<Metrics>,
}

/// A caller who is told of changes to their own identity, and to nobody else's.
pub struct SocketCaller {
    caller: Caller,
    /// Set if the token is a linked device's, which is good in this room alone.
    linked_room: Option<RoomId>,
    changes: Subscription,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenStatus {
    Good,
    Ended,
}

impl SocketAuth {
    pub fn new(database: Database, node: Arc<Node>, metrics: Arc<Metrics>) -> Arc<Self> {
        Arc::new(Self { database, node, metrics })
    }

    /// `None` without a good token.
    async fn find(
        &self,
        visitor: &Visitor,
        headers: &HeaderMap,
    ) -> Result<Option<SocketCaller>, Refusal> {
        let changes_before = self.node.identity_changes();
        let caller =
            Credentials::of(&self.database, visitor, headers).await?.for_playing(visitor.site());
        Ok(caller.ok().map(|caller| self.follow(caller, changes_before)))
    }

    /// For a room's socket, where a link to that room comes before whoever is signed in.
    pub async fn find_in_room(
        &self,
        visitor: &Visitor,
        headers: &HeaderMap,
        room: Option<RoomId>,
    ) -> Result<Option<SocketCaller>, Refusal> {
        let changes_before = self.node.identity_changes();
        if let Some(room) = room
            && let Some(link) = Device::of(visitor, headers).use_link(&self.database, room).await?
        {
            let caller = Caller { person: link.person, token_hash: link.token_hash, cookie: None };
            let socket = self.follow(caller, changes_before);
            return Ok(Some(SocketCaller { linked_room: Some(room), ..socket }));
        }
        self.find(visitor, headers).await
    }

    fn follow(&self, caller: Caller, changes_before: u64) -> SocketCaller {
        let mut changes = self.node.subscribe(Topic::Identity(caller.person.id));
        // A change during the look-up came before the subscription, and may have been theirs.
        if self.node.identity_changes() != changes_before {
            changes.mark_changed();
        }
        SocketCaller { caller, linked_room: None, changes }
    }

    /// Refuses a request without a good token.
    pub async fn require(
        &self,
        visitor: &Visitor,
        headers: &HeaderMap,
    ) -> Result<SocketCaller, Refusal> {
        let changes_before = self.node.identity_changes();
        let credentials = Credentials::of(&self.database, visitor, headers).await?;
        Ok(self.follow(credentials.for_playing(visitor.site())?, changes_before))
    }

    /// Looks the token up again. After an error the caller still counts as changed.
    pub async fn recheck(&self, socket: &mut SocketCaller) -> sqlx::Result<TokenStatus> {
        self.metrics.token_rechecks.inc();
        let version = socket.changes.version();
        let token_hash = &socket.caller.token_hash;
        let holder = match socket.linked_room {
            Some(room) => devices::holder(&self.database, token_hash, room).await?,
            None => tokens::holder(&self.database, token_hash).await?,
        };
        let Some(person) = holder.filter(|person| person.id == socket.caller.person.id) else {
            return Ok(TokenStatus::Ended);
        };
        socket.caller.person = person;
        socket.changes.mark_seen(version);
        Ok(TokenStatus::Good)
    }
}

impl SocketCaller {
    pub fn person(&self) -> &Person {
        &self.caller.person
    }

    /// Whether this is a device that plays by a link.
    pub fn is_linked(&self) -> bool {
        self.linked_room.is_some()
    }

    /// It has changed when the token should be [rechecked](SocketAuth::recheck).
    pub fn changes(&self) -> &Subscription {
        &self.changes
    }
}
