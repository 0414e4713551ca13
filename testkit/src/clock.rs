use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Context;
use tempfile::TempDir;

/// A wall clock that runs on from a chosen date, for programs that open data of that date.
///
/// It works through libfaketime, so the programs need no support for it.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// The time since the Unix epoch that the clock was set to.
    set_to: Duration,
    set_at: Instant,
}

impl Clock {
    /// A clock that now shows this time since the Unix epoch.
    pub fn starting_at(since_epoch: Duration) -> Self {
        Self { set_to: since_epoch, set_at: Instant::now() }
    }

    /// The time since the Unix epoch that the clock shows.
    pub fn now(&self) -> Duration {
        self.set_to + self.set_at.elapsed()
    }

    /// Makes the command's program follow this clock, if it is started at once.
    pub fn apply_to(&self, command: &mut Command) -> anyhow::Result<()> {
        // Debian's Redis allocates with jemalloc, which deadlocks while libfaketime starts.
        // Naming libc here puts its allocator first.
        command.env("LD_PRELOAD", format!("{} libc.so.6", library()?));
        command.env("FAKETIME", format!("@{:.3}", self.now().as_secs_f64()));
        command.env("FAKETIME_FMT", "%s");
        command.env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
        command.env("TZ", "UTC");
        // It is set if this process runs under libfaketime too, and would share its start time.
        command.env_remove("FAKETIME_SHARED");
        Ok(())
    }
}

/// A wall clock that can be put forward and back under programs that are running.
pub struct SteppingClock(TempDir);

impl SteppingClock {
    /// It shows the right time at first.
    pub fn new() -> anyhow::Result<Self> {
        let clock = Self(TempDir::new()?);
        clock.set_ahead_by(0).map(|()| clock)
    }

    /// The variables that make a program follow it.
    pub fn variables(&self) -> anyhow::Result<[(&'static str, String); 4]> {
        Ok([
            ("LD_PRELOAD", library()?),
            ("FAKETIME_TIMESTAMP_FILE", self.0.path().join("offset").display().to_string()),
            ("FAKETIME_NO_CACHE", "1".to_owned()),
            ("FAKETIME_DONT_FAKE_MONOTONIC", "1".to_owned()),
        ])
    }

    /// Sets it this many seconds from the right time.
    pub fn set_ahead_by(&self, seconds: i64) -> anyhow::Result<()> {
        // Renamed into place, so that no program reads half of it.
        let draft = self.0.path().join("draft");
        fs::write(&draft, format!("{seconds:+}\n"))?;
        Ok(fs::rename(draft, self.0.path().join("offset"))?)
    }
}

fn library() -> anyhow::Result<String> {
    let debian = format!("/usr/lib/{}-linux-gnu", std::env::consts::ARCH);
    [debian.as_str(), "/usr/lib64", "/usr/lib"]
        .map(|folder| format!("{folder}/faketime/libfaketimeMT.so.1"))
        .into_iter()
        .find(|file| Path::new(file).exists())
        .context("libfaketime is missing; scripts/install-tools installs it")
}

/// Removes the shared memory that libfaketime leaves behind when its process is killed.
pub(crate) fn clean_up_after(process_id: u32) {
    for name in ["faketime_shm", "sem.faketime_sem"] {
        let _ = fs::remove_file(format!("/dev/shm/{name}_{process_id}"));
    }
}
