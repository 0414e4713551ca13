//! The connection to one Redis server. It is managed here, not by redis-rs's `ConnectionManager`,
//! which does not reconnect after a timeout or READONLY.

use std::io::ErrorKind;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, RedisError, RedisResult};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout, timeout_at};

use super::replicas::Awaited;
use crate::shared_run::SharedRun;
use crate::store::{DEADLINE, SETTLE_FOR, StoreError};

impl From<RedisError> for StoreError {
    fn from(error: RedisError) -> Self {
        let text = error.to_string();
        if text.contains("WRONGTYPE") { Self::Damaged(text) } else { Self::Failed(text) }
    }
}

/// Whether the keys are on another server of the cluster, or on their way there.
pub fn is_moving(error: &RedisError) -> bool {
    matches!(error.code(), Some("MOVED" | "ASK" | "TRYAGAIN"))
}

pub async fn in_time<T>(request: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    timeout(DEADLINE, request).await.map_err(|_| timed_out())?
}

fn timed_out() -> RedisError {
    std::io::Error::new(ErrorKind::TimedOut, StoreError::timed_out()).into()
}

/// Callers bring their own deadlines.
pub fn without_timeouts() -> AsyncConnectionConfig {
    AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(None)
}

/// The time until which a Redis that has come back, or has taken another's place, may lack records.
#[derive(Clone, Default)]
pub struct Settling(Arc<std::sync::Mutex<Option<Instant>>>);

impl Settling {
    pub fn begin(&self) {
        let until = Instant::now() + SETTLE_FOR.to_duration();
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(until);
    }

    pub fn left(&self) -> Duration {
        let until = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        until.map_or(Duration::ZERO, |until| until.saturating_duration_since(Instant::now()))
    }
}

/// One TCP connection, and so one run of one server.
#[derive(Clone)]
pub struct Connection {
    pub redis: MultiplexedConnection,
    pub awaited: Arc<std::sync::Mutex<Awaited>>,
    pub confirmation: Arc<SharedRun<RedisResult<()>>>,
}

/// What a server is to this site.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Nothing takes its place, or it holds no data.
    Alone,
    /// A primary that one of its replicas may replace at any moment.
    Replaceable,
}

pub struct Link {
    pub client: Client,
    role: Role,
    settling: Settling,
    awaited: Arc<std::sync::Mutex<Awaited>>,
    /// Rises when a call fails, which retires the connection that it used.
    generation: AtomicU64,
    current: Mutex<Option<(u64, Connection)>>,
}

impl Link {
    pub fn new(client: Client, role: Role, settling: Settling) -> Self {
        Self {
            client,
            role,
            settling,
            awaited: Arc::default(),
            generation: AtomicU64::new(0),
            current: Mutex::new(None),
        }
    }

    pub fn address(&self) -> String {
        self.client.get_connection_info().addr().to_string()
    }

    /// Runs a request that is safe to repeat. A connection that turns out to have been closed is
    /// replaced, and the request sent once more.
    pub async fn call<T, Reply: Future<Output = RedisResult<T>>>(
        &self,
        deadline: Instant,
        request: impl Fn(Connection) -> Reply,
    ) -> RedisResult<T> {
        let generation = self.generation.load(Ordering::Relaxed);
        let attempt = || async {
            let (used, connection) = self.connection().await?;
            request(connection).await.inspect_err(|error| {
                // After READONLY, the server's name may by now lead to a new primary.
                if error.is_unrecoverable_error() || error.code() == Some("READONLY") {
                    self.retire(used);
                }
            })
        };
        let attempts = async {
            match attempt().await {
                Err(error) if error.is_connection_dropped() => attempt().await,
                outcome => outcome,
            }
        };
        let outcome = timeout_at(deadline, attempts).await.inspect_err(|_| self.retire(generation));
        outcome.map_err(|_| timed_out())?
    }

    fn retire(&self, generation: u64) {
        self.generation.fetch_max(generation + 1, Ordering::Relaxed);
    }

    async fn connection(&self) -> RedisResult<(u64, Connection)> {
        let mut current = self.current.lock().await;
        let generation = self.generation.load(Ordering::Relaxed);
        if let Some(usable) = current.as_ref().filter(|(made_in, _)| *made_in == generation) {
            return Ok(usable.clone());
        }
        // Boxed, so that every call does not carry the memory that connecting needs.
        let connection = Box::pin(self.connect()).await?;
        if current.is_some() {
            self.settling.begin();
        }
        Ok(current.insert((generation, connection)).clone())
    }

    async fn connect(&self) -> RedisResult<Connection> {
        let config = without_timeouts();
        let redis = self.client.get_multiplexed_async_connection_with_config(&config).await?;
        let mut connection =
            Connection { redis, awaited: self.awaited.clone(), confirmation: Arc::default() };
        if self.role == Role::Replaceable {
            connection.count_replicas().await?;
        }
        Ok(connection)
    }
}
