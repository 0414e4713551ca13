use std::time::{Duration, Instant};

use anyhow::ensure;

/// Only a failing test waits this long, so it can be generous to a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(90);

const ASK_EVERY: Duration = Duration::from_millis(20);

/// Asks until the condition holds, and panics after [`PATIENCE`].
#[track_caller]
pub fn eventually(what: &str, holds: impl FnMut() -> bool) {
    try_eventually(what, holds).unwrap();
}

/// Asks until the condition holds, and fails after [`PATIENCE`].
pub fn try_eventually(what: &str, mut holds: impl FnMut() -> bool) -> anyhow::Result<()> {
    let started = Instant::now();
    while !holds() {
        ensure!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(ASK_EVERY);
    }
    Ok(())
}
