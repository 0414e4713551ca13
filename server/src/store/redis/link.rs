//! The connections to Redis. They are managed here, not by redis-rs's `ConnectionManager`, which
//! neither reconnects after a timeout or READONLY nor notices a failed resubscribe.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::StreamExt;
use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, RedisError, RedisResult};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, interval_at, sleep, timeout};

use crate::store::{DEADLINE, Heard, SETTLE_FOR, StoreError, StoreResult};
use crate::time::{Moment, now};

/// What a node publishes after messages of its own may have been lost. A release without it skips it.
pub const GAP: &str = "gap";

const RESUBSCRIBE_AFTER: Duration = Duration::from_millis(200);

/// A subscription that only listens would never learn that its peer is dead.
const PING_EVERY: Duration = Duration::from_secs(2);

impl From<RedisError> for StoreError {
    fn from(error: RedisError) -> Self {
        Self(error.to_string())
    }
}

pub struct Link {
    client: Client,
    /// Rises when a call fails, which retires the connection that it used.
    generation: AtomicU64,
    current: Mutex<Option<(u64, MultiplexedConnection)>>,
    /// Until this moment, in Unix milliseconds, a Redis that was reconnected to may lack records.
    settled_at: AtomicU64,
}

impl Link {
    pub fn new(client: Client) -> Self {
        Self {
            client,
            generation: AtomicU64::new(0),
            current: Mutex::new(None),
            settled_at: AtomicU64::new(0),
        }
    }

    pub fn unsettled_for(&self) -> Duration {
        let settled_at = Moment::from_unix_millis(self.settled_at.load(Ordering::Relaxed));
        settled_at.since(now()).to_duration()
    }

    /// Runs a request that is safe to repeat, within the deadline. A connection that turns out to
    /// have been closed is replaced, and the request sent once more.
    pub async fn call<T, Reply: Future<Output = RedisResult<T>>>(
        &self,
        request: impl Fn(MultiplexedConnection) -> Reply,
    ) -> StoreResult<T> {
        let generation = self.generation.load(Ordering::Relaxed);
        let attempt = || async {
            let (used, connection) = self.connection().await?;
            request(connection).await.inspect_err(|_| self.retire(used))
        };
        let attempts = async {
            match attempt().await {
                Err(error) if error.is_connection_dropped() => attempt().await,
                outcome => outcome,
            }
        };
        let outcome = timeout(DEADLINE, attempts).await.inspect_err(|_| self.retire(generation));
        Ok(outcome.map_err(|_| StoreError::timed_out())??)
    }

    fn retire(&self, generation: u64) {
        self.generation.fetch_max(generation + 1, Ordering::Relaxed);
    }

    async fn connection(&self) -> RedisResult<(u64, MultiplexedConnection)> {
        let mut current = self.current.lock().await;
        let generation = self.generation.load(Ordering::Relaxed);
        if let Some(usable) = current.as_ref().filter(|(made_in, _)| *made_in == generation) {
            return Ok(usable.clone());
        }
        let config =
            AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(None);
        let connection = self.client.get_multiplexed_async_connection_with_config(&config).await?;
        if current.is_some() {
            self.settled_at.store((now() + SETTLE_FOR).unix_millis(), Ordering::Relaxed);
        }
        Ok(current.insert((generation, connection)).clone())
    }

    /// Stays subscribed to `channel` until `sender` is closed.
    pub async fn listen(&self, channel: &str, sender: &mpsc::Sender<Heard>) {
        while !sender.is_closed() {
            if let Err(error) = self.relay(channel, sender).await {
                tracing::debug!(%error, "the Redis subscription broke");
            }
            sleep(RESUBSCRIBE_AFTER).await;
        }
    }

    async fn relay(&self, channel: &str, sender: &mpsc::Sender<Heard>) -> StoreResult<()> {
        let (mut sink, mut stream) = in_time(self.client.get_async_pubsub()).await?.split();
        in_time(sink.subscribe(channel)).await?;
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let mut heard = Heard::Gap;
        while sender.send(heard).await.is_ok() {
            heard = loop {
                tokio::select! {
                    message = stream.next() => match message {
                        Some(message) if message.get_payload_bytes() == GAP.as_bytes() => {
                            break Heard::Gap;
                        }
                        Some(message) => break Heard::Message(message.get_payload()?),
                        None => return Err(StoreError("Redis closed the connection".to_owned())),
                    },
                    _ = pings.tick() => drop(in_time(sink.ping::<redis::Value>()).await?),
                    () = sender.closed() => return Ok(()),
                }
            };
        }
        Ok(())
    }
}

async fn in_time<T>(request: impl Future<Output = RedisResult<T>>) -> StoreResult<T> {
    Ok(timeout(DEADLINE, request).await.map_err(|_| StoreError::timed_out())??)
}
