//! Listening on one primary, where every node hears every message, as the first release does.

use std::time::Duration;

use futures_util::StreamExt;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, sleep};

use super::bus;
use super::link::{Link, in_time};
use super::shards::Shards;
use crate::store::{EVERY_NODE, Heard, StoreError, StoreResult};

pub const RESUBSCRIBE_AFTER: Duration = Duration::from_millis(200);

/// A subscription that only listens would never learn that its peer is dead.
pub const PING_EVERY: Duration = Duration::from_secs(2);

/// Stays subscribed, at whichever server is the primary, until `sender` is closed.
pub async fn listen(shards: &Shards, sender: &mpsc::Sender<Heard>) {
    let channel = shards.layout.first().channel(EVERY_NODE);
    let mut primaries = shards.primaries.clone();
    while !sender.is_closed() {
        let primary = primaries.borrow_and_update()[0].clone();
        tokio::select! {
            Ok(()) = primaries.changed() => {}
            outcome = relay(&primary, &channel, sender) => if let Err(error) = outcome {
                tracing::debug!(%error, "the Redis subscription broke");
                sleep(RESUBSCRIBE_AFTER).await;
            },
        }
    }
}

async fn relay(primary: &Link, channel: &str, sender: &mpsc::Sender<Heard>) -> StoreResult<()> {
    let (mut sink, mut stream) = in_time(primary.client.get_async_pubsub()).await?.split();
    in_time(sink.subscribe(channel)).await?;
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    let mut heard = Heard::Gap;
    while sender.send(heard).await.is_ok() {
        heard = loop {
            tokio::select! {
                message = stream.next() => match message {
                    Some(message) => break bus::heard(message.get_payload()?),
                    None => return Err(StoreError::Failed("Redis closed the connection".into())),
                },
                _ = pings.tick() => drop(in_time(sink.ping::<redis::Value>()).await?),
                () = sender.closed() => return Ok(()),
            }
        };
    }
    Ok(())
}
