//! Waiting for a primary's replicas, so that the one which takes its place has all that was shown.

use std::sync::PoisonError;
use std::time::{Duration, Instant};

use redis::{RedisError, RedisResult};

use super::keys::Partition;
use super::link::Connection;

const CONFIRM_WITHIN_MS: u64 = 1000;

/// Replicas answer their primary each second. One that has not for longer is out of step.
const MAX_LAG_SECONDS: u64 = 2;

/// A replica that has left is waited for this long. It may have left to become the primary.
const MISSED_FOR: Duration = Duration::from_secs(3);

/// How many of one primary's replicas are waited for.
#[derive(Default)]
pub struct Awaited {
    count: usize,
    /// Since when fewer than that have been in step.
    short_since: Option<Instant>,
}

impl Awaited {
    fn note(&mut self, in_step: usize) {
        let is_missed = in_step < self.count
            && self.short_since.get_or_insert_with(Instant::now).elapsed() < MISSED_FOR;
        if !is_missed {
            *self = Self { count: in_step, short_since: None };
        }
    }
}

impl Connection {
    pub fn awaited_replicas(&self) -> usize {
        self.awaited.lock().unwrap_or_else(PoisonError::into_inner).count
    }

    /// Asks which replicas are in step. It fails if the server is itself a replica.
    pub async fn count_replicas(&mut self) -> RedisResult<()> {
        let mut info = redis::cmd("INFO");
        let info: String = info.arg("replication").query_async(&mut self.redis).await?;
        if !info.contains("role:master") {
            return Err(error("READONLY", "it is no longer the primary".to_owned()));
        }
        let in_step = info.lines().filter(|line| is_in_step(line)).count();
        // With `min-replicas-to-write` it must never play on alone, and Redis itself is slow to say so.
        let in_step = in_step.max(info.contains("min_slaves_good_slaves").into());
        self.awaited.lock().unwrap_or_else(PoisonError::into_inner).note(in_step);
        Ok(())
    }

    /// Succeeds once the replicas have all that this connection has written or read so far.
    pub async fn confirm(&mut self, partition: Partition) -> RedisResult<()> {
        let wanted @ 1.. = self.awaited_replicas() else { return Ok(()) };
        let confirmation = self.confirmation.clone();
        let wait = async {
            // WAIT covers the connection's last write, so one is made after what was read.
            let mut pipeline = redis::pipe();
            pipeline.set_ex(partition.scratch("wait"), 1, 10).ignore();
            pipeline.cmd("WAIT").arg(wanted).arg(CONFIRM_WITHIN_MS);
            let (confirmed,): (usize,) =
                pipeline.query_async(&mut self.redis).await.map_err(first_error)?;
            if confirmed < wanted {
                self.count_replicas().await?;
                return Err(error("NOREPLICAS", format!("{confirmed} of {wanted} have answered")));
            }
            Ok(())
        };
        Box::pin(confirmation.run(wait)).await
    }
}

/// A pipeline's error lists those of its commands, and has no code of its own.
fn first_error(error: RedisError) -> RedisError {
    let errors = error.clone().into_server_errors();
    errors.and_then(|errors| Some(errors.first()?.1.clone().into())).unwrap_or(error)
}

fn error(code: &str, detail: String) -> RedisError {
    redis::make_extension_error(code.to_owned(), Some(detail))
}

/// A replica's line is `slave0:ip=…,port=…,state=online,offset=…,lag=0`.
fn is_in_step(line: &str) -> bool {
    let lag = line.split(',').find_map(|field| field.strip_prefix("lag=")?.parse::<u64>().ok());
    line.contains("state=online") && lag.is_some_and(|lag| lag <= MAX_LAG_SECONDS)
}
