use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Context;
use redis::{FromRedisValue, InfoDict};
use tempfile::TempDir;

use crate::{Clock, Process, Proxy, free_port};

const SNAPSHOT_FILE: &str = "dump.rdb";

/// How to start Redis. The default is an empty one that saves nothing unless it is sent `SAVE`.
#[derive(Clone, Copy, Default)]
pub struct RedisSetup<'a> {
    /// Lines for its `redis.conf`.
    pub config: &'a str,
    /// A snapshot to start from, as [`Redis::save_snapshot`] writes it.
    pub snapshot: Option<&'a Path>,
    /// Runs it at another date.
    pub clock: Option<Clock>,
    /// Puts it behind a [`Proxy`], with this round trip.
    pub distance: Option<Duration>,
}

/// A running `redis-server`.
pub struct Redis {
    /// For killing, pausing and measuring it.
    pub process: Process,
    /// The value for `--redis-url`.
    pub url: String,
    /// The port in that URL, which it also gives to the other servers.
    pub port: u16,
    /// What stands at that port, if it was started at a distance.
    pub proxy: Option<Proxy>,
    own_port: u16,
    folder: TempDir,
}

impl RedisSetup<'_> {
    /// Starts Redis on a free port, and waits until it has loaded its data.
    pub fn start(self) -> anyhow::Result<Redis> {
        let folder = TempDir::new()?;
        let config = folder.path().join("redis.conf");
        let own_port = free_port();
        let proxy = self.distance.map(|distance| Proxy::start(own_port, distance)).transpose()?;
        let port = proxy.as_ref().map_or(own_port, |proxy| proxy.port);
        let usual =
            format!("save \"\"\ncluster-announce-port {port}\nreplica-announce-port {port}");
        fs::write(&config, format!("{usual}\n{}", self.config))?;
        if let Some(snapshot) = self.snapshot {
            fs::copy(snapshot, folder.path().join(SNAPSHOT_FILE))
                .with_context(|| format!("cannot copy {}", snapshot.display()))?;
        }
        let mut command = Command::new("redis-server");
        command.arg(config).args(["--bind", "127.0.0.1", "--port", &own_port.to_string()]);
        command.current_dir(folder.path());
        let mut process = Process::new(command)?;
        process.set_clock(self.clock);
        let url = format!("redis://127.0.0.1:{port}");
        let mut redis = Redis { process, url, port, proxy, own_port, folder };
        redis.revive()?;
        Ok(redis)
    }
}

impl Redis {
    /// Starts Redis with the default [`RedisSetup`].
    #[track_caller]
    pub fn start() -> Self {
        RedisSetup::default().start().unwrap()
    }

    /// Starts it again if it has stopped, and waits until it has loaded its data.
    pub fn revive(&mut self) -> anyhow::Result<()> {
        self.process.start(|_| query::<u64>(self.own_port, &["DBSIZE"]).is_ok())
    }

    /// Kills it, and starts it again with whatever it last saved.
    #[track_caller]
    pub fn restart(&mut self) {
        self.process.kill();
        self.revive().unwrap();
    }

    /// Kills it and deletes its append-only files, so that it comes back without what they held.
    pub fn wipe(&mut self) -> anyhow::Result<()> {
        self.process.kill();
        Ok(fs::remove_dir_all(self.folder.path().join("appendonlydir"))?)
    }

    /// Writes all that it holds to a file.
    pub fn save_snapshot(&self, file: &Path) -> anyhow::Result<()> {
        self.try_query::<()>(&["SAVE"])?;
        fs::copy(self.folder.path().join(SNAPSHOT_FILE), file)?;
        Ok(())
    }

    /// Runs one command, such as `["LLEN", key]`.
    #[track_caller]
    pub fn query<T: FromRedisValue>(&self, words: &[&str]) -> T {
        self.try_query(words).unwrap()
    }

    /// As [`Redis::query`], returning its error.
    pub fn try_query<T: FromRedisValue>(&self, words: &[&str]) -> anyhow::Result<T> {
        query(self.own_port, words)
    }

    /// One field of its `INFO`. Empty if it has none, or does not answer.
    pub fn info(&self, field: &str) -> String {
        self.try_query::<InfoDict>(&["INFO"])
            .ok()
            .and_then(|info| info.get(field))
            .unwrap_or_default()
    }

    /// Whether it runs, and is no replica.
    pub fn is_primary(&self) -> bool {
        self.info("role") == "master"
    }

    /// How many of its replicas have all but its latest writes.
    pub(crate) fn replicas_online(&self) -> usize {
        let info = self.try_query::<String>(&["INFO", "replication"]).unwrap_or_default();
        info.matches("state=online").count()
    }
}

pub(crate) fn query<T: FromRedisValue>(port: u16, words: &[&str]) -> anyhow::Result<T> {
    let mut connection = redis::Client::open(("127.0.0.1", port))?.get_connection()?;
    Ok(redis::Cmd::new().arg(words).query(&mut connection)?)
}
