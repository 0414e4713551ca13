//! Who is behind a socket. A socket outlives the request that opened it, so its token may end and
//! its player may change their name.

use std::sync::Arc;

use axum::http::HeaderMap;

use super::{Caller, tokens};
use crate::database::Database;
use crate::http::Visitor;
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
    pub async fn find(
        &self,
        visitor: &Visitor,
        headers: &HeaderMap,
    ) -> Result<Option<SocketCaller>, Refusal> {
        let changes_before = self.node.identity_changes();
        let Some(caller) = Caller::find(&self.database, visitor, headers).await? else {
            return Ok(None);
        };
        let mut changes = self.node.subscribe(Topic::Identity(caller.person.id));
        // A change during the look-up came before the subscription, and may have been theirs.
        if self.node.identity_changes() != changes_before {
            changes.mark_changed();
        }
        Ok(Some(SocketCaller { caller, changes }))
    }

    /// Refuses a request without a good token.
    pub async fn require(
        &self,
        visitor: &Visitor,
        headers: &HeaderMap,
    ) -> Result<SocketCaller, Refusal> {
        self.find(visitor, headers).await?.ok_or_else(|| Caller::missing(headers))
    }

    /// Looks the token up again. After an error the caller still counts as changed.
    pub async fn recheck(&self, socket: &mut SocketCaller) -> sqlx::Result<TokenStatus> {
        self.metrics.token_rechecks.inc();
        let version = socket.changes.version();
        let holder = tokens::holder(&self.database, &socket.caller.token_hash).await?;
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

    /// It has changed when the token should be [rechecked](SocketAuth::recheck).
    pub fn changes(&self) -> &Subscription {
        &self.changes
    }
}
