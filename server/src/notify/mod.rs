//! Telling players of turns, challenges and new games: on `/ws/me`, by web push, and by mail.

mod courier;
mod notices;
mod push;
mod push_hosts;
mod subscriptions;
mod wording;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::FromRef;
use axum::routing::{get, post, put};
pub use courier::Courier;
pub use notices::{Kind, Notice, Told, add, notices_of, withdraw};
use outflank_shared::protocol::SiteInfo;
use push::Pusher;
pub use push_hosts::PushHost;
pub use subscriptions::settings_of;
use tokio::sync::Notify;

use crate::account::Mailer;
use crate::database::Database;
use crate::id::PlayerId;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::live::{Node, Topic};
use crate::site::Site;
use crate::text;

const CHANGES: Rate = Rate::new(300, Duration::from_secs(1));

pub struct Notices {
    database: Database,
    node: Arc<Node>,
    site: Arc<Site>,
    pusher: Arc<Pusher>,
    mailer: Option<Arc<Mailer>>,
    /// Saves this node's courier the wait for its next round.
    has_deliveries: Notify,
    changes: RateByAddress,
}

impl Notices {
    /// The first node to start makes the site's push key.
    pub async fn open(
        database: Database,
        node: Arc<Node>,
        site: Arc<Site>,
        push_hosts: Vec<PushHost>,
        mailer: Option<Arc<Mailer>>,
        rate_limits: RateLimits,
    ) -> anyhow::Result<Arc<Self>> {
        let pusher = Arc::new(Pusher::open(&database, &site, push_hosts).await?);
        let changes =
            RateByAddress::new(rate_limits.apply(CHANGES), text::refusal::too_many_changes);
        let has_deliveries = Notify::new();
        Ok(Arc::new(Self { database, node, site, pusher, mailer, has_deliveries, changes }))
    }

    pub fn routes(self: Arc<Self>) -> Router {
        use subscriptions as routes;
        Router::new()
            .route("/api/me/notices", get(routes::show))
            .route("/api/me/notices/push", put(routes::add_push).delete(routes::end_push))
            .route("/api/me/notices/mail", put(routes::add_mail).delete(routes::end_mail))
            .route("/api/unsubscribe/{code}", post(routes::unsubscribe))
            .with_state(self)
    }

    /// To be called once a change to a player's notices is committed.
    pub fn announce(&self, player: PlayerId) {
        self.node.announce(Topic::Inbox(player));
        self.has_deliveries.notify_one();
    }

    /// Adds to a description of the site the ways in which it can reach people.
    pub fn describe(&self, info: &mut SiteInfo) {
        info.mail = self.mailer.is_some();
        info.push_key = self.pusher.public_key();
    }
}

impl FromRef<Arc<Notices>> for Database {
    fn from_ref(notices: &Arc<Notices>) -> Self {
        notices.database.clone()
    }
}
