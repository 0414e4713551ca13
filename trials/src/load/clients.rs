use std::time::Duration;

use anyhow::bail;
use tokio::task::JoinSet;

/// Each client runs until it is dropped, or ends with its error.
pub type Clients = JoinSet<anyhow::Result<()>>;

/// Lets the clients run for this long, and fails as soon as one of them does.
pub async fn run_for(clients: &mut Clients, time: Duration) -> anyhow::Result<()> {
    match tokio::time::timeout(time, clients.join_next()).await {
        Ok(Some(ended)) => ended?,
        Ok(None) => bail!("there are no clients"),
        Err(_) => Ok(()),
    }
}
