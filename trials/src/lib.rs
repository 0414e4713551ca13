//! Load and fault runs. Each starts its own servers on loopback, and stops them when it ends.
//!
//! Starting and stopping a program blocks the caller, while the clients that were spawned must go
//! on. So a run needs a runtime with a worker thread beside the thread that calls it.
#![cfg(unix)]

pub mod client;
pub mod faults;
pub mod load;

use std::time::Duration;

use anyhow::Context;
use outflank_testkit::PATIENCE;

/// Asks again and again until `holds` does, and fails after [`PATIENCE`].
pub async fn until<Answer: Future<Output = bool>>(
    what: &str,
    mut holds: impl FnMut() -> Answer,
) -> anyhow::Result<()> {
    let asking = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    };
    let outcome = tokio::time::timeout(PATIENCE, asking).await;
    outcome.ok().with_context(|| format!("gave up waiting until {what}"))
}
