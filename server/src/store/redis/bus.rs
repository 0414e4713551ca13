//! Messages between nodes, and locks across them.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use tokio::{sync::mpsc, time::sleep};

use super::link::{GAP, Link};
use super::{RedisStore, keys};
use crate::store::{Bus, Heard, StoreResult};
use crate::time::Span;

const LOCK_LIFE: Span = Span::seconds(2);
const RETRY_AFTER: Duration = Duration::from_millis(200);

/// Messages that may wait for Redis. More are dropped, and the logs make up for them.
const MAX_UNSENT: usize = 8192;

/// Starts the task that publishes. There is only one, so that messages keep their order.
pub fn start_publishing(link: Arc<Link>, channel: String) -> mpsc::Sender<String> {
    let (sender, mut unsent) = mpsc::channel::<String>(MAX_UNSENT);
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while unsent.recv_many(&mut batch, MAX_UNSENT).await > 0 {
            // Sending a failed batch again could repeat its chat lines, so the other nodes are
            // only told that they may have missed something, such as a sign-out.
            while publish(&link, &channel, &batch).await.is_err() && !unsent.is_closed() {
                batch = vec![GAP.to_owned()];
                sleep(RETRY_AFTER).await;
            }
            batch.clear();
        }
    });
    sender
}

async fn publish(link: &Link, channel: &str, messages: &[String]) -> StoreResult<()> {
    let mut pipeline = redis::pipe();
    for message in messages {
        pipeline.publish(channel, message).ignore();
    }
    let pipeline = &pipeline;
    link.call(|mut redis| async move { pipeline.exec_async(&mut redis).await }).await
}

#[async_trait]
impl Bus for RedisStore {
    fn publish(&self, message: String) {
        let _ = self.unsent.try_send(message);
    }

    async fn listen(&self, sender: mpsc::Sender<Heard>) {
        self.link.listen(&self.channel, &sender).await;
    }

    async fn try_lock(&self, name: &str) -> StoreResult<bool> {
        let mut command = redis::cmd("SET");
        command.arg(keys::lock(name)).arg(1).arg("NX").arg("PX").arg(LOCK_LIFE.as_millis());
        Ok(self.query::<Option<String>>(&command).await?.is_some())
    }

    async fn unlock(&self, name: &str) {
        // If this fails, the lock lapses.
        let _ = self.query::<()>(redis::cmd("DEL").arg(keys::lock(name))).await;
    }
}
