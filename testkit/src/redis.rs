use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Context;
use redis::FromRedisValue;
use tempfile::TempDir;

use crate::{Clock, Process, free_port};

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
}

/// A running `redis-server`.
pub struct Redis {
    /// For killing, pausing and measuring it.
    pub process: Process,
    /// The value for `--redis-url`.
    pub url: String,
    folder: TempDir,
}

impl RedisSetup<'_> {
    /// Starts Redis on a free port, and waits until it has loaded its data.
    pub fn start(self) -> anyhow::Result<Redis> {
        let folder = TempDir::new()?;
        let config = folder.path().join("redis.conf");
        fs::write(&config, format!("save \"\"\n{}", self.config))?;
        if let Some(snapshot) = self.snapshot {
            fs::copy(snapshot, folder.path().join(SNAPSHOT_FILE))
                .with_context(|| format!("cannot copy {}", snapshot.display()))?;
        }
        let port = free_port();
        let mut command = Command::new("redis-server");
        command.arg(config).args(["--bind", "127.0.0.1", "--port", &port.to_string()]);
        command.current_dir(folder.path());
        let mut process = Process::new(command)?;
        process.set_clock(self.clock);
        let mut redis = Redis { process, url: format!("redis://127.0.0.1:{port}"), folder };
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
        self.process.start(|_| query::<u64>(&self.url, &["DBSIZE"]).is_ok())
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
        query(&self.url, words)
    }
}

fn query<T: FromRedisValue>(url: &str, words: &[&str]) -> anyhow::Result<T> {
    Ok(redis::Cmd::new().arg(words).query(&mut redis::Client::open(url)?)?)
}
