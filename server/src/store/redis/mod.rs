//! Logs as Redis lists, which any number of nodes can share.

mod bus;
mod keys;
mod link;
mod lists;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use async_trait::async_trait;
use link::Link;
use redis::{Cmd, FromRedisValue, Script, ScriptInvocation};
use tokio::sync::mpsc;

use super::{
    Append, Appended, BeatReply, DUE_AT_ONCE, Deadlines, Index, Log, OUTAGE_AFTER, OUTAGES_KEPT,
    StoreResult,
};
use crate::secret;
use crate::time::{Moment, Outage, Span};

const UPTIME_LIFE: Span = Span::days(31);

static APPEND: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("append.lua")));
static BEAT: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("beat.lua")));
static FORGET: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("forget.lua")));
static TAKE_DUE: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("take_due.lua")));

pub struct RedisStore {
    link: Arc<Link>,
    channel: String,
    unsent: mpsc::Sender<String>,
}

impl RedisStore {
    /// Fails if the URL is malformed, or Redis does not answer there.
    pub async fn connect(url: &str) -> StoreResult<Self> {
        let client = redis::Client::open(url)?;
        let channel = keys::channel(client.get_connection_info().redis_settings().db());
        let link = Arc::new(Link::new(client));
        let unsent = bus::start_publishing(link.clone(), channel.clone());
        let store = Self { link, channel, unsent };
        store.query::<()>(&redis::cmd("PING")).await?;
        Ok(store)
    }

    async fn query<T: FromRedisValue>(&self, command: &Cmd) -> StoreResult<T> {
        self.link.call(|mut redis| async move { command.query_async(&mut redis).await }).await
    }

    async fn run<T: FromRedisValue>(&self, script: &ScriptInvocation<'_>) -> StoreResult<T> {
        self.link.call(|mut redis| async move { script.invoke_async(&mut redis).await }).await
    }
}

#[async_trait]
impl Log for RedisStore {
    async fn append(&self, append: Append) -> StoreResult<Appended> {
        let index = append.index.as_ref();
        // The script takes an empty text for "none".
        let moment = |field: fn(&Index) -> Option<Moment>| {
            index.and_then(field).map(|at| at.unix_millis().to_string()).unwrap_or_default()
        };
        let mut script = APPEND.key(keys::log(&append.id));
        script.key(keys::due()).key(keys::live());
        if let Some(queue) = index.and_then(|index| index.queue.as_deref()) {
            script.key(keys::queue(queue));
        }
        script.arg(&append.id).arg(append.at).arg(append.previous.as_deref().unwrap_or(""));
        script.arg(&self.channel).arg(&append.announcement);
        script.arg(moment(|index| Some(index.expires_at))).arg(moment(|index| index.wake_at));
        script.arg(moment(|index| index.live_at)).arg(moment(|index| index.queued_at));
        for record in &append.records {
            script.arg(&**record);
        }
        Ok(if self.run(&script).await? { Appended::Committed } else { Appended::Conflict })
    }

    async fn read(&self, id: &str, from: usize) -> StoreResult<Vec<Arc<str>>> {
        let records: Vec<String> =
            self.query(redis::cmd("LRANGE").arg(keys::log(id)).arg(from).arg(-1)).await?;
        Ok(records.into_iter().map(Into::into).collect())
    }

    fn unsettled_for(&self) -> Duration {
        self.link.unsettled_for()
    }
}

#[async_trait]
impl Deadlines for RedisStore {
    async fn take_due(&self, now: Moment, again_at: Moment) -> StoreResult<Vec<String>> {
        let mut script = TAKE_DUE.key(keys::due());
        script.arg(now.unix_millis()).arg(again_at.unix_millis()).arg(DUE_AT_ONCE);
        self.run(&script).await
    }

    async fn forget(&self, id: &str) -> StoreResult<()> {
        self.run(FORGET.key(keys::log(id)).key(keys::due()).key(keys::live()).arg(id)).await
    }

    async fn beat(&self, now: Moment, last_beat: Option<Moment>) -> StoreResult<BeatReply> {
        let mut script = BEAT.key(keys::uptime());
        script.key(keys::outages());
        script.arg(now.unix_millis()).arg(last_beat.map_or(0, Moment::unix_millis));
        script.arg(secret::random_text::<14>());
        script.arg(OUTAGE_AFTER.as_millis()).arg(OUTAGES_KEPT).arg(UPTIME_LIFE.as_millis());
        let (epoch, moments): (String, Vec<u64>) = self.run(&script).await?;
        let outages = moments.as_chunks().0.iter().map(|&[from, to]| Outage {
            from: Moment::from_unix_millis(from),
            to: Moment::from_unix_millis(to),
        });
        Ok(BeatReply { epoch, outages: outages.collect() })
    }
}
